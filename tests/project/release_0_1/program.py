"""A program written against release 0.1, which prints a digest of all that it sees in each game.

It uses only that release's public API, and reads only the fields that it had. `digests.txt` is
what it printed there. Edit neither file. With a game's number it prints what it saw in that game,
so that two releases can be compared with diff.
"""

import hashlib
import itertools
import json
import random
import sys
import tempfile
from pathlib import Path

import attrs

import huescues as hc

NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus")
MIXES = [
    [],
    ["blind", "themes"],
    ["simultaneous", "length", "best-marker"],
    ["race:points=12,equal_turns=true", "shared-squares"],
    ["teams", "scoring:exact=5,giver=3,giver_edge=1"],
    ["coop", "board", "dealt"],
    ["free-pick", "tie-breaks:limit=1", "length", "kids"],
    ["strict", "words:first=2,second=3", "taboo:words=moss+sea foam", "length"],
    ["spoken", "race:points=9", "length:laps=2"],
    ["every-hook"],
    ["every-hook:bonus=3", "blind", "language:codes=en+xx"],
    ["best-marker", "every-hook", "board:rows=4,columns=5", "race:points=25"],
]
CLUES = ("moss", "plum", "sea foam", "red", "H15", "darker", "", "zorp", "x" * 70, "ripe plum tart")
FIELDS = {
    "TargetChosen": "player square",
    "ClueGiven": "player text",
    "ClueSkipped": "player",
    "Guessed": "player square",
    "TimedOut": "player",
    "PlayerLeft": "player",
    "RoundStarted": "number giver guessers tied",
    "CardDrawn": "player card",
    "Noted": "note",
    "TurnStarted": "turn phase awaiting",
    "MarkersShown": "markers",
    "RoundEnded": "number scored target markers awards",
    "GameEnded": "winners",
    "Choose": "player square",
    "Guess": "player square",
    "SkipClue": "player",
    "Marker": "player square",
    "Award": "player points reason",
    "Note": "key value visible_to",
    "VariantSpec": "name options",
    "Round": "number giver guessers present tie_break scored target clues markers awards",
    "Settings": "board min_players max_players laps max_tie_breaks card_size free_pick max_words "
    "max_clue_length languages waived simultaneous shared_squares blind",
}
SHARED = (
    "players left phase awaiting turn round rounds_left tied giver guessers card target clues "
    "markers notes scores winners"
)


def old(value, data=None):
    """Give a value's JSON, without the fields that later releases added."""
    data = hc.to_json(value) if data is None else data
    if fields := FIELDS.get(type(value).__name__):
        return [data.get("type"), *(old(getattr(value, f), data[f]) for f in fields.split())]
    if isinstance(value, tuple):
        return [old(*pair) for pair in zip(value, data, strict=True)]
    return data


def summary(subject):
    """Describe a state or a view."""
    return [old(getattr(subject, field)) for field in SHARED.split()] + old(subject.history[-1:])


def seen_by_a_hook(state):
    return digest([summary(state), len(state.events), old(state.events[-1])])


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


@attrs.frozen
class EveryHook:
    """Each answer depends on what the hook was shown, so a change to that changes the game."""

    name = "every-hook"
    bonus: int = 1

    @hc.hookimpl
    def huescues_settings(self, players):
        return {"card_size": len(players), "min_players": 2, "max_tie_breaks": 3}

    @hc.hookimpl
    def huescues_check_setup(self, players, settings, variants):
        return ["No."] if settings.card_size != len(players) or self not in variants else None

    @hc.hookimpl
    def huescues_start_round(self, state, random):
        secret = hc.Note("secret", (random.getrandbits(30), None), visible_to=state.giver)
        return [hc.Note("seen", seen_by_a_hook(state)), secret]

    @hc.hookimpl
    def huescues_check_clue(self, clue, state):
        if "plum" in clue.words:
            return [hc.Violation(f"{clue.player}-{clue.number}-{seen_by_a_hook(state)}", "No.")]

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self, round, state):
        reason = digest([old(round), seen_by_a_hook(state)])
        return [*(yield), *(hc.Award(p, self.bonus, reason) for p in state.players[::2])]

    @hc.hookimpl
    def huescues_game_over(self, state):
        return seen_by_a_hook(state).startswith(("0", "1", "2"))

    @hc.hookimpl
    def huescues_winners(self, candidates, state):
        return candidates[int(seen_by_a_hook(state), 16) % 2 :][:2] or None


