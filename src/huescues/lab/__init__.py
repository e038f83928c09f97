"""Plays many games between bots, to tell what a house rule does."""

from .estimates import Estimate
from .report import Report, Results
from .running import simulate

__all__ = ["Estimate", "Report", "Results", "simulate"]
