"""The terminal frontend, which tells a game as it happens."""

from __future__ import annotations

from contextlib import suppress

import huescues as hc

from .console import Console, plain


class Terminal:
    """Tells each move on standard output, and draws the board at each reveal.

    A table would log a failed write again at every event, so the hooks leave it to the console
    to raise.
    """

    name = "terminal"

    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console()

    @hc.hookimpl
    def huescues_reset(self) -> None:
        """Tell of an undo."""
        with suppress(OSError):
            self._console.say("A move is taken back.")

    @hc.hookimpl
    def huescues_event(self, event: hc.Event, view: hc.View) -> None:
        """Tell of one event, as a table's frontend."""
        with suppress(OSError):
            self.tell(event, view)

    def tell(self, event: hc.Event, view: hc.View) -> None:
        """Tell of one event."""
        console = self._console
        if isinstance(event, hc.RoundEnded):
            console.draw(view, view.history[event.number - 1])
        elif isinstance(event, hc.GameEnded):
            # Never wrapped, so that the last line names every winner.
            console.write(plain(_verdict(view)) + "\n")
        elif not console.interactive:  # People get a fresh picture of the round instead.
            console.say(*_narration(event))


def _verdict(view: hc.View) -> str:
    if len(view.winners) == 1:
        [winner] = view.winners
        points = view.scores[winner]
        return f"{winner} win{'s' * (winner != 'You')} with {points} point{'s' * (points != 1)}."
    return f"{' and '.join(view.winners)} win together." if view.winners else "No one wins."


def _narration(event: hc.Event) -> list[str]:
    """Tell an event in the past tense, which suits a player named You too."""
    match event:
        case hc.RoundStarted(number=number, giver=giver, tied=tied):
            stage = f", a tie-break between {', '.join(tied)}" if tied else ""
            return ["", f"Round {number} begins{stage}. Giver: {giver}."]
        case hc.Noted(note=hc.Note(key=key, value=value)):
            return [f"Note: {key} = {value}"]
        case hc.ClueGiven(player=player, text=text):
            return [f'{player} said "{text}".' if text else f"{player} gave a clue aloud."]
        case hc.ClueSkipped(player=player):
            return [f"{player} gave no second clue."]
        case hc.Guessed(player=player, square=square):
            return [f"{player} guessed {square or 'in secret'}."]
        case hc.TimedOut(player=player):
            return [f"{player} ran out of time."]
        case hc.PlayerLeft(player=player):
            return [f"{player} left the game."]
    return []
