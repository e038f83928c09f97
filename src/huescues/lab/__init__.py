"""Plays many games between bots, to tell what a house rule does or how well an agent plays."""

from .agents import AgentError
from .estimates import Comparison, Estimate
from .report import Report
from .results import Results
from .running import simulate

__all__ = ["AgentError", "Comparison", "Estimate", "Report", "Results", "simulate"]
