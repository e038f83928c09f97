"""Words a game for its players, in English, Spanish, French, German or Portuguese."""

from .._rules.rulebook import Rulebook, Section
from .narrator import Narrator

__all__ = ["Narrator", "Rulebook", "Section"]
