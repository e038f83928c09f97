"""What the terminal asks, and how it reads the reply."""

from __future__ import annotations

import attrs

import huescues as hc
from huescues.narration import Narrator

COMMANDS = ("find", "help", "join", "look", "quit", "rules", "status", "target", "undo")
ON_COLORS = hc.Message("/look H15 describes a square. /find COLOR says where a color lies.")
HELP = (
    hc.Message(
        "Type one line for each move: a number to choose that square of the card, a clue, a square "
        "such as H15 to guess, or an answer. An empty line skips a clue that is optional."
    ),
    hc.Message("/rules explains this game."),
    hc.Message("An optional move is listed as a command. To take it for another, add their name."),
    ON_COLORS,
    hc.Message("/status tells the round and the scores. /join NAME seats a late arrival."),
    hc.Message("/target shows the giver the target again. /undo takes back a move. /quit stops."),
)


def question(view: hc.View) -> hc.steps.Ask | None:
    """Find the question that a seat has to answer."""
    return next((q for q in view.questions if isinstance(q, hc.steps.Ask)), None)


def stake(view: hc.View, narrator: Narrator) -> str:
    """Say what a seat's question puts at stake. It is said once, and not with each prompt."""
    ask = question(view)
    return (ask and narrator.tell(ask, view)) or ""


def prompt(view: hc.View, narrator: Narrator) -> str:
    """Ask an awaited seat for its move, with the keys that the narrator does not know of."""
    ask = question(view)
    text = narrator.prompt(attrs.evolve(view, questions=(ask,) if ask else ()))
    text, hint = text.removesuffix(stake(view, narrator)).rstrip().removesuffix("."), None
    if view.phase is hc.Phase.CHOOSE and view.round == 1:
        hint = hc.Message("or /help")
    elif view.player and hc.SkipClue(view.player) in view.legal_actions:
        spoken = "empty" in view.settings.waived
        hint = (
            hc.Message("Enter; if you said one, type anything") if spoken else hc.Message("Enter")
        )
    if hint:
        text = hc.Message("{subject} ({detail})", subject=text, detail=hint)
    return hc.Message("{prompt}:", prompt=text)


def action(view: hc.View, line: str, narrator: Narrator) -> hc.Action:
    """Read a line as a move, in the narrator's words. For yes or no, an initial will do."""
    if ask := question(view):
        labels = zip(narrator.options(ask, view), ask.options, strict=True)
        meant = [(label, option) for label, option in labels if label[:1].lower() == line.lower()]
        if len(meant) == 1 and isinstance(meant[0][1], bool):
            line = meant[0][0]
    return narrator.read(view, line)
