"""Plays many games between bots, to tell what a house rule does or how well an agent plays."""

from .agents import Agent, AgentError
from .estimates import Comparison, Estimate
from .report import Report
from .results import Results
from .running import simulate

__all__ = ["Agent", "AgentError", "Comparison", "Estimate", "Report", "Results", "simulate"]
