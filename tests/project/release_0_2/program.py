"""A program written against release 0.2, which prints a digest of all that it sees in each game.

It uses only that release's public API, reads only the fields and options that it had, and none of
the library's wording. `digests.txt` is what it printed there. Edit neither file. With a game's
number it prints what it saw in that game, so that two releases can be compared with diff.

It avoids three wrong results of 0.2: the default goal of `coop` with `passes` or `move`, options
with huge numbers, and `knockout` when anyone leaves or joins, and so its `min_players`.
"""

import hashlib
import json
import random
import sys
from collections.abc import Sequence

import attrs

import huescues as hc
from huescues import steps

NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus")
CLUES = ("moss", "sea foam", "red", "")
TYPED = ("", "/skip", "yes", "NO", "1", "2", "9", " b2 ", "Z9", "/challenge", "/Peek", "/redraw")
# The actions, events and steps, whose JSON has a `type`.
TAGGED = {
    "Choose": "player square turn",
    "GiveClue": "player text turn",
    "SkipClue": "player turn",
    "Guess": "player square turn",
    "Answer": "player question value turn",
    "TargetChosen": "player square",
    "ClueGiven": "player text",
    "ClueSkipped": "player",
    "Guessed": "player square",
    "Answered": "player question value secret",
    "TimedOut": "player",
    "PlayerLeft": "player",
    "PlayerJoined": "player",
    "RoundStarted": "number giver guessers tied",
    "CardDrawn": "player card",
    "Noted": "note",
    "Planned": "steps",
    "Asked": "name players text options secret",
    "Offered": "name players text",
    "Awarded": "award",
    "MarkerLifted": "player",
    "ClueStruck": "player text",
    "TurnStarted": "turn phase awaiting",
    "MarkersShown": "markers",
    "RoundEnded": "number scored target markers awards",
    "GameEnded": "winners",
    "ChooseTarget": "",
    "SayClue": "optional",
    "PlaceMarkers": "players",
    "Ask": "name players text options secret",
    "Offer": "name players text",
    "Redraw": "",
    "Lift": "player",
    "Strike": "",
    "End": "",
}
FIELDS = TAGGED | {
    "Marker": "player square",
    "Award": "player points reason",
    "Note": "key value visible_to keep",
    "Round": "number giver guessers present tie_break scored target clues markers awards",
    "Settings": "board min_players max_players laps max_tie_breaks card_size free_pick max_words "
    "max_clue_length languages waived simultaneous shared_squares blind drop_in",
}
OMITTED_FROM_JSON = {"keep": False, "turn": None}
SHARED = (
    "players present left phase awaiting turn round rounds_left tied giver guessers card target "
    "clues markers notes answers scores winners"
)
STATE_FIELDS = f"{SHARED} lap_left plan".split()
VIEW_FIELDS = f"{SHARED} player questions".split()
BUILT_IN_QUESTIONS = ("challenge", "strike", "double-down", "wager", "redraw")
OPTIONS = {
    "abandon": "rounds",
    "board": "rows columns",
    "coop": "goal",
    "every-step": "bonus",
    "handicap": "players points",
    "language": "codes",
    "length": "laps",
    "passes": "count",
    "quizmaster": "rounds",
    "race": "points equal_turns",
    "scoring": "exact frame edge giver giver_edge",
    "taboo": "words",
    "teams": "count",
    "tie-breaks": "limit",
    "wager": "most",
    "words": "first second",
}


def old(value, data=..., *, wording=False):
    """Give a value's JSON, without the fields that later releases added.

    Without `wording`, it tells of a built-in question's text only whether it is hidden.
    """
    data = hc.to_json(value) if data is ... else data
    if isinstance(data, list) and isinstance(value, Sequence):
        return [old(*pair, wording=wording) for pair in zip(value, data, strict=True)]
    if (kind := type(value).__name__) not in FIELDS:
        return data
    data = OMITTED_FROM_JSON | data
    found = {f: old(getattr(value, f), data[f], wording=wording) for f in FIELDS[kind].split()}
    if not wording and found.get("name") in BUILT_IN_QUESTIONS:
        found["text"] = found["text"] is not None
    return [data["type"] if kind in TAGGED else kind, *found.values()]


