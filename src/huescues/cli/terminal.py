"""The terminal frontend, which tells a game as it happens."""

from __future__ import annotations

from contextlib import suppress

import huescues as hc
from huescues.render import plain

from . import describe
from .console import Console
from .language import is_english

# The prompts list these.
_ASKING = hc.Asked | hc.Offered
# What the picture of a round does not show.
_NOT_PICTURED = hc.Answered | hc.Awarded | hc.ClueStruck | hc.PlayerJoined | hc.TimedOut


class Terminal:
    """Tells each move on standard output, and draws the board at each reveal.

    A table would log a failed write again at every event, so the hooks leave it to the console
    to raise.
    """

    name = "terminal"

    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console()
        self._standings: list[str] = []

    @hc.hookimpl
    def huescues_reset(self) -> None:
        """Tell of an undo."""
        with suppress(OSError):
            self._console.report(hc.Message("A move is taken back."))

    @hc.hookimpl
    def huescues_event(self, event: hc.Event, view: hc.View) -> None:
        """Tell of one event, as a table's frontend."""
        with suppress(OSError):
            self.tell(event, view)

    def tell(self, event: hc.Event, view: hc.View) -> None:
        """Tell of one event."""
        console = self._console
        if isinstance(event, hc.RoundEnded):
            self._reveal(event, view)
        elif isinstance(event, hc.GameEnded):
            self._end(event, view)
        elif isinstance(event, _ASKING) or not (line := console.narrator.event(event, view)):
            return
        elif console.describes or not console.interactive:
            if isinstance(event, hc.RoundStarted):
                console.report("")
            console.report(line)
            if isinstance(event, hc.RoundStarted) and event.number == view.round:
                for briefed in console.narrator.briefing(view):
                    console.report(briefed)
            self._tell_new_standings(event, view)
        elif isinstance(event, _NOT_PICTURED):
            console.report(f"{line}." if isinstance(event, hc.Awarded) else line)

    def _tell_new_standings(self, event: hc.Event, view: hc.View) -> None:
        """Say what came of an answer, such as a vote, where no picture shows the standings."""
        before, self._standings = self._standings, self._console.narrator.standings(view)
        if isinstance(event, hc.Answered):
            for line in self._standings:
                if line not in before:
                    self._console.report(line)

    def _reveal(self, event: hc.RoundEnded, view: hc.View) -> None:
        console = self._console
        if console.describes:
            console.hide()
            reveal = console.narrator.event(event, view) or ""
            console.say(*reveal.split("\n"), *describe.scores(view, console.narrator))
        else:
            console.draw(view, view.history[event.number - 1])

    def _end(self, event: hc.GameEnded, view: hc.View) -> None:
        console, narrator = self._console, self._console.narrator
        result = narrator.event(event, view) or ""
        why = narrator.prompt(view).removesuffix(result).strip()
        standings = [] if console.describes else narrator.standings(view)
        console.say(*(line for line in standings if line not in why), why)
        if is_english(narrator) and len(view.winners) == 1:
            result = _last_line(view.winners[0], view.scores[view.winners[0]])
        console.write(plain(result) + "\n")  # Never wrapped, so that it names every winner.


def round_so_far(state: hc.State, seat: str | None = None) -> tuple[hc.Event, ...]:
    """List the latest round's events, by default as a spectator sees them."""
    events = hc.visible_events(state, seat)
    return events[max(i for i, event in enumerate(events) if isinstance(event, hc.RoundStarted)) :]


def _last_line(winner: str, points: int) -> str:
    """Name a sole winner in the form that scripts look for."""
    return f"{winner} win{'s' * (winner != 'You')} with {points} point{'s' * (points != 1)}."
