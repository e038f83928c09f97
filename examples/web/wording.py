"""The room's own sentences, and a narrator for each language. `locale/` translates them."""

from pathlib import Path

import huescues as hc
from huescues import Message
from huescues.narration import Narrator
from messages import RefusedError

LOCALE = Path(__file__).with_name("locale")
NARRATORS = {code: Narrator(code, translations=LOCALE) for code in ("en", "es", "fr", "de", "pt")}

_REFUSALS = {
    "no-room": Message("There is no such room. The link is wrong, or the room was cleared."),
    "damaged-room": Message("This room's file is damaged; open a new one."),
    "room-full": Message("This room has all the visitors that it can take; try again later."),
    "server-full": Message("This server has no space for another room; try again later."),
    "unknown-token": Message("You no longer have a seat in this room."),
    "not-started": Message("The game has not begun."),
    "cannot-join/later": Message("This game cannot take them back. Let them in for the next one."),
    "forbidden/not-host": Message("Only the host can do that."),
    "forbidden/not-seated": Message("You have no seat, so you can only watch."),
    "forbidden/removed": Message("The host removed you, and only the host can let you back in."),
    "stale/seated": Message("You already have a seat."),
    "stale/no-seat": Message("No seat has that name."),
    "stale/begun": Message("The game has already begun."),
    "stale/not-over": Message("The game is not over yet."),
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
    return {**reply, "message": narrator.error(problem)}
