"""Asks players who share one keyboard for their moves, and keeps their secrets from each other."""

from __future__ import annotations

from collections.abc import Callable

import attrs

import huescues as hc

from . import describe, prompts, rules
from .bots import Bots, is_bot
from .console import Console
from .offers import Offers
from .terminal import round_so_far


class QuitError(Exception):
    """The players asked to stop."""


class _OvertakenError(Exception):
    """A command changed the game, so the question that was being asked no longer stands."""


class HotSeat:
    """Runs a game to its end.

    Args:
        table: The game.
        console: Where to ask.
        bots: Plays the bots' seats.
        moved: Called after every change.
        may_undo: Whether moves can be taken back.
    """

    def __init__(
        self,
        table: hc.Table,
        console: Console,
        bots: Bots,
        moved: Callable[[hc.State], None],
        *,
        may_undo: bool = True,
    ) -> None:
        self._table, self._console, self._bots, self._moved = table, console, bots, moved
        self._may_undo = may_undo
        self._passed_up: int | None = None  # When the offers opened that people have let go by.

    def run(self) -> None:
        """Play until the game is over."""
        try:
            while (state := self._table.state).awaiting:
                try:
                    self._turn(state, state.awaiting[0])
                except _OvertakenError:
                    continue
        finally:
            self._console.hide()

    @property
    def _people(self) -> list[str]:
        return [player for player in self._table.state.present if not is_bot(player)]

    @property
    def _shared(self) -> bool:
        """Whether several people look at one screen."""
        return self._console.interactive and len(self._people) > 1

    def _turn(self, state: hc.State, player: str) -> None:
        if state.phase is hc.Phase.PAUSE:  # The terminal has had its own, at the reveal.
            return self._submit(hc.TimeOut(player))
        offers, action = Offers(state, self._people), self._bots.next_move(state)
        if action is None or not _takes_an_offer(action, state):
            if not is_bot(player):
                self._show(state, player)
                self._list(offers)
                return self._take_move(state, player, offers)
            if offers.opened not in (None, self._passed_up):
                return self._wait_for(offers, state)
        assert action is not None
        self._console.hide()
        return self._submit(action)

    def _submit(self, action: hc.Action) -> None:
        rounds = len(self._table.state.history)
        after = self._table.submit(action)
        self._moved(after)
        if len(after.history) > rounds and after.awaiting:
            self._pause(hc.Message("Press Enter for the next round."))
            self._console.news.clear()

    def _show(self, state: hc.State, player: str) -> None:
        console, own, public = self._console, hc.view(state, player), hc.view(state)
        if (
            own.phase in (hc.Phase.CHOOSE, hc.Phase.FIRST_CLUE)
            or (own.notes, own.markers) != (public.notes, public.markers)
            or _may_hold_a_secret(state, own)
            or self._has_private_question(own)
            or (briefing := self._open_briefing(own, public)) is None
            or (not self._shared and self._has_own_standings(own, public))
        ):
            return self._confide(state, player)
        if console.interactive:
            console.draw(public)
            # A blind guess is secret as soon as it is typed.
            if state.settings.blind and isinstance(state.plan[0], hc.steps.PlaceMarkers):
                self._entrust(player)
        return console.say(*briefing)

    def _open_briefing(self, own: hc.View, public: hc.View) -> list[str] | None:
        """Give what a seat is told and a spectator is not, or `None` if it rests on a secret."""
        briefing = self._console.narrator.briefing
        lines = briefing(attrs.evolve(own, questions=()))
        if lines != briefing(attrs.evolve(public, player=own.player)):
            return None
        told_to_all = briefing(public)
        return [line for line in lines if line not in told_to_all]

    def _has_own_standings(self, own: hc.View, public: hc.View) -> bool:
        standings = self._console.narrator.standings
        return self._console.interactive and standings(own) != standings(public)

    def _has_private_question(self, view: hc.View) -> bool:
        """Whether the answer is secret, or a person who does not know the target is not asked."""
        ask = prompts.question(view)
        if ask is None or not self._shared:
            return False
        return ask.secret or not {*ask.players, view.giver}.issuperset(self._people)

    def _confide(self, state: hc.State, player: str) -> None:
        console = self._console
        is_reminder = state.phase is hc.Phase.FIRST_CLUE and _chose_it(state, player)
        if is_reminder and not console.interactive:
            return
        if self._shared and console.confidant != player:
            console.draw(hc.view(state))
            self._pause(
                hc.Message(
                    "Everyone but {player}, look away. {player}, press Enter.", player=player
                )
            )
        own = attrs.evolve(hc.view(state, player), questions=())  # The prompt has those.
        about = getattr(state.plan[0], "about", None)
        console.draw(attrs.evolve(own, target=None) if about and console.describes else own)
        if about:
            shown = hc.SubjectShown(square=about, visible_to=(player,))
            console.say(console.narrator.event(shown, own) or "")
        self._entrust(player)

    def _entrust(self, player: str) -> None:
        # Someone who listens alone has nothing to hide, and would lose what was read out.
        if self._shared or (self._console.interactive and not self._console.describes):
            self._console.confidant = player

    def _list(self, offers: Offers) -> None:
        console = self._console
        console.say(*offers.lines(console.narrator, reader=console.confidant, shared=self._shared))

    def _wait_for(self, offers: Offers, state: hc.State) -> None:
        """Give people their chance at an offer, which the bots' moves might close."""
        if self._console.interactive:
            self._console.draw(hc.view(state))
        self._list(offers)
        while self._read(hc.Message("Type one of these commands, or press Enter to go on:")):
            pass
        self._passed_up = offers.opened

    def _take_move(self, state: hc.State, player: str, offers: Offers) -> None:
        console, view = self._console, hc.view(state, player)
        if (ask := prompts.question(view)) and (stake := prompts.stake(view, console.narrator)):
            console.say(f"{console.narrator.text(ask.text)} {stake}")  # The stake may refer to it.
        while True:
            line = self._read(prompts.prompt(view, console.narrator), view)
            try:
                action = prompts.action(view, line, console.narrator)
                console.news.clear()
                self._passed_up = offers.opened
                return self._submit(action)
            except hc.IllegalActionError as error:
                console.say(console.narrator.error(error))

    def _pause(self, prompt: str) -> None:
        while self._console.interactive and self._read(prompt):
            pass

    def _read(self, prompt: str, view: hc.View | None = None) -> str:
        """Read a line, and see to the commands. `view` is that of the seat whose move it is."""
        ask = prompts.question(view) if view else None
        while (line := self._console.ask(prompt)).startswith("/"):
            if ask and line in ask.options:
                break
            try:
                self._obey(line, view.player if view else None)
            except hc.IllegalActionError as error:
                self._console.say(self._console.narrator.error(error))
        return line

    def _obey(self, line: str, player: str | None) -> None:
        console, state = self._console, self._table.state
        command, _, rest = line[1:].partition(" ")
        match command.lower():
            case "quit":
                raise QuitError
            case "undo" if not self._may_undo:
                console.say(hc.Message("No move can be taken back in this game."))
            case "undo":
                self._undo()
            case "help":
                console.say(*prompts.HELP)
            case "rules":
                console.say(*rules.lines(console.narrator.rulebook(hc.view(state))))
            case "target":
                self._remind(state, player)
            case "status":
                self._tell_status(state, player)
            case "look":
                console.say(describe.look(state.settings.board, rest, console.narrator))
            case "find":
                console.say(*describe.find(state.settings.board, rest, console.narrator))
            case "join":
                self._submit(hc.Join(rest.strip()))
                raise _OvertakenError
            case _:
                if taken := Offers(state, self._people).taken_by(line, player):
                    self._submit(taken)
                    raise _OvertakenError
                console.say(hc.Message("There is no such command now; /help lists them."))

    def _tell_status(self, state: hc.State, player: str | None) -> None:
        """Tell the round so far, with the hidden clues that a player has heard if no one looks."""
        console, view = self._console, hc.view(state)
        if view.given != state.given and (console.confidant == player or not self._shared):
            view = hc.view(state, player)
        told = (console.narrator.event(event, view) for event in round_so_far(state, view.player))
        console.say(*filter(None, told), *describe.scores(view, console.narrator))

    def _remind(self, state: hc.State, player: str | None) -> None:
        not_seen = hc.Message("You have not seen the target.")
        # On a shared screen, a refusal would tell the others who has not been shown the target.
        may_see = player and (hc.view(state, player).target or _was_shown(state))
        if not (player and may_see):
            return self._console.say(not_seen)
        self._confide(state, player)
        if hc.view(state, player).target is None:
            self._console.say(not_seen)
        if self._console.interactive:
            self._pause(hc.Message("Press Enter to hide it."))
            self._show(state, player)

    def _undo(self) -> None:
        """Take back a person's last move, and the bots' moves after it."""
        state, moves = self._table.state, 1
        while _was_a_bots(state, earlier := hc.undo(state)):
            state, moves = earlier, moves + 1
        if _showed_a_secret(self._table.state, moves) and not self._confirms_an_undo():
            return
        self._console.hide()
        self._console.news.clear()
        for _ in range(moves):
            self._table.undo()
        self._passed_up = None
        self._moved(earlier)
        raise _OvertakenError

    def _confirms_an_undo(self) -> bool:
        console = self._console
        question = hc.Message(
            "That move showed something that was hidden. Take it back anyway? ({yes}, {no})",
            yes=hc.Message("yes"),
            no=hc.Message("no"),
        )
        typed = hc.clue_words(console.ask(hc.Message("{prompt}:", prompt=question)))
        [yes] = hc.clue_words(console.narrator.text(hc.Message("yes")))
        return typed in [(yes,), (yes[0],), ("yes",)]