def old_variants(game):
    """List the variants of a state or a view, without the options that later releases added."""
    found = []
    for variant in game.variants:
        given = variant.options if isinstance(variant, hc.VariantSpec) else attrs.asdict(variant)
        found.append([variant.name, *(given[key] for key in OPTIONS.get(variant.name, "").split())])
    return found


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def summary(state):
    return [old(getattr(state, field)) for field in STATE_FIELDS] + old(state.history[-1:])


def compact(view):
    """Describe a view by its compact JSON."""
    data = hc.to_json(view, compact=True)
    squares, others, legal = data["legal_squares"], data["other_actions"], view.legal_actions
    return [
        *(old(getattr(view, field), data[field]) for field in VIEW_FIELDS),
        data["history_length"],
        data["last_round"] and old(view.history[-1], data["last_round"]),
        squares and [squares["action"], squares["among"], squares["taken"]],
        old(legal[len(legal) - len(others) :], others),
        len(legal),
    ]


def whole(state):
    """Digest all that an opened game shows. Its record holds the wording, so that counts too."""

    def fields(subject, names):
        values = [getattr(subject, name) for name in (*names, "history", "settings")]
        return [old(values, wording=True), old_variants(subject)]

    views = [hc.view(state, seat) for seat in (*state.players, None)]
    heard = [hc.visible_events(state, seat) for seat in (state.players[0], None)]
    return {
        "events": digest(old(state.events, wording=True)),
        "state": digest(fields(state, STATE_FIELDS)),
        "views": digest([fields(view, [*VIEW_FIELDS, "legal_actions"]) for view in views]),
        "visible events": digest(old(heard, wording=True)),
    }


def chooser(seed):
    """Give a function that picks an item, in the same way on every Python."""
    rng = random.Random(seed)
    return lambda items: items[int(rng.random() * len(items))]


def shown(state, *more):
    """Digest what a hook was shown."""
    return digest([summary(state), len(state.events), old(state.events[-1]), *more])


@attrs.frozen
class EveryStep:
    """Each answer depends on what the hook was shown, so a change to that changes the game."""

    name = "every-step"
    bonus: int = 1

    @hc.hookimpl
    def huescues_plan_round(self, state, random):
        seen = shown(state, random.random())
        pick, giver, guessers = chooser(seen), state.giver, state.guessers
        mood = steps.Ask("mood", state.present[::2], text="Well?", options=("calm", 1, True))
        vote = steps.Ask("vote", guessers, text="Again?", options=(False, True), secret=True)
        return [
            hc.Note("plan", seen, visible_to=giver, keep=pick((False, True))),
            steps.Offer("swap", giver, text="Swap"),
            *pick([[], [mood], [steps.Redraw()]]),
            steps.ChooseTarget(),
            hc.Award(pick(state.players), self.bonus, "luck"),
            steps.SayClue(optional=pick((False, False, True))),
            *(steps.Offer("peek", players, text="Peek") for players in (guessers[:1], guessers)),
            steps.PlaceMarkers(pick([guessers, guessers[1:], guessers[::-1]])),
            *pick([[], [vote], [steps.Offer("peek", state.players, text="Peek again"), vote]]),
            *pick([[], [steps.SayClue(optional=True), steps.PlaceMarkers(guessers)]]),
            hc.Award(giver, -1, "toll"),
        ]

    @hc.hookimpl
    def huescues_after_step(self, step, state, random):
        seen = shown(state, old(step), random.random())
        pick = chooser(seen)
        dare = steps.Ask("dare", pick(state.players), text="How much?", options=(0, 2), secret=True)
        match step:
            case steps.Offer(name="swap"):
                choices = [[steps.Redraw()], [dare, steps.Redraw()]]
            case steps.Offer(name="peek", players=[taker]):
                memory = hc.Note("peeked", (taker, str(state.target)), taker, keep=True)
                extra = steps.PlaceMarkers(() if taker == state.giver else taker)
                choices = [[memory], [memory, dare], [extra], [steps.Lift(taker)], [steps.End()]]
            case steps.Ask(name="dare"):
                choices = [[hc.Award(*pair, "dare") for pair in state.answers["dare"].items()]]
            case steps.Ask(name="vote") if state.clues and any(state.answers["vote"].values()):
                choices = [[], [steps.Strike()]]
            case steps.PlaceMarkers():
                choices = [[], [], [dare], [steps.Lift(pick(state.players))]]
            case _:
                choices = [[]]
        return [hc.Note("heard", seen, visible_to=(), keep=True), *pick(choices)]


