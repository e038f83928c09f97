"""Has a variant word, side and advise on a game, and fails where a game would only log."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from itertools import islice
from typing import Any

import huescues as hc
from huescues.narration import Narrator

from .clues import CLUE_PHASES
from .table import raising_what_is_logged

VIEW_HOOKS = frozenset(
    f"huescues_{name}"
    for name in ("sides", "standings", "why_over", "tell", "advise", "brief", "recap", "explain")
)
_CHOICES = 20


def check_speaking(trail: Sequence[hc.State], hooks: dict[str, Any]) -> None:
    """Ask about a game's latest move, as its awaited seat sees it, and as another seat does.

    Args:
        trail: The game's states so far.
        hooks: The checked variant's functions, by the names of their hooks.

    Raises:
        PluginError: If a hook fails.
    """
    if VIEW_HOOKS.isdisjoint(hooks):
        return
    state, narrator = trail[-1], Narrator()
    seats, since = (*state.players, None), len(trail[-2].events) if len(trail) > 1 else 0
    with raising_what_is_logged():
        for seat in dict.fromkeys([*state.awaiting[:1], seats[len(trail) % len(seats)]]):
            word_everything(narrator, state, seat, since)
            view = hc.view(state, seat)
            hc.sides(view)
            confidence = len(trail) % 3 / 2
            list(islice(hc.advise(view, _choices(view), confidence), 2 * _CHOICES))
        if len(trail) == 1:
            narrator.rulebook(view)
    if not state.awaiting and (why_over := hooks.get("huescues_why_over")):
        _ask_why(why_over, hc.view(state))


def word_everything(narrator: Narrator, state: hc.State, seat: str | None, since: int) -> None:
    """Have a narrator word all that a seat reads now, with the events from an index on."""
    view = hc.view(state, seat)
    for event in hc.visible_events(state, seat, since):
        narrator.event(event, view)
    for note in view.notes:
        narrator.tell(note, view)
    narrator.marks(view)
    narrator.prompt(view)
    narrator.briefing(view)
    narrator.standings(view)


def unexplained(view: hc.View) -> list[str]:
    """List the topics that a game's last variant settles, and says nothing on."""
    narrator = Narrator()
    title = narrator.variant(view.variants[-1].name, view=view)
    stand_in = hc.Message('Set by the house rule "{variant}".', variant=title)
    return [
        section.topic
        for section in narrator.rulebook(view).sections
        if section.topic and section.lines[0].startswith(stand_in)
    ]


def _choices(view: hc.View) -> list[hc.Action]:
    """Stand in for a bot's choices."""
    legal: list[hc.Action] = [*view.legal_actions[:_CHOICES]]
    if view.player in view.awaiting and view.phase in CLUE_PHASES and view.player:
        return [hc.GiveClue(view.player, "plum"), *legal, hc.TimeOut(view.player)]
    return legal


def _ask_why(why_over: Any, view: hc.View) -> None:
    """Call that hook itself, since a narrator does not when the engine has its own reason."""
    try:
        told = why_over(
            **{"view": view} if "view" in inspect.signature(why_over).parameters else {}
        )
    except Exception as error:
        raise hc.PluginError(f"huescues_why_over raised {error!r}") from error
    if not (told is None or isinstance(told, str) or inspect.isgenerator(told)):
        raise hc.PluginError(f"huescues_why_over gave {told!r:.80}, which is not a str.")
