"""Asks players who share one keyboard for their moves, and keeps their secrets from each other."""

from __future__ import annotations

from collections.abc import Callable

import huescues as hc

from .console import Console

_HELP = (
    "Type one line for each move:",
    "  a number   to choose that square of the card",
    "  a clue     with no basic color name, place on the board or repeat",
    "  a square   such as H15, to guess",
    "  nothing    to give no second clue",
    "/target shows the giver the target again. /undo takes back a move. /quit stops.",
)


class QuitError(Exception):
    """The players asked to stop."""


class _UndoneError(Exception):
    """A move was taken back, so the question that was being asked no longer stands."""


class HotSeat:
    """Runs a game to its end.

    Args:
        table: The game.
        console: Where to ask.
        bots: The seats that `think` plays for.
        think: Gives a bot's move.
        moved: Called after every change.
    """

    def __init__(
        self,
        table: hc.Table,
        console: Console,
        bots: frozenset[str],
        think: Callable[[hc.State, str], hc.Action],
        moved: Callable[[hc.State], None],
    ) -> None:
        self._table, self._console = table, console
        self._bots, self._think, self._moved = bots, think, moved
        # Whose secrets are on the screen.
        self._confidant: str | None = None

    def run(self) -> None:
        """Play until the game is over."""
        try:
            while (state := self._table.state).awaiting:
                try:
                    self._turn(state, state.awaiting[0])
                except _UndoneError:
                    self._hide()
        finally:
            self._hide()

    def _turn(self, state: hc.State, player: str) -> None:
        if player in self._bots:
            self._hide()
            after = self._table.submit(self._think(state, player))
        else:
            self._show(state, player)
            after = self._take_move(state, player)
        self._moved(after)
        if len(after.history) > len(state.history):
            self._confidant = None  # The reveal has replaced the screen.
            if after.awaiting:
                self._pause("Press Enter for the next round.")

    def _show(self, state: hc.State, player: str) -> None:
        own, public = hc.view(state, player), hc.view(state)
        if own.phase in (hc.Phase.CHOOSE, hc.Phase.FIRST_CLUE) or own.notes != public.notes:
            self._confide(state, player)
        elif self._console.interactive:
            self._console.draw(public)
            # A blind guess is secret as soon as it is typed.
            self._confidant = player if state.settings.blind and player != state.giver else None

    def _confide(self, state: hc.State, player: str) -> None:
        if self._console.interactive:
            if self._confidant != player and len(state.players) - len(self._bots) > 1:
                self._console.draw(hc.view(state))
                self._confidant = None
                self._pause(f"Everyone but {player}, look away. {player}, press Enter.")
            self._confidant = player
        elif state.phase is hc.Phase.FIRST_CLUE:
            return
        self._console.draw(hc.view(state, player))

    def _hide(self) -> None:
        if self._confidant is not None:
            self._console.wipe()
            self._confidant = None

    def _take_move(self, state: hc.State, player: str) -> hc.State:
        while True:
            line = self._read(_prompt(state, player))
            if line == "/target":
                self._remind(state, player)
                continue
            try:
                return self._table.submit(_action(state, player, line))
            except hc.IllegalActionError as error:
                self._console.say(str(error))

    def _remind(self, state: hc.State, player: str) -> None:
        if player != state.giver or state.target is None:
            self._console.say("Only a giver who has chosen can see the target.")
            return
        self._confide(state, player)
        self._pause("Press Enter to hide it.")
        self._show(state, player)

    def _pause(self, prompt: str) -> None:
        while self._console.interactive and self._read(prompt):
            pass

    def _read(self, prompt: str) -> str:
        """Read a line, and see to the commands that work at any prompt."""
        while (line := self._console.ask(prompt)).startswith("/"):
            match line.lower():
                case "/quit":
                    raise QuitError
                case "/undo":
                    self._undo()
                case "/help":
                    self._console.say(*_HELP)
                case "/target":
                    return "/target"
                case _:
                    self._console.say("There is no such command; /help lists them.")
        return line

    def _undo(self) -> None:
        """Take back a person's last move, and the bots' moves after it."""
        state, steps = self._table.state, 0
        try:
            while steps == 0 or state.awaiting[0] in self._bots:
                state, steps = hc.undo(state), steps + 1
        except hc.IllegalActionError as error:
            self._console.say(str(error))
            return
        for _ in range(steps):
            self._table.undo()
        self._moved(state)
        raise _UndoneError


def _prompt(state: hc.State, player: str) -> str:
    if state.phase is hc.Phase.CHOOSE:
        numbers = "1" if len(state.card) == 1 else f"1 to {len(state.card)}"
        anywhere = ", or any square" * state.settings.free_pick
        return f"{player}, choose {numbers}{anywhere}{' (or /help)' * (state.round == 1)}:"
    if state.phase not in (hc.Phase.FIRST_CLUE, hc.Phase.SECOND_CLUE):
        return f"{player}, your {'first' if len(state.clues) == 1 else 'second'} guess:"
    limit = state.settings.max_words[len(state.clues)]
    words = "one word" if limit == 1 else f"up to {limit} words"
    if "empty" in state.settings.waived:
        words = "say it, then type anything"
    if state.clues:
        return f"{player}, a second clue ({words}; Enter for none):"
    return f"{player}, your clue ({words}):"


def _action(state: hc.State, player: str, line: str) -> hc.Action:
    match state.phase:
        case hc.Phase.CHOOSE:
            numbered = {str(number): square for number, square in enumerate(state.card, 1)}
            offered = numbered | {str(square): square for square in state.card}
            if square := offered.get(line.upper()):
                return hc.Choose(player, square)
            if line.isdigit() or not state.settings.free_pick:
                raise hc.IllegalActionError("Type the number beside a square of the card.")
            return hc.Choose(player, line)
        case hc.Phase.SECOND_CLUE if not line:
            return hc.SkipClue(player)
        case hc.Phase.FIRST_CLUE | hc.Phase.SECOND_CLUE:
            return hc.GiveClue(player, line)
    return hc.Guess(player, line)