def _showed_a_secret(state: hc.State, moves: int) -> bool:
    """Whether any of the last so many moves showed a seat something hidden."""
    try:
        for _ in range(moves):
            state = hc.undo(state, fair=True)
    except hc.IllegalActionError:
        return True
    return False


def _chose_it(state: hc.State, player: str) -> bool:
    """Whether the square that a seat is to hint at is the one that it has just chosen."""
    kinds = hc.TargetChosen | hc.TargetSet | hc.SubjectShown
    last = [event for event in round_so_far(state) if isinstance(event, kinds)][-1:]
    return last == [hc.TargetChosen(player=player, square=None)]


def _was_shown(state: hc.State) -> bool:
    """Whether some seats, and not all, have been shown this round's target."""
    events = round_so_far(state)
    return any(isinstance(event, hc.TargetShown) and event.square is None for event in events)


def _may_hold_a_secret(state: hc.State, view: hc.View) -> bool:
    """Whether a seat's turn may be about a shown target, a hidden clue or certain squares.

    It goes by what everyone knows, so that being told to look away gives nothing away.
    """
    step = state.plan[0]
    if isinstance(step, hc.steps.SayClue) and (step.visible_to is not None or step.about):
        return True
    squares = getattr(step, "among", None) or getattr(step, "options", ())
    if any(isinstance(square, hc.Square) for square in squares):  # Only its own board shows them.
        return True
    if any(isinstance(event, hc.TargetSet) for event in round_so_far(state)) and _was_shown(state):
        return True
    has_hidden_clues = any(clue.text is None for clue in hc.view(state).given)
    return has_hidden_clues or (view.player != view.giver and _was_shown(state))


def _takes_an_offer(action: hc.Action, state: hc.State) -> bool:
    ask = prompts.question(hc.view(state, action.player))
    return isinstance(action, hc.Answer) and not (ask and ask.name == action.question)


def _was_a_bots(state: hc.State, earlier: hc.State) -> bool:
    """Whether the move between two states was not a person's. A move's first event echoes it."""
    echo = state.events[len(earlier.events)]
    if isinstance(echo, hc.PlayerJoined):
        return False
    return earlier.phase is hc.Phase.PAUSE or is_bot(getattr(echo, "player", ""))
