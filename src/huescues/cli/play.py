"""Play a game in the terminal, with people at one keyboard, bots, or both."""

from __future__ import annotations

import argparse
import re
import shlex
import sys
from pathlib import Path

import huescues as hc
from huescues.bots import language_warning
from huescues.narration import Narrator
from huescues.render import plain

from .autosave import AutoSave
from .bots import SUFFIX, Bots, is_bot
from .console import Console
from .hotseat import HotSeat, QuitError
from .importing import classes, variant
from .language import add_options, speaking
from .terminal import Terminal, round_so_far

_BOT_NAMES = ("Dot", "Echo", "Flux", "Gizmo", "Hex", "Iota", "Jolt", "Kilo", "Lux", "Mote")


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("players", nargs="*", metavar="NAME", help="the people who play, in clockwise order")
    add("--bots", type=int, default=0, metavar="N", help="seat this many bots after them")
    add("--seed", metavar="S", help="deal the same cards again; whoever knows it knows the cards")
    add("--first", metavar="NAME", help="the first giver (default: the first name)")
    add(
        "--variant",
        action="append",
        default=[],
        metavar="SPEC",
        help="a house rule, such as race:points=30, or module:Class for one that is not "
        "installed; may be repeated",
    )
    add("--board", type=Path, metavar="FILE", help="play on your own colors, from CSV or JSON")
    add("--save", type=Path, metavar="FILE", help="save to this new file after every move")
    add("--resume", type=Path, metavar="FILE", help="go on with a saved game, and keep saving it")
    add(
        "--frontend",
        action="append",
        default=[],
        metavar="NAME",
        help="attach an installed frontend too, as a spectator; may be repeated",
    )
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Play until the game ends or the players stop."""
    with speaking(args.language) as narrator:
        _play(args, narrator)
    return 0


def _play(args: argparse.Namespace, narrator: Narrator) -> None:
    state = _resumed(args) if args.resume else _new(args)
    people = sum(not is_bot(player) for player in state.players)
    at_keyboard = people > 0 and sys.stdin is not None and sys.stdin.isatty()
    console = Console(narrator, interactive=at_keyboard, describes=args.describe)
    if console.interactive and people > 1 and not console.can_wipe:
        console.warn(
            hc.Message(
                "This terminal cannot be wiped, so secrets only scroll out of sight. "
                "Do not scroll back."
            )
        )
    table, terminal = hc.Table(state), Terminal(console)
    table.attach(terminal)
    for name in args.frontend:
        if name != Terminal.name:
            table.attach(name)
    path = args.save or args.resume
    same = bool(args.resume) and path.exists() and path.samefile(args.resume)
    autosave = AutoSave(path, state, narrator, resumed=same) if path else None

    def moved(state: hc.State) -> None:
        if autosave:
            autosave(state)
            if autosave.problem:
                console.warn(autosave.problem)
        console.require_output()

    if any(map(is_bot, state.players)) and (warning := language_warning(state.settings)):
        console.warn(warning)
    if not console.interactive:
        console.flush_warnings()
    for event in round_so_far(state):
        terminal.tell(event, hc.view(state))
    try:
        HotSeat(table, console, Bots(state, args.seed), moved).run()
    except (QuitError, EOFError):
        console.say(hc.Message("Stopped before the end of the game."))
    finally:
        console.flush_warnings()
        if autosave and table.state.awaiting:
            words = ["--language", args.language] if args.language else []
            words += ["--describe"] if args.describe else []
            for spec in args.variant:
                words += [] if variant(spec) is spec else ["--variant", spec]
            command = shlex.join(["huescues", "play", "--resume", str(autosave.path), *words])
            hint = narrator.text(hc.Message("Go on with: {command}", command=command))
            console.write(plain(hint) + "\n")


def _new(args: argparse.Namespace) -> hc.State:
    if not 0 <= args.bots <= len(_BOT_NAMES):
        raise hc.SetupError(
            hc.Message(
                "--bots takes 0 to {most}, not {given}.", most=len(_BOT_NAMES), given=args.bots
            )
        )
    if len(args.players) < (1 if args.variant else 2) and not args.bots:
        raise hc.SetupError(
            hc.Message(
                "Name the players, like: huescues play Ana Ben Cy, or You --bots 3. "
                "To go on with a saved game, give --resume FILE."
            )
        )
    if args.variant and any(re.match(r"\w+=", name) for name in args.players):
        raise hc.SetupError(
            hc.Message("Join options to their variant with a colon, like race:points=30.")
        )
    # Bots whose initials are not taken come first.
    taken = {name[:1].upper() for name in args.players}
    names = sorted(_BOT_NAMES, key=lambda name: name[0] in taken)
    players = [*args.players, *(name + SUFFIX for name in names[: args.bots])]
    variants = list(map(variant, args.variant))
    named = {spec.partition(":")[0].strip() for spec in args.variant}
    if args.language not in (None, "en") and "language" not in named:
        variants.append(f"language:codes={args.language}")
    board = args.board and hc.Board.load(args.board)
    return hc.new_game(players, seed=args.seed, first=args.first, variants=variants, board=board)


def _resumed(args: argparse.Namespace) -> hc.State:
    if args.players or args.bots or args.seed or args.first or args.board:
        raise hc.SetupError(
            hc.Message("A resumed game has its players, seed, board and variants already.")
        )
    if args.resume.is_file() and args.resume.stat().st_size == 0:
        raise hc.SetupError(
            hc.Message("{file} is empty; start a new game in it with --save.", file=args.resume)
        )
    state = hc.load(args.resume, variants=classes(args.variant))
    try:
        if state.awaiting:
            hc.check_clue(state, "plum")  # Fails now, not after a move, if a plugin is missing.
    except hc.PluginError as error:
        if error.hook is None:  # A clue filter may fail, since no clue need be due.
            raise
    return state
