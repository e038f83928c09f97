"""Write a page that shows every seat's screen, move by move, in a game that bots play."""

from __future__ import annotations

import argparse
from contextlib import suppress
from pathlib import Path

import huescues as hc
from huescues.narration import Narrator

from .console import Console, complain
from .importing import classes, variant
from .pages import require_no_record, write_page
from .tables import count, fitting_game, names_for


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="show this saved game instead")
    add("--html", type=Path, required=True, metavar="OUT", help="the page to write")
    add(
        "--variant",
        action="append",
        default=[],
        metavar="SPEC",
        help="module:Class, or an installed house rule such as race:points=30; may be repeated",
    )
    add("--players", type=count, metavar="N", help="how many play (default: 4, if the rules allow)")
    add("--seed", metavar="S", help="fixes the cards and the bots' luck (default: 1)")
    add("--language", default="en", metavar="CODE", help="what the players read (default: en)")


def run(args: argparse.Namespace) -> int:
    """Write the page. The exit code is 1 if a hook failed."""
    from .._authoring.page import page
    from .._authoring.playthrough import played_by_bots, playthrough, replayed
    from .._authoring.wording import translations_of

    require_no_record(args.html)
    variants = list(map(variant, args.variant))
    folders = (translations_of(one[0]) for one in variants if isinstance(one, tuple))
    narrator = Narrator(args.language, translations=next(filter(None, folders), None))
    if args.file:
        if args.players or args.seed is not None:
            raise hc.SetupError("A saved game has its players and its seed already.")
        rooms = replayed(hc.load(args.file, variants=classes(args.variant)))
    else:
        variants += _language_of_the_clues(args.variant, narrator)
        rooms = played_by_bots(_players(args.players, variants), variants, args.seed or "1")
    shown = playthrough(rooms, narrator)
    title = args.file.name if args.file else ", ".join(args.variant) or "The printed rules"
    # The page of a saved game holds its secrets.
    write_page(args.html, page(shown, title, narrator), secret=bool(args.file))
    moves = max(len(shown.moments) - 1, 0)
    Console().say(f"Wrote {args.html}, with {moves} move{'s' * (moves != 1)}.")
    if shown.failure:
        complain(f"A hook failed, as the page shows. {shown.failure.splitlines()[-1]}")
    return int(shown.failure is not None)


def _players(wanted: int | None, variants: list[object]) -> list[str]:
    with suppress(hc.PluginError):  # The room meets it again, and the page then shows it.
        return names_for(wanted) if wanted else list(fitting_game(variants).players)
    return names_for(4)


def _language_of_the_clues(named: list[str], narrator: Narrator) -> list[object]:
    """Have the bots speak the players' language, if they can."""
    code = narrator.language.partition("-")[0]
    is_named = any(spec.partition(":")[0].strip() == "language" for spec in named)
    return [f"language:codes={code}"] if code in ("es", "fr", "de", "pt") and not is_named else []