@attrs.frozen
class EverySeat:
    """Likewise for who plays and who gives. It also adds to the other variants' steps."""

    name = "every-seat"

    @hc.hookimpl
    def huescues_sit_out(self, state):
        pick = chooser(shown(state))
        return [player for player in state.present if pick(range(4)) == 0]

    @hc.hookimpl
    def huescues_next_giver(self, candidates, state):
        return chooser(shown(state, candidates))([*candidates, None])

    @hc.hookimpl
    def huescues_winners(self, candidates, state):
        """Bring about a tie-break, so that the other hooks are seen in one."""
        return None if state.history[-1].tie_break else candidates[-2:]

    @hc.hookimpl(wrapper=True)
    def huescues_plan_round(self, state):
        plan = yield
        return [hc.Note("wrapped", shown(state, old(plan))), *plan]

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.Ask | steps.Offer):
            seen = shown(state, old(step))
            return [hc.Award(state.giver, 1, seen), steps.Lift(chooser(seen)(state.players))]

    @hc.hookimpl
    def huescues_score_round(self, round, state):
        def rook(one, other):
            return abs(one.row - other.row) + abs(one.column - other.column)

        points = hc.Points(exact=4, giver_edge=hc.Points.of(state).edge)
        return [*points.awards(round, distance=rook), hc.Award(round.giver, 0, shown(state))]


class Listener:
    def __init__(self, seen):
        self.seen = seen

    @hc.hookimpl
    def huescues_event(self, event, view):
        self.seen.append([view.player, view.turn, old(event)])

    @hc.hookimpl
    def huescues_reset(self, view):
        self.seen.append(compact(view))


MIXES = [
    ["challenge", "double-down", "wager", "redraw", "length"],
    ["passes", "move", "underdog", "length", "scoring:exact=5,giver=3,giver_edge=1"],
    ["drop-in", "teams", "handicap:players=Ben+Cy,points=2", "length"],
    ["knockout", "passes:count=1", "handicap:players=Ana"],
    ["quizmaster:rounds=3", "drop-in", "blind", "wager:most=3", "challenge"],
    ["coop", "length", "redraw", "simultaneous"],
    ["coop:goal=20", "drop-in", "passes:count=4", "move", "blind", "length"],
    ["abandon:rounds=1", "passes:count=1", "race:points=30"],
    ["abandon", "race:points=9,equal_turns=true", "drop-in", "double-down", "best-marker"],
    ["board:rows=2,columns=4", "free-pick", "passes", "challenge", "length", "tie-breaks:limit=2"],
    [EveryStep(), "length"],
    [EverySeat(), "drop-in", "wager", "length", "passes:count=1"],
    [EveryStep(bonus=3), EverySeat(), "blind", "drop-in", "length"],
    ["challenge", EverySeat(), EveryStep(), "move", "underdog", "race:points=10"],
]


