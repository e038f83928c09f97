"""Plays many games between bots, to tell what a house rule does or how well an agent plays.

A figure that may be `None` is typed as `X | Any`, so that a type checker knows its fields and lets
you read them without a check at each step.
"""

from .agents import Agent, AgentError
from .estimates import Comparison, Estimate
from .report import Report
from .results import Results
from .running import simulate

__all__ = ["Agent", "AgentError", "Comparison", "Estimate", "Report", "Results", "simulate"]
