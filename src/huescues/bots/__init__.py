"""Bots that give clues and guess from a view alone."""

from .bot import LexiconBot, first_legal

__all__ = ["LexiconBot", "first_legal"]