def legal_move(state, pick):
    """Take an offer now and then, and otherwise move for an awaited player."""
    if pick(range(3)) == 0:
        view = hc.view(state, pick(state.present))
        if offers := [offer for offer in view.questions if isinstance(offer, steps.Offer)]:
            return hc.Answer(view.player, pick(offers).name)
    player = pick(state.awaiting)
    legal = hc.legal_actions(state, player)
    if state.phase == "choose":
        return hc.Choose(player, pick(state.card))
    if state.phase == "answer":
        return pick(legal)
    if state.phase in ("first_clue", "second_clue"):
        if hc.SkipClue(player) in legal and pick(range(4)) == 0:
            return hc.SkipClue(player)
        letters = "".join("bdkmtfgpvz"[int(digit)] for digit in f"{state.turn:03}")
        return hc.GiveClue(player, f"{letters}ova")
    reach, target = pick((1, 2, 3)), state.target
    row, column = (at + pick(range(-reach, reach + 1)) for at in (target.row, target.column))
    guess = hc.Guess(player, hc.Square(row, column), turn=state.turn)
    return guess if guess in legal else pick(legal)


def attempt(state, pick, comings_and_goings):
    """Make an action that is legal more often than not."""
    player, anyone, roll = pick(state.awaiting), pick(state.players), pick(range(100))
    if roll < 7 and comings_and_goings:
        if roll < 3 and len(state.present) + pick(range(2)) > 3:
            return hc.Leave(anyone)
        return hc.Join(pick([*state.left, *state.left, anyone, "Hal", "Ivy"]))
    if 7 <= roll < 12:
        return hc.TimeOut(player, turn=state.turn - pick((0, 0, 1)))
    if 12 <= roll < 20:
        name = pick((player, player, anyone, "Zed"))
        question = pick([*state.answers, "peek", "challenge"])
        answer = hc.Answer(name, question, pick((True, 1, "calm", 7)))
        slips = [hc.SkipClue(name), hc.Choose(name, "B2"), hc.Guess(name, "Z9"), answer, answer]
        return pick([*slips, hc.GiveClue(name, pick(CLUES))])
    return legal_move(state, pick)


def play(number):
    """Play one game, and list what was seen."""
    pick, variants = chooser(number), MIXES[number % len(MIXES)]
    players = NAMES[: pick((3, 4, 4, 5))]
    table = hc.Table(hc.new_game(players, seed=number, first=pick(players), variants=variants))
    seen = []
    start = table.attach(Listener(seen), players[1])
    unpinned = {"min_players": 3} if "knockout" in variants else {}
    seen += [old(attrs.evolve(start.settings, **unpinned)), old_variants(start)]
    seen.append([hc.Points.of(start).worth(far, len(players)) for far in range(4)])
    while (state := table.state).awaiting:
        roll, view = pick(range(40)), hc.view(state, pick((*state.players, None)))
        seen += [summary(state), compact(view)]
        try:
            if roll == 0:
                table.undo()
            elif roll < 8:
                typist = hc.view(state, pick(state.awaiting)) if roll < 6 else view
                seen.append(old(action := hc.action_from_text(typist, pick(TYPED))))
                if not isinstance(action, hc.GiveClue):
                    table.submit(action)
            else:
                table.submit(attempt(state, pick, "knockout" not in variants))
        except hc.IllegalActionError as error:
            seen.append([error.code, [violation.code for violation in error.violations]])
    seen += [summary(state), *old(state.events)]
    seen += [old(hc.Points.of(state).awards(r)) for r in state.history if r.scored]
    seen.append(hc.loads(hc.dumps(state), verify=True, variants=[EveryStep, EverySeat]) == state)
    return seen


def main():
    if sys.argv[1:]:
        print(*map(json.dumps, play(int(sys.argv[1]))), sep="\n")
        return
    for number in range(3 * len(MIXES)):
        seen = play(number)
        print(number, len(seen), digest(seen))


if __name__ == "__main__":
    main()