class Listener:
    name = "listener"
    heard = []  # noqa: RUF012

    @hc.hookimpl
    def huescues_event(self, event, view):
        self.heard.append([view.player, view.turn, old(event)])

    @hc.hookimpl
    def huescues_reset(self, view):
        self.heard.append(summary(view))


@hc.hookimpl
def huescues_variants():
    return [EveryHook]


@hc.hookimpl
def huescues_languages():
    return [hc.Language(code="xx", colors=["zorp"])]


@hc.hookimpl
def huescues_frontends():
    return [Listener]


def attempt(state, pick, fresh):
    """Make an action that is legal more often than not."""
    player = state.awaiting[pick(len(state.awaiting))]
    anyone, roll = state.players[pick(len(state.players))], pick(100)
    if roll < 1:
        return hc.Leave(anyone)
    if roll < 7:
        return hc.TimeOut(player, turn=state.turn - pick(2))
    if roll < 15:
        name = (player, anyone, "Zed")[pick(3)]
        slips = [hc.SkipClue(name), hc.Choose(name, "B2"), hc.Guess(name, "Z9"), "no action"]
        return [*slips, hc.GiveClue(name, CLUES[pick(len(CLUES))])][pick(5)]
    if state.phase == "choose":
        return hc.Choose(player, state.card[pick(len(state.card))])
    if state.phase == "second_clue" and roll < 45:
        return hc.SkipClue(player)
    if state.phase in ("first_clue", "second_clue"):
        return hc.GiveClue(player, next(fresh) if pick(3) else CLUES[pick(len(CLUES))])
    reach = 1 + 2 * pick(4)
    row, column = (at + pick(reach) - reach // 2 for at in (state.target.row, state.target.column))
    return hc.Guess(player, hc.Square(row, column), turn=state.turn)


def play(number):
    """Play one game, and list what was seen."""
    rng = random.Random(number)

    def pick(count):
        return int(rng.random() * count)

    players = NAMES[: 3 + pick(5)]
    variants, first = MIXES[number % len(MIXES)], players[pick(3)]
    table = hc.Table(hc.new_game(players, seed=number, first=first, variants=variants))
    seen = Listener.heard = []
    start = table.attach("listener", players[1])
    seen += [old(start.settings), old(start.variants)]
    fresh = ("".join(letters) + "ova" for letters in itertools.product("bdkmt", repeat=5))
    while (state := table.state).awaiting:
        try:
            table.submit(attempt(state, pick, fresh)) if pick(40) else table.undo()
        except hc.IllegalActionError as error:
            seen.append([error.code, [violation.code for violation in error.violations]])
        view = hc.view(table.state, (*players, None)[pick(len(players) + 1)])
        legal = view.legal_actions
        seen.append([summary(view), len(legal), old(legal[:1] + legal[-1:])])
    seen += [summary(state), old(tuple(state.events))]
    seen += [old(hc.visible_events(state, seat)) for seat in (first, None)]
    seen.append(hc.loads(hc.dumps(state), verify=True) == state)
    return seen


def main():
    with tempfile.TemporaryDirectory() as folder:
        info = Path(folder, "old_plugin-1.0.dist-info")
        info.mkdir()
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: old-plugin\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text("[huescues]\nold = __main__\n")
        sys.path.append(folder)
        if sys.argv[1:]:
            print(*map(json.dumps, play(int(sys.argv[1]))), sep="\n")
            return
        for number in range(5 * len(MIXES)):
            seen = play(number)
            print(number, len(seen), digest(seen))


if __name__ == "__main__":
    main()
