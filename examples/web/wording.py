"""The room's own sentences, and a narrator for each language. `locale/` translates them."""

import re
from pathlib import Path

import huescues as hc
from huescues import Message
from huescues.bots import LexiconBot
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
    "paused": Message("The round is over; wait for the next one."),
    "forbidden/not-host": Message("Only the host can do that."),
    "forbidden/not-seated": Message("You have no seat, so you can only watch."),
    "forbidden/time-out": Message("Only the timer or the host can end a player's turn."),
    "stale/seated": Message("You already have a seat."),
    "stale/no-seat": Message("No seat has that name."),
    "stale/begun": Message("The game has already begun."),
    "stale/not-over": Message("The game is not over yet."),
    "stale/past-reveal": Message("You are already past that reveal."),
    "setup-error/table-full": Message("Every seat is taken. You can stay and watch."),
}


def refusal(reason: str) -> RefusedError:
    """Build the error for one of the room's own reasons. Its code is the part before any slash."""
    return RefusedError(reason.partition("/")[0], _REFUSALS[reason])


def error(narrator: Narrator, problem: RefusedError | hc.HuesCuesError) -> dict[str, object]:
    """Write an `error` message. A plugin's own words, which may hold a secret, are left out."""
    if isinstance(problem, RefusedError):
        text = narrator.text(problem.args[0])
        return {"type": "error", "code": problem.code, "message": text, "violations": []}
    reply = hc.to_json(problem)
    for written, violation in zip(
        reply["violations"], getattr(problem, "violations", ()), strict=True
    ):
        written["message"] = narrator.error(violation)
    if reply["code"] == "stale":  # The library names turn numbers, which the page never shows.
        return {
            **reply,
            "message": narrator.text(Message("The game moved on before that arrived.")),
        }
    return {**reply, "message": narrator.error(problem)}


def event(narrator: Narrator, event: hc.Event, view: hc.View, *, by_host: bool) -> str | None:
    """Give a line for the log, or `None` for bookkeeping."""
    match event:
        case hc.TimedOut(player=player) if by_host:
            return narrator.text(Message("The host skipped {player}.", player=player))
        case hc.PlayerLeft(player=player) if by_host:
            return narrator.text(Message("The host removed {player} from the game.", player=player))
    return narrator.event(event, view)


def about_bots(settings: hc.Settings) -> str | None:
    """Warn if bots speak none of a game's languages. The library's catalogs have the sentence."""
    codes = settings.languages
    if any(re.split("[-_]", code.lower())[0] in LexiconBot.languages for code in codes):
        return None
    return Message(
        "The bots do not speak {codes}, so they give and understand clues in English.", codes=codes
    )


def variant(narrator: Narrator, info: hc.VariantInfo) -> dict[str, object]:
    """Describe a house rule for the lobby's form."""
    options = [
        hc.to_json(option) | {"label": narrator.variant(info.name, option.name)}
        for option in info.options
    ]
    title, summary = narrator.variant(info.name), narrator.text(info.summary)
    return {**hc.to_json(info), "title": title, "summary": summary, "options": options}
