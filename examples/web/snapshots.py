"""What each visitor is shown. Of a game, that comes from one seat's view and events alone."""

import json
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache

import attrs

import huescues as hc
import wording
from game import Game
from huescues.narration import Narrator
from huescues.steps import Ask
from messages import Message, RefusedError
from seating import Seating, Visitor
from store import Options

LOG_ROUNDS = 2
_COMINGS_AND_GOINGS = (hc.TimedOut, hc.PlayerLeft, hc.PlayerJoined)
_NOTABLE = (*_COMINGS_AND_GOINGS, hc.ClueStruck)


class Snapshots:
    """A room between two changes. Each large part is written once, however many ask for it.

    Args:
        seating: Who is here.
        options: What the host picked.
        game: The game under way. In a lobby, the game that would start, or why none can.
    """

    def __init__(
        self, seating: Seating, options: Options, game: Game | hc.State | hc.HuesCuesError
    ) -> None:
        self._seating = seating
        self._options = options
        self._game = game
        self._parts: dict[Hashable, str] = {}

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
        lobby = self._once(self._lobby_part, visitor.narrator)
        game = self._game_text(self._game, visitor) if isinstance(self._game, Game) else "null"
        return f'{{"type": "room", {people}, {lobby}, "game": {game}}}'

    def _once(self, write: Callable[..., str], *arguments: Hashable) -> str:
        key = write.__name__, arguments
        if key not in self._parts:
            self._parts[key] = write(*arguments)
        return self._parts[key]

    def _lobby_part(self, narrator: Narrator) -> str:
        game, has_bots = self._game, not all(seat.token for seat in self._seating.seats)
        notice = wording.about_bots(game.settings) if isinstance(game, hc.State) else None
        return _fields(
            options=attrs.asdict(self._options, recurse=False),
            problem=narrator.error(game) if isinstance(game, hc.HuesCuesError) else None,
            notice=narrator.text(notice) if notice and has_bots else None,
        )

    def _game_text(self, game: Game, visitor: Visitor) -> str:
        state, narrator = game.table.state, visitor.narrator
        player = visitor.seat.name if visitor.seat else None
        # A compact view holds one finished round, so a socket that skipped more needs a full one.
        known = visitor.rounds_sent.get(game)
        follows = known is not None and len(state.history) <= known + 1
        visitor.rounds_sent = {game: len(state.history)}
        parts = [
            self._once(_view_part, game, player, visitor.compact and follows),
            self._once(_seat_part, game, player, narrator),
            self._once(_public_part, game, narrator),
            _fields(seconds_left=game.clock.seconds_left),
        ]
        if not follows:
            parts.append(_colors_part(state.settings.board, narrator))
        return f"{{{', '.join(parts)}}}"


def past_round(game: Game, number: int, narrator: Narrator) -> Message:
    """Explain a finished round, which holds no secret."""
    view = hc.view(game.table.state)
    if not 1 <= number <= len(view.history):
        raise RefusedError("malformed", "No finished round has that number.")
    past = view.history[number - 1]
    ended = hc.RoundEnded(
        number=number, scored=past.scored, target=past.target, markers=(), awards=()
    )
    target = (narrator.event(ended, view) or "").partition("\n")[0]
    scorers = dict.fromkeys(award.player for award in past.awards)
    lines = narrator.awards(past, view)  # One for each scorer, and then any about the round.
    return {
        "type": "round",
        "number": number,
        "outcome": " ".join([target, *lines[len(scorers) :]]),
        "awards": [{"player": p, "text": line} for p, line in zip(scorers, lines, strict=False)],
    }


def _view_part(game: Game, player: str | None, compact: bool) -> str:
    view = hc.to_json(hc.view(game.table.state, player), compact=compact)
    return _fields(compact_view=view) if compact else _fields(view=view)


@lru_cache(maxsize=32)
def _colors_part(board: hc.Board, narrator: Narrator) -> str:
    return _fields(colors={str(square): narrator.color(board[square]) for square in board})


def _seat_part(game: Game, player: str | None, narrator: Narrator) -> str:
    view = hc.view(game.table.state, player)
    # During a reveal the view has moved on, so its notes are not those of the round on show.
    offers = [question for question in view.questions if not isinstance(question, Ask)]
    subjects = [] if game.reveal else [*view.notes, *offers]
    told = filter(None, (narrator.tell(subject, view) for subject in subjects))
    asks = tuple(question for question in view.questions if isinstance(question, Ask))
    return _fields(
        prompt=narrator.prompt(attrs.evolve(view, questions=asks) if view.questions else view),
        standing=[*narrator.standings(view), *told],
        buttons=list(_buttons(view, narrator)),
    )


def _buttons(view: hc.View, narrator: Narrator) -> Iterator[Message]:
    """Give an offer one button, and a question one for each option."""
    for question in view.questions:
        if isinstance(question, Ask):
            labels = narrator.options(question, view)
        else:
            labels = [narrator.text(question.text)]
        for value, label in zip(question.options, labels, strict=True):
            yield {"text": label, "question": question.name, "value": value}


def _public_part(game: Game, narrator: Narrator) -> str:
    state = game.table.state
    shown = state.round if state.phase is hc.Phase.OVER else game.reveal
    number = shown or state.round
    log_start, news_start = _start_of(state, number - LOG_ROUNDS + 1), _start_of(state, number)
    log, news, view = [], [], hc.view(state)
    for index, event in enumerate(hc.visible_events(state, None, log_start), log_start):
        key, recent = (narrator.language, index), index >= news_start
        if key not in game.told:
            game.told[key] = wording.event(narrator, event, view, by_host=index in game.by_host)
        if text := game.told[key]:
            log.append({"text": text, "news": recent and isinstance(event, _NOTABLE)})
        if recent and isinstance(event, _COMINGS_AND_GOINGS):
            news.append(event)
    return _fields(
        log=log,
        news=hc.to_json(news),
        result=shown and past_round(game, shown, narrator),
        reveal=game.reveal,
        ready=sorted(game.ready),
        handed_over=sorted(game.handed_over),
        fault=game.fault and narrator.error(game.fault),
    )


def _start_of(state: hc.State, number: int) -> int:
    """Find the index of a recent round's first event."""
    for index in reversed(range(len(state.events))):
        event = state.events[index]
        if isinstance(event, hc.RoundStarted) and event.number == number:
            return index
    return 0


def _fields(**values: object) -> str:
    """Write the inside of a JSON object, to be joined to others."""
    return json.dumps(values)[1:-1]
