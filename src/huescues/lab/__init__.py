"""Plays many games between bots, to tell what a house rule does."""

from .estimates import Estimate
from .findings import Results
from .report import Report
from .running import simulate

__all__ = ["Estimate", "Report", "Results", "simulate"]
