"""Makes legal moves out of a source of numbers. Zeros make the simplest game."""

from __future__ import annotations

import functools
import itertools

import attrs

import huescues as hc

from .chance import Pick, first
from .clues import CLUE_PHASES, Texts, legal_clue

MAX_ROUNDS = 300
"""How many rounds beyond its set length a game may take before it counts as endless."""

GUESS_PHASES = (hc.Phase.FIRST_GUESS, hc.Phase.SECOND_GUESS)

_REACHES = (1, 2, 2, 4)
# Level scores would keep an open-ended game from ending.
_LEVELLED_ROUNDS = 12
_ROUNDS_WITHOUT_A_CLUE = 4


@attrs.frozen
class Style:
    """How a game is played, so that states which chance would seldom reach come up often.

    Attributes:
        calm: With disruptions, of so many moves one is a leave, three are joins if anyone can
            join, and four are time-outs. At least 10.
        offers: An open offer is taken at one in so many moves. At least 2.
        unanimous: Whether players give the answer that the first of them gave.
        leaders: How many players the guesses try to keep level in the lead, if any.
    """

    calm: int = 60
    offers: int = 5
    unanimous: bool = False
    leaders: int = 0


PLAIN = Style()
TIES = (Style(calm=16, leaders=2), Style(calm=16, leaders=100), Style(calm=16, leaders=3))
STYLES = (
    PLAIN,
    TIES[0],
    Style(calm=20),
    Style(offers=2, unanimous=True),
    TIES[1],
    Style(calm=200, offers=20),
    TIES[2],
)


def move(
    state: hc.State,
    pick: Pick,
    texts: Texts = None,
    style: Style = PLAIN,
    *,
    disruptions: bool = False,
    every_clue: bool = False,
) -> hc.Action:
    """Make a legal action for a game that is not over.

    Args:
        state: The game.
        pick: Decides all that is left to chance.
        texts: The clues to choose from.
        style: What to steer the game to.
        disruptions: Whether players may time out, leave and join.
        every_clue: Whether the giver gives the optional clues too.
    """
    # Hypothesis favors the ends of a range, so the rare cases sit in the middle of it.
    upset = None
    if disruptions and (state.tied or not style.leaders):
        upset = pick(style.calm) - style.calm // 2
    if upset == 0:
        return hc.Leave(state.present[pick(len(state.present))])
    if upset in (-3, -2, -1) and (names := arrivals(state)):
        return hc.Join(names[pick(len(names))])
    if (offers := open_offers(state)) and pick(style.offers) == style.offers // 2:
        return offers[pick(len(offers))]
    player = state.awaiting[pick(len(state.awaiting))]
    if upset in (1, 2, 3, 4):
        return hc.TimeOut(player)
    if state.phase in GUESS_PHASES:
        return _guess(state, player, pick, style)
    if state.phase in CLUE_PHASES:
        return _clue(state, player, pick, texts, every_clue, style)
    legal = hc.legal_actions(state, player)
    if style.unanimous and isinstance(question := state.plan[0], hc.steps.Ask):
        for value in state.answers[question.name].values():
            return hc.Answer(player, question.name, value)
    return legal[pick(len(legal))]


def arrivals(state: hc.State) -> tuple[str, ...]:
    """List who could join: the leavers, and a newcomer if there is a seat."""
    if not state.settings.drop_in or state.tied:
        return ()
    if len(state.players) >= state.settings.max_players:
        return state.left
    names = (f"Late {number}" for number in itertools.count(1))
    return (*state.left, next(name for name in names if name not in state.players))


def open_offers(state: hc.State) -> list[hc.Answer]:
    """List the ways to take an offer, but for those of players who have a question to answer."""
    if not state.variants:
        return []
    asked = state.awaiting if state.phase in (hc.Phase.ANSWER, hc.Phase.PAUSE) else ()
    offers = []
    for player in state.present:
        if player not in asked:
            for action in reversed(hc.legal_actions(state, player)):
                if not isinstance(action, hc.Answer):
                    break
                offers.append(action)
    return offers


def is_endless(state: hc.State) -> bool:
    """Whether a game has gone on for too long after its set length."""
    scheduled = (state.settings.laps or 0) * len(state.players)
    return state.round > scheduled + MAX_ROUNDS


def is_out_of_clues(state: hc.State, texts: Texts) -> bool:
    """Whether a game that only points can end has had no clue for a while, and finds none now."""
    if state.phase is not hc.Phase.FIRST_CLUE or not (state.tied or state.rounds_left is None):
        return False
    latest = state.history[-_ROUNDS_WITHOUT_A_CLUE:]
    if len(latest) < _ROUNDS_WITHOUT_A_CLUE or any(round.clues for round in latest):
        return False
    return legal_clue(state, first, texts) is None


def _clue(
    state: hc.State, player: str, pick: Pick, texts: Texts, every_clue: bool, style: Style
) -> hc.Action:
    skip = hc.SkipClue(player)
    may_skip = skip in hc.legal_actions(state, player)
    # A game that is steered to a tie skips more, to get there sooner.
    if may_skip and not every_clue and pick(3) < (2 if style.leaders else 1):
        return skip
    text = legal_clue(state, pick, texts, player=player, quick=may_skip and not every_clue)
    if text is not None:
        return hc.GiveClue(player, text)
    return skip if may_skip else hc.TimeOut(player)


def _guess(state: hc.State, player: str, pick: Pick, style: Style) -> hc.Action:
    """Guess near the target four times in five, since a guess at random hardly ever scores.

    Until there is a target, the first marker stands in for it.
    """
    legal, offsets = hc.legal_actions(state, player), []
    aim_at = state.target or next((marker.square for marker in state.markers), None)
    if aim_at is None:
        return legal[pick(len(legal))]
    if state.target and _keeps_level(state, style):
        distance = _levelling_distance(state, player, style.leaders)
        offsets = _offsets(distance, distance)
    elif (aim := pick(len(_REACHES) + 1)) < len(_REACHES):
        offsets = _offsets(0, _REACHES[aim])
    start = pick(len(offsets)) if offsets else 0
    for down, across in offsets[start:] + offsets[:start]:
        square = hc.Square(aim_at.row + down, aim_at.column + across)
        if square in state.settings.board and (guess := hc.Guess(player, square)) in legal:
            return guess
    return legal[pick(len(legal))]


def _keeps_level(state: hc.State, style: Style) -> bool:
    if state.tied:  # A tie of three or more goes to a second tie-break.
        return style.leaders > 2 and not state.history[-1].tie_break
    return style.leaders > 0 and (state.rounds_left is not None or state.round <= _LEVELLED_ROUNDS)


def _levelling_distance(state: hc.State, player: str, leaders: int) -> int:
    """Score while too few share the lead, and miss otherwise, going by the printed points."""
    assert state.target is not None
    scores = {name: state.scores[name] for name in state.present}
    for marker in state.markers:
        scores[marker.player] += max(3 - marker.square.distance(state.target), 0)
    best = max(scores.values())
    behind, level = best - scores[player], list(scores.values()).count(best)
    if behind and level < leaders:
        # A marker in the frame scores for the giver too.
        return 0 if behind >= 3 and scores[state.giver] + 2 < best else 2
    return 2 if level == len(scores) > leaders and not best else 4


@functools.cache
def _offsets(nearest: int, farthest: int) -> list[tuple[int, int]]:
    """List the steps from the target to the squares at these distances, nearest first."""
    span = range(-farthest, farthest + 1)
    steps = sorted(itertools.product(span, span), key=lambda step: max(map(abs, step)))
    return [step for step in steps if max(map(abs, step)) >= nearest]
