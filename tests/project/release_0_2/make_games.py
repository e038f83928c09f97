"""Made `games.jsonl.xz`, the games that release 0.2 saved, each with digests of what it showed.

It must be run at commit 2460139, which is that release. The file is never made again: this script
is kept only to show what is in it.
"""

import contextlib
import itertools
import json
import lzma
from pathlib import Path

from program import NAMES, EverySeat, EveryStep, attempt, chooser, whole

import huescues as hc

EXTRAS = (
    "abandon best-marker blind board:rows=4,columns=5 challenge dealt double-down drop-in "
    "free-pick handicap:players=Ben kids language:codes=en+fr move passes passes:count=1 "
    "quizmaster:rounds=4 race:points=15 redraw scoring:exact=5,giver_edge=1 shared-squares "
    "simultaneous spoken strict taboo:words=moss teams themes tie-breaks:limit=1 underdog wager "
    "words:first=2"
)


def count(state, kind):
    return sum(isinstance(event, kind) for event in state.events)


def just(state, kind):
    """Whether the last move logged such an event."""
    return count(state, kind) > count(hc.undo(state), kind)


def over(state):
    return not state.awaiting


def midway(state):
    return state.round > 2 and state.markers


def asking(state):
    return state.phase == "answer" and state.answers[state.plan[0].name]


def offering(state):
    questions = [q for player in state.present for q in hc.view(state, player).questions]
    return any(isinstance(q, hc.steps.Offer) for q in questions)


def voted(state):
    return "strike" in state.answers and state.phase == "first_guess"


def struck(state):
    return just(state, hc.ClueStruck)


def tied(state):
    return state.tied and state.markers


def returner(state):
    """Whether someone has left and come back."""
    return {e.player for e in state.events if isinstance(e, hc.PlayerLeft)} - {*state.left}


def newcomer(state):
    """Whether someone who joined has played a round."""
    return any({*round.present} - {*NAMES} for round in state.history)


def finalist_left(state):
    """Whether one of the last two has just left, with enough people there to go on."""
    before = hc.undo(state)
    finalists = {before.giver, *before.guessers}
    alone = len(finalists) == 2 and not before.tied and len(before.present) > 3
    return alone and finalists & {*state.left}


def huge_score(state):
    return max(state.scores.values()) > 2**53


# How many games, their variants, and the conditions that all hold when one is saved.
KNOCKOUT = ["knockout", "drop-in"]
CASES = {
    "finished": (2, ["length"], over),
    "finished blind": (2, ["blind", "challenge", "wager", "length"], over),
    "finished after a tie-break": (1, ["length"], over, lambda s: s.history[-1].tie_break),
    "finished with a huge score": (1, ["scoring:exact=9007199254740993"], over, huge_score),
    "finished under a quizmaster": (1, ["quizmaster:rounds=3", "drop-in"], over, newcomer),
    "in teams with a newcomer": (2, ["teams", "drop-in"], midway, newcomer),
    "in a question": (3, ["wager"], asking),
    "with an offer open": (3, ["double-down", "redraw"], offering),
    "after a vote with an offer open": (1, ["challenge", "double-down"], voted, offering),
    "after a struck clue": (3, ["challenge"], struck),
    "in a tie-break": (3, ["length"], tied),
    "coop finished": (1, ["coop", "length"], over),
    "coop with a goal in a vote": (2, ["coop:goal=30", "drop-in", "challenge"], asking),
    "coop with passes": (2, ["coop", "passes:count=1"], midway),
    "coop with passes finished": (2, ["coop", "passes", "length"], over),
    "coop with move": (2, ["coop", "move"], midway),
    "coop with move finished": (2, ["coop", "move", "length"], over),
    "coop with passes and move": (1, ["coop", "passes:count=4", "move", "length"], midway),
    "knockout finished": (2, ["knockout"], over, lambda s: not s.left),
    "knockout with a leaver": (1, ["knockout"], midway, lambda s: s.left),
    "knockout with a returner": (3, KNOCKOUT, midway, returner, lambda s: s.round > 4),
    "knockout with a newcomer": (2, KNOCKOUT, midway, newcomer),
    "knockout with both finished": (3, KNOCKOUT, over, returner, newcomer),
    "knockout as someone joins": (2, KNOCKOUT, midway, lambda s: just(s, hc.PlayerJoined)),
    "knockout as a finalist leaves": (3, KNOCKOUT, finalist_left),
    "plugins finished": (2, [EveryStep(), EverySeat(), "length"], over),
    "plugins in a question": (1, [EveryStep(), EverySeat(), "drop-in"], asking),
    "plugins after a struck clue": (1, [EveryStep(bonus=2)], struck),
}


def games(case, variants, conditions):
    """Play with random further variants, and give the games that come to meet the conditions."""
    for number in itertools.count():
        pick = chooser(seed := f"{case} {number}")
        players = NAMES[: pick((3, 4, 4, 5))]
        mix = [*variants, *(pick(EXTRAS.split()) for _ in range(pick((1, 2, 3, 4))))]
        try:
            state = hc.new_game(players, seed=seed, first=pick(players), variants=mix)
        except hc.SetupError:
            continue
        while state.awaiting and len(state.events) < 500:
            with contextlib.suppress(hc.IllegalActionError):
                state = hc.apply(state, attempt(state, pick, comings_and_goings=True))
            if state.round > 1 and all(condition(state) for condition in conditions):
                yield state
                break


def main():
    with lzma.open(Path(__file__).with_name("games.jsonl.xz"), "xt", encoding="ascii") as file:
        for case, (wanted, variants, *conditions) in CASES.items():
            found = itertools.islice(games(case, variants, conditions), wanted)
            for number, state in enumerate(found, 1):
                game = {
                    "name": f"{case} {number}",
                    "plugins": case.startswith("plugins"),
                    "finished": over(state),
                    "digests": whole(state),
                    "record": hc.dumps(state),
                }
                print(json.dumps(game), file=file)


if __name__ == "__main__":
    main()
