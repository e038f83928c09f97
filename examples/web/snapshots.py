"""What each visitor is shown. Of a game, that comes from one seat's view and events alone."""

import json

import attrs

import huescues as hc
import wording
from game import Game
from messages import Message, RefusedError
from seating import Seating, Visitor
from store import Options

LOG_ROUNDS = 2
_NEWS = (hc.TimedOut, hc.PlayerLeft, hc.PlayerJoined)


class Snapshots:
    """A room between two changes. Each large part is written once, however many ask for it."""

    def __init__(
        self, seating: Seating, options: Options, problem: str | None, game: Game | None
    ) -> None:
        self._seating = seating
        self._game = game
        self._lobby = _fields(options=attrs.asdict(options, recurse=False), problem=problem)
        self._public = _public_part(game) if game else ""
        self._private: dict[str | None, str] = {}

    def text(self, visitor: Visitor) -> str:
        """Put the parts together for one visitor, with who is here and the time left."""
        seat, host = visitor.seat, self._seating.host
        people = _fields(
            you=seat and {"name": seat.name, "token": seat.token},
            removed=visitor.removed,
            host=host and host.name,
            seats=[
                {"name": each.name, "bot": not each.token, "online": self._seating.is_online(each)}
                for each in self._seating.seats
            ],
        )
        game = self._game_text(seat.name if seat else None)
        return f'{{"type": "room", {people}, {self._lobby}, "game": {game}}}'

    def _game_text(self, player: str | None) -> str:
        if self._game is None:
            return "null"
        if player not in self._private:
            self._private[player] = _private_part(self._game, player)
        clock = _fields(seconds_left=self._game.clock.seconds_left)
        return f"{{{self._private[player]}, {self._public}, {clock}}}"


def past_round(game: Game, number: int) -> Message:
    """Explain a finished round, which holds no secret."""
    history = game.table.state.history
    if not 1 <= number <= len(history):
        raise RefusedError("malformed", "No finished round has that number.")
    finished = history[number - 1]
    return {
        "type": "round",
        "number": number,
        "outcome": wording.outcome(finished),
        "awards": list(wording.awards(finished)),
    }


def _private_part(game: Game, player: str | None) -> str:
    state = game.table.state
    view = hc.view(state, player)
    notes = view.notes
    if shown := _round_on_show(game):  # The view has moved on, so its notes are not this round's.
        span = slice(_start_of(state, shown), _start_of(state, shown + 1))
        events = hc.visible_events(state, player, span.start)[: span.stop - span.start]
        notes = tuple(event.note for event in events if isinstance(event, hc.Noted) and event.note)
    return _fields(
        view=hc.to_json(view),
        prompt=wording.prompt(view),
        standing=list(wording.standing(view, notes)),
    )


def _public_part(game: Game) -> str:
    state, shown = game.table.state, _round_on_show(game)
    number = shown or state.round
    log_start, news_start = _start_of(state, number - LOG_ROUNDS + 1), _start_of(state, number)
    log, news, view = [], [], hc.view(state, None)
    for index, event in enumerate(hc.visible_events(state, None, log_start), log_start):
        is_news = index >= news_start and isinstance(event, _NEWS)
        if is_news:
            news.append(event)
        if text := wording.event(event, view, by_host=index in game.by_host):
            log.append({"text": text, "news": is_news})
    return _fields(
        log=log,
        news=hc.to_json(news),
        result=shown and past_round(game, shown),
        reveal=game.reveal,
        ready=sorted(game.ready),
        handed_over=sorted(game.handed_over),
        fault=game.fault and wording.error(game.fault),
    )


def _round_on_show(game: Game) -> int | None:
    state = game.table.state
    return state.round if state.phase is hc.Phase.OVER else game.reveal


def _start_of(state: hc.State, number: int) -> int:
    """Find the index of a recent round's first event. A round still to come starts at the end."""
    if number > state.round:
        return len(state.events)
    for index in reversed(range(len(state.events))):
        event = state.events[index]
        if isinstance(event, hc.RoundStarted) and event.number == number:
            return index
    return 0


def _fields(**values: object) -> str:
    """Write the inside of a JSON object, to be joined to others."""
    return json.dumps(values)[1:-1]
