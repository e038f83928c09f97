"""Words a game for its players, in English, Spanish, French, German or Portuguese."""

from .narrator import Narrator

__all__ = ["Narrator"]
