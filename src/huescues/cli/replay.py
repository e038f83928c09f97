"""Tell a saved game round by round."""

from __future__ import annotations

import argparse
from pathlib import Path

import huescues as hc
from huescues.render import html

from .console import Console
from .terminal import Terminal


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a game saved by play --save, or by huescues.save")
    add("--verify", action="store_true", help="judge every clue and score again by today's rules")
    add(
        "--html", type=Path, metavar="OUT", help="write a page with a picture of each round instead"
    )


def run(args: argparse.Namespace) -> int:
    """Tell the game as a spectator sees it, so that an unfinished one keeps its secrets."""
    state = hc.load(args.file, verify=args.verify)
    console, view = Console(), hc.view(state)
    if args.verify:
        console.say(f"Verified: all {len(state.events)} events follow the rules.")
    if args.html:
        if args.html.exists() and _is_record(args.html):
            raise hc.SetupError(f"{args.html} is a saved game; name another file for --html.")
        args.html.write_text(html(view), encoding="utf-8")
        console.say(f"Wrote {args.html}.")
        return 0
    console.say(f"Players: {', '.join(view.players)}")
    for spec in view.variants:
        options = ", ".join(f"{key}={value}" for key, value in spec.options.items())
        console.say(f"House rule: {spec.name} ({options})".removesuffix(" ()"))
    terminal = Terminal(console)
    for event in hc.visible_events(state):
        terminal.huescues_event(event, view)
    if view.awaiting:
        console.say(f"The game is not finished; it waits for {', '.join(view.awaiting)}.")
    return 0


def _is_record(path: Path) -> bool:
    try:
        return path.is_file() and bool(hc.load(path))
    except hc.RecordError:
        return False
