"""Print the JSON Schema of actions, events, views, errors and records."""

from __future__ import annotations

import argparse
import json

import huescues as hc


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments, of which there are none."""


def run(args: argparse.Namespace) -> int:
    """Print the schema."""
    print(json.dumps(hc.json_schema(), indent=2))
    return 0
