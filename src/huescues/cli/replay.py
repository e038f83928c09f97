"""Tell a saved game round by round."""

from __future__ import annotations

import argparse
from contextlib import suppress
from pathlib import Path

import huescues as hc
from huescues.render import html

from .console import Console
from .importing import classes
from .language import add_options, speaking
from .pages import write_page
from .terminal import Terminal


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a game saved by play --save, or by huescues.save")
    add("--verify", action="store_true", help="judge every clue and score again by today's rules")
    add(
        "--html", type=Path, metavar="OUT", help="write a page with a picture of each round instead"
    )
    add(
        "--variant",
        action="append",
        default=[],
        metavar="MODULE:CLASS",
        help="a variant of the game that is not installed; may be repeated",
    )
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Tell the game as a spectator sees it, so that an unfinished one keeps its secrets."""
    with speaking(args.language) as narrator:
        state = hc.load(args.file, verify=args.verify, variants=classes(args.variant))
        console = Console(narrator, describes=args.describe)
        if args.verify:
            console.say(
                hc.Message(
                    "Verified: all {count} events follow the rules.", count=len(state.events)
                )
            )
        if args.html:
            write_page(args.html, html(state, narrator=narrator))
            console.say(hc.Message("Wrote {file}.", file=args.html))
        else:
            _tell(state, console)
    return 0


def _tell(state: hc.State, console: Console) -> None:
    view, moments = hc.view(state), _moments(state)
    console.say(hc.Message("Players: {players}", players=moments[0].players))
    for spec in view.variants:
        console.say(
            hc.Message("House rule: {rule}", rule=console.narrator.variant(spec, view=view))
        )
    # Each event goes with the view of its own time, which has the scores of that time.
    terminal, told = Terminal(console), 0
    for moment in moments:
        then = hc.view(moment)
        for event in hc.visible_events(moment, since=told):
            terminal.tell(event, then)
        told = len(moment.events)
    if view.awaiting:
        console.say(hc.Message("This game is not finished."), console.narrator.prompt(view))


def _moments(state: hc.State) -> list[hc.State]:
    """List the states of a game, from its first."""
    states = [state]
    with suppress(hc.IllegalActionError):
        while True:
            states.append(hc.undo(states[-1]))
    return states[::-1]
