"""Play the day's puzzle against a bot, and get a result to share."""

from __future__ import annotations

import argparse
import datetime
import sys

import huescues as hc
from huescues.daily import game, result

from .bots import Bots
from .console import Console, color_support
from .hotseat import HotSeat, QuitError
from .language import add_options, speaking
from .prompts import ON_COLORS
from .terminal import Terminal, round_so_far


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("player", nargs="?", metavar="NAME", help="what to call you")
    add(
        "--date", type=_date, metavar="YYYY-MM-DD", help="another day's puzzle (default: UTC today)"
    )
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Play until the target is found, or the tries are used up."""
    with speaking(args.language) as narrator:
        name = args.player or narrator.text(hc.Message("Player"))
        state = game(name, args.date, language=args.language or "en")
        at_keyboard = sys.stdin is not None and sys.stdin.isatty()
        console = Console(narrator, interactive=at_keyboard, describes=args.describe)
        table, terminal = hc.Table(state), Terminal(console)
        table.attach(terminal)
        for event in round_so_far(state):
            terminal.tell(event, hc.view(state))
        if args.describe or color_support() == "none":
            console.report(ON_COLORS)
        bots = Bots(state, None)
        try:
            HotSeat(table, console, bots, lambda _: console.require_output(), may_undo=False).run()
        except (QuitError, EOFError):
            console.say(hc.Message("Stopped before the end of the game."))
        else:
            console.write(f"\n{result(table.state)}\n")
    return 0


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected a date like 2026-12-31, not {text!r}") from None
