"""What the lobby shows beside the library's screen: the host's form, and the last game."""

import attrs

import huescues as hc
from huescues import Message
from huescues.bots import language_warning
from huescues.hosting import Room
from huescues.narration import Narrator
from saved import Saved

_MOST_SEATS_TRIED = 6


def described(saved: Saved, narrator: Narrator) -> dict[str, object]:
    """Give the form, and say why its game cannot start, or else what may surprise in it."""
    options = saved.options
    problem, warnings, needs_players = None, [], False
    try:
        room = options.applied_to(saved.room)
        needs_players = _starts_with_more_seats(room)
        warnings = _warnings(saved, room.start(seed=0))
    except hc.HuesCuesError as error:
        problem = narrator.error(error)
    language = None if options.has("language") else options.language
    return {
        "options": attrs.asdict(options, recurse=False) | {"language": language},
        "problem": problem,
        "needs_players": needs_players,
        "warnings": [narrator.text(warning) for warning in warnings],
        "last_game": saved.last_game and _summary(hc.view(saved.last_game), narrator),
        "returned": saved.returned,
    }


def house_rule(info: hc.VariantInfo, narrator: Narrator) -> dict[str, object]:
    """Describe a house rule for the form."""
    options = [
        hc.to_json(option) | {"label": narrator.text(option.title or option.name)}
        for option in info.options
    ]
    title, summary = narrator.text(info.title or info.name), narrator.text(info.summary)
    return {**hc.to_json(info), "title": title, "summary": summary, "options": options}


def _starts_with_more_seats(room: Room) -> bool:
    """Whether too few players are all that keeps a game from starting."""
    larger = room
    while larger.problem and len(larger.seats) < _MOST_SEATS_TRIED and larger.screen().can_join:
        larger = larger.add_bot()
    return larger is not room and larger.problem is None


def _warnings(saved: Saved, started: Room) -> list[str]:
    assert started.state is not None
    settings, warnings = started.state.settings, list[str]()
    if any(seat.bot for seat in started.seats) and (warning := language_warning(settings)):
        warnings.append(warning)
    if saved.options.has("drop-in") and not settings.drop_in:
        warnings.append(Message("With these rules, no one can join once the game has begun."))
    return warnings


def _summary(view: hc.View, narrator: Narrator) -> dict[str, object]:
    scores = [{"player": player, "points": points} for player, points in view.scores.items()]
    return {"result": narrator.task(view), "standings": narrator.standings(view), "scores": scores}
