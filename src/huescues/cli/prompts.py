"""What the terminal asks, and how it reads the reply."""

from __future__ import annotations

import attrs

import huescues as hc
from huescues.narration import Narrator

COMMANDS = ("find", "help", "join", "look", "quit", "status", "target", "undo")
HELP = (
    hc.Message(
        "Type one line for each move: a number to choose that square of the card, a clue, a square "
        "such as H15 to guess, or an answer. An empty line skips a clue that is optional."
    ),
    hc.Message("A clue names no basic color and no place on the board, and is not a repeat."),
    hc.Message("An optional move is listed as a command. To take it for another, add their name."),
    hc.Message("/look H15 describes a square. /find COLOR says where a color lies."),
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
    text = narrator.prompt(attrs.evolve(view, questions=(ask,) if ask else ())).removesuffix(".")
    text, hint = text.removeprefix(stake(view, narrator)).lstrip(), None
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
    """Read a line as a move. An option may be typed as the prompt words it, or as it is."""
    ask = question(view)
    if ask and view.player:
        labels = dict(zip(narrator.options(ask, view), ask.options, strict=True))
        typed = hc.clue_words(line)
        # Accents are forgiven and a bool's initial will do, but a number keeps its sign.
        alike = [
            option
            for label, option in labels.items()
            if (typed and type(option) is not int and typed == hc.clue_words(label))
            or (type(option) is bool and line.lower() == label[0])
        ]
        if line in labels or len(alike) == 1:
            value = labels[line] if line in labels else alike[0]
            return hc.Answer(view.player, ask.name, value, turn=view.turn)
    return hc.action_from_text(view, line)
