"""The room's own sentences, and a narrator for each language. `locale/` translates them."""

from pathlib import Path

import huescues as hc
from huescues import Message
from huescues.bots import language_warning
from huescues.narration import Narrator
from messages import RefusedError
from saved import Saved

LOCALE = Path(__file__).with_name("locale")
NARRATORS = {code: Narrator(code, translations=LOCALE) for code in ("en", "es", "fr", "de", "pt")}

_REFUSALS = {
    "no-room": Message("There is no such room. The link is wrong, or the room was cleared."),
    "damaged-room": Message("This room's file is damaged; open a new one."),
    "room-full": Message("This room has all the visitors that it can take; try again later."),
    "server-full": Message("This server has no space for another room; try again later."),
    "unknown-token": Message("You no longer have a seat in this room."),
    "not-started": Message("The game has not begun."),
    "paused": Message("The round is over; wait for the next one."),
    "forbidden/not-host": Message("Only the host can do that."),
    "forbidden/not-seated": Message("You have no seat, so you can only watch."),
    "forbidden/time-out": Message("Only the timer or the host can end a player's turn."),
    "forbidden/removed": Message("The host removed you, and only the host can let you back in."),
    "stale/seated": Message("You already have a seat."),
    "stale/no-seat": Message("No seat has that name."),
    "stale/begun": Message("The game has already begun."),
    "stale/not-over": Message("The game is not over yet."),
    "stale/past-reveal": Message("You are already past that reveal."),
    "stale/moved-on": Message("The game moved on before that arrived."),
}


def refusal(reason: str) -> RefusedError:
    """Build the error for one of the room's own reasons. Its code is the part before any slash."""
    return RefusedError(reason.partition("/")[0], _REFUSALS[reason])


def error(narrator: Narrator, problem: RefusedError | hc.HuesCuesError) -> dict[str, object]:
    """Write an `error` message. A plugin's own words, which may hold a secret, are left out."""
    if isinstance(problem, RefusedError):
        text = narrator.text(problem.args[0])
        return {"type": "error", "code": problem.code, "message": text, "violations": []}
    reply, violations = hc.to_json(problem), getattr(problem, "violations", ())
    for written, violation in zip(reply["violations"], violations, strict=True):
        written["message"] = narrator.error(violation)
    is_stale = reply["code"] == "stale"  # The library names turns, which the page never shows.
    text = narrator.text(_REFUSALS["stale/moved-on"]) if is_stale else narrator.error(problem)
    return {**reply, "message": text}


def outlook(narrator: Narrator, saved: Saved) -> dict[str, object]:
    """Say why a game cannot start, or else what may surprise in it, and what its markers earn."""
    room, notices = saved.room, []
    try:
        game = room.state or saved.options.applied_to(room).start(seed=0).state
    except hc.HuesCuesError as error:
        return {"problem": narrator.error(error), "notice": None, "worth": None, "rescored": False}
    assert game is not None
    if any(seat.bot for seat in room.seats) and (warning := language_warning(game.settings)):
        notices.append(warning)
    if not game.settings.drop_in and any(v["name"] == "drop-in" for v in saved.options.variants):
        notices.append(Message("With these rules, no one can join once the game has begun."))
    worth = [hc.Points.of(game).worth(distance, len(game.present)) for distance in range(3)]
    notice = " ".join(map(narrator.text, notices)) or None
    rescored = any(hasattr(v, "huescues_score_round") for v in game.variants if v.name != "scoring")
    return {"problem": None, "notice": notice, "worth": worth, "rescored": rescored}


def past_round(narrator: Narrator, view: hc.View, number: int) -> dict[str, object]:
    """Explain a finished round, which holds no secret."""
    if not 1 <= number <= len(view.history):
        raise RefusedError("malformed", "No finished round has that number.")
    reveal = narrator.reveal(view.history[number - 1], view)
    outcome = " ".join(filter(None, [reveal.target, reveal.outcome]))
    awards = [{"player": player, "text": text} for player, text in reveal.awards.items()]
    return {"type": "round", "number": number, "outcome": outcome, "awards": awards}


def summary(narrator: Narrator, view: hc.View) -> dict[str, object]:
    """Sum up a finished game for the lobby."""
    scores = [{"player": player, "points": points} for player, points in view.scores.items()]
    return {"result": narrator.prompt(view), "standing": narrator.standings(view), "scores": scores}


def variant(narrator: Narrator, info: hc.VariantInfo) -> dict[str, object]:
    """Describe a house rule for the lobby's form."""
    options = [
        hc.to_json(option) | {"label": narrator.text(option.title or option.name)}
        for option in info.options
    ]
    title, summary = narrator.text(info.title or info.name), narrator.text(info.summary)
    return {**hc.to_json(info), "title": title, "summary": summary, "options": options}
