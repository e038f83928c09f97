"""Print the JSON Schema of actions, events, views, errors and records."""

from __future__ import annotations

import argparse
import json

import huescues as hc

from .console import Console
from .typescript import declarations


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument(
        "--typescript", action="store_true", help="print TypeScript declarations instead"
    )


def run(args: argparse.Namespace) -> int:
    """Print the schema."""
    schema = hc.json_schema()
    text = declarations(schema) if args.typescript else json.dumps(schema, indent=2)
    Console().write(text + "\n")
    return 0
