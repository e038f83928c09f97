"""Bots that give clues and guess from a view alone."""

from .bot import LexiconBot, first_legal, language_warning
from .turns import Agent, next_move

__all__ = ["Agent", "LexiconBot", "first_legal", "language_warning", "next_move"]
