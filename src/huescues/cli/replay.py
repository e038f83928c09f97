"""Tell a saved game round by round."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

import huescues as hc
from huescues.render import html

from .console import Console
from .outputs import write_whole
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
        if _may_be_a_record(args.html):
            raise hc.SetupError(f"{args.html} is a saved game; name another file for --html.")
        page = html(view)
        write_whole(args.html, lambda draft: draft.write_text(page, encoding="utf-8"))
        console.say(f"Wrote {args.html}.")
        return 0
    console.say(f"Players: {', '.join(view.players)}")
    for spec in view.variants:
        options = ", ".join(f"{key}={value}" for key, value in spec.options.items())
        console.say(f"House rule: {spec.name} ({options})".removesuffix(" ()"))
    # Each event goes with the view of its own time. From the last view, every reveal would have
    # to work its scores out again from all the later rounds.
    terminal, told = Terminal(console), 0
    for moment in _moments(state):
        then = hc.view(moment)
        for event in hc.visible_events(moment, since=told):
            terminal.tell(event, then)
        told = len(moment.events)
    if view.awaiting:
        console.say(f"The game is not finished; it waits for {', '.join(view.awaiting)}.")
    return 0


def _moments(state: hc.State) -> list[hc.State]:
    """List the states of a game, from its first."""
    states = [state]
    try:
        while True:
            states.append(hc.undo(states[-1]))
    except hc.IllegalActionError:
        return states[::-1]


def _may_be_a_record(path: Path) -> bool:
    """Whether a file looks like a saved game, even a damaged one or one of a later release."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        data = file.read(4096)
    start = data.decode(json.detect_encoding(data), "replace").lstrip()
    if not start or start.startswith("<"):
        return False
    return start.startswith("{") or '"huescues"' in start or path.suffix.lower() == ".json"
