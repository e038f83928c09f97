"""The hooks that variants, plugin modules and frontends implement.

An implementation is marked with `@huescues.hookimpl`, and takes only the arguments that it needs.
`None` always means no answer.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pluggy

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from random import Random

    from .._model.actions import Action, Answer
    from .._model.board import Board
    from .._model.events import Event
    from .._model.language import Language
    from .._model.settings import Settings, SettingsChanges
    from .._model.state import State
    from .._model.steps import Ask, Offer, Step
    from .._model.values import Award, Clue, Note, Round
    from .._model.view import View
    from ..errors import Violation

hookimpl = pluggy.HookimplMarker("huescues")
"""Marks a method or function as the implementation of a hook."""


def huescues_settings(players: tuple[str, ...], board: Board) -> SettingsChanges | None:
    """Change settings when a game is set up. `board` is the given one, or else the standard one.

    The last named variant wins a field, but `waived` adds up, and `laps=None` yields to another
    house rule's number.
    """


def huescues_check_setup(
    players: tuple[str, ...], settings: Settings, variants: tuple[Any, ...]
) -> Iterable[str] | None:
    """Give reasons why this game cannot be played. Any reason is a `SetupError`."""


def huescues_start_round(state: State, random: Random) -> Iterable[Note] | None:
    """Attach notes to a round once its card is drawn. All are recorded.

    `random` is this variant's own for this round, drawn from the game's seed.
    """


def huescues_plan_round(state: State, random: Random) -> Iterable[Step] | None:
    """Give a round's steps, once its notes are attached. The last named variant that answers wins.

    `random` is this variant's own for this call, drawn from the game's seed.
    """


def huescues_after_step(step: Step, state: State, random: Random) -> Iterable[Step] | None:
    """Give steps to do next, when a waiting step is done or an offer is taken.

    All are done, in the order named. But if some answers hold `End` or `Strike`, the first of
    those is used, and of the others only the awards and notes, which come first.
    """


def huescues_check_clue(clue: Clue, state: State) -> Iterable[Violation] | None:
    """Give reasons to refuse a clue. All are collected, in the order named."""


def huescues_score_round(round: Round, state: State) -> Iterable[Award] | None:
    """Score a round. The last named variant that answers wins.

    `state` is from before these awards. It is not asked for an unscored round. Awards to
    leavers and to a tie-break's neutral giver are dropped.
    """


def huescues_game_over(state: State) -> bool | None:
    """End the game. It ends if any variant says so.

    It is asked after each round's awards, never in a tie-break. That round is `state.history[-1]`.
    """


def huescues_sit_out(state: State) -> Iterable[str] | None:
    """Name players who neither give nor guess in the next round, and whose turn is skipped.

    All are collected, and ignored if fewer than two would play. It is not asked for round 1, nor
    for a tie-break.
    """


def huescues_next_giver(candidates: tuple[str, ...], state: State) -> str | None:
    """Pick the next round's giver. The last named variant that answers wins.

    The candidates go clockwise from the seat whose turn it is; in a tie-break, R20 limits them. It
    is not asked for round 1.
    """


def huescues_winners(candidates: tuple[str, ...], state: State) -> Iterable[str] | None:
    """Pick some of the candidates, perhaps none. The last named variant that answers wins.

    The candidates are those present who have played a round, or in a tie-break the tied. Several
    winners play a tie-break, up to `max_tie_breaks`.
    """


def huescues_sides(view: View) -> Iterable[Iterable[str]] | None:
    """Group those who win together, each seat once. The last named variant that answers wins."""


def huescues_standings(view: View) -> Iterable[str] | None:
    """Give lines for this seat's scoreboard. All are shown, in the order named.

    Those whom a line names are not also listed as sitting out. A `Message` names only its `player`
    and its `players`.
    """


def huescues_brief(view: View) -> Iterable[str] | None:
    """Give lines on what this seat should know now: its role, who hears it, and what counts.

    All are shown, in the order named.
    """


def huescues_recap(round: Round, view: View) -> Iterable[str] | None:
    """Give lines on how a finished round came out. All are shown, in the order named.

    The view may be later than the round, so use only its fixed parts.
    """


def huescues_explain(
    topic: str, settings: Settings, players: tuple[str, ...], variants: tuple[Any, ...]
) -> Iterable[str] | None:
    """Give the rules on one topic, as sentences for a newcomer; `[]` drops the topic.

    The topics are `round`, `clues`, `markers`, `giver`, `end` and `winners`. The last named variant
    that answers replaces the text, and a wrapper adds to it.
    """


def huescues_why_over(view: View) -> str | None:
    """Say why this variant ended the game, if it did. The last named variant that answers wins.

    It is asked if too few players, a tie-break or the last lap is not the reason.
    """


def huescues_tell(subject: Event | Award | Ask | Offer | Answer | Note, view: View) -> str | None:
    """Word something for this seat; `""` says nothing. The last named variant that answers wins.

    For an event give its sentence, and for an `Award` its phrase with the points. For an open `Ask`
    or `Offer` say what is at stake, for an `Answer` label that option, and for a `Note` give its
    line on the scoreboard. The view may be later than the subject, so use only its fixed parts.
    """


def huescues_advise(
    view: View, choices: Iterator[Action], confidence: float, random: Random
) -> Iterable[Action] | None:
    """Give actions for a bot, best first: filter its `choices`, reorder them, or put others first.

    Each variant gets what the one named before it gave. `confidence` is from 0 to 1, and above 0.5
    is sure. `random` is the same for one seat, round and clues.
    """


def huescues_variants() -> Iterable[type] | None:
    """Offer variant classes, so that games can name them."""


def huescues_languages() -> Iterable[Language] | None:
    """Offer languages for the referee: from a module to any game, from a variant to its own."""


def huescues_frontends() -> Iterable[type] | None:
    """Offer frontend classes, each with a `name`, so that a table can attach them by it."""


def huescues_event(event: Event, view: View) -> None:
    """Hear of an event, redacted for this frontend's seat, with the view after the whole move."""


def huescues_reset(view: View) -> None:
    """Hear that a move was undone, with the view that now holds."""


def huescues_room_changed(key: str, before: Any, after: Any) -> None:
    """Hear of a change that a store's `update` or `tick` has committed.

    Both rooms hold every secret. Calls from several threads may be out of order.
    """


SPEAKING_HOOKS = (
    huescues_sides,
    huescues_standings,
    huescues_brief,
    huescues_recap,
    huescues_explain,
    huescues_why_over,
    huescues_tell,
    huescues_advise,
)
VARIANT_HOOKS = (
    huescues_settings,
    huescues_check_setup,
    huescues_start_round,
    huescues_plan_round,
    huescues_after_step,
    huescues_check_clue,
    huescues_score_round,
    huescues_game_over,
    huescues_sit_out,
    huescues_next_giver,
    huescues_winners,
    *SPEAKING_HOOKS,
    huescues_languages,
)
MODULE_HOOKS = (huescues_variants, huescues_languages, huescues_frontends)
FRONTEND_HOOKS = (huescues_event, huescues_reset, huescues_room_changed)

ONE_ANSWER = frozenset(
    {
        huescues_plan_round,
        huescues_score_round,
        huescues_next_giver,
        huescues_winners,
        huescues_sides,
        huescues_explain,
        huescues_why_over,
        huescues_tell,
    }
)
"""These stop at the first variant that answers. The others collect every answer."""
