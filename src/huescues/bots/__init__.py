"""Bots that give clues and guess from a view alone."""

from .bot import LexiconBot, first_legal
from .turns import next_move

__all__ = ["LexiconBot", "first_legal", "next_move"]
