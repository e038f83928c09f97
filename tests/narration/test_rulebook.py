"""A rulebook tells the truth about its game, under any mix of variants."""

import random
import re
from collections import Counter

import attrs
import pytest
from helpers import BUILT_IN, NAMES, game, matrix, variant, wrapper

import huescues as hc
from huescues import steps
from huescues.hosting import Room
from huescues.narration import Narrator
from huescues.testing.moves import move

EN = Narrator()
SPECS = {
    "scoring": "scoring:exact=10,frame=7,edge=4,giver=5,giver_edge=3",
    "handicap": "handicap:players=Ben,points=6",
}
CHANGE_POINTS = {
    *("scoring", "best-marker", "double-down", "wager", "quizmaster", "all-hint", "impostor"),
    *("captains", "challenge", "handicap", "herd", "puzzle"),
}


def topics(state, narrator=EN):
    book = narrator.rulebook(hc.view(state))
    return {section.topic: " ".join(section.lines) for section in book.sections}


def number(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def by_the_book(round, state, answers):
    """Score a round as a player would who has only the rulebook."""
    text = topics(state)
    markers, giver, earned = text["markers"], text.get("giver", ""), Counter()
    placed = [(marker.player, marker.square.distance(round.target)) for marker in round.markers]
    if "The impostor wins the round" in markers:
        impostor, is_caught = round.note("unmasked")
        others = [player for player in round.present if player != impostor]
        wins = not is_caught or any(distance <= 1 for _, distance in placed)
        for player in [impostor] if wins else others:
            earned[player] += number(r"Each winner of the round earns (\d+)", markers)
        for player, vote in round.note("votes"):
            earned[player] += (vote == impostor) * number(r"impostor earns (\d+)", markers)
    elif "Finding the target" in markers:
        for player in round.guessers:
            tried = [distance for who, distance in placed if who == player]
            if 0 in tried:
                earned[player] += number(r"first try earns (\d+)", markers) - tried.index(0)
    elif "Only the marker nearest" in markers:
        player, distance = min(placed, key=lambda marker: marker[1])
        worths = re.findall(r"\d+", re.search(r"It earns .*? anywhere else", markers)[0])
        earned[player] += int(worths[min(distance, 3)])
        team = next(side for side in hc.sides(hc.view(state)) if player in side)
        captain = next(clue.player for clue in round.given if clue.player in team)
        earned[captain] += number(r"nearest marker earns (\d+)", giver)
    else:
        places = "on the target", "around the target", "from outside"
        worths = [number(rf"{place} earns (\d+)", markers) for place in places]
        for player in round.present:
            own = [worths[distance] for who, distance in placed if who == player and distance < 3]
            earned[player] += max(own, default=0) if "their best marker" in markers else sum(own)
        framed = number(r"earns (\d+) points? for each marker in the frame", giver)
        if "That is doubled" in giver and len(round.present) <= 3:
            framed *= 2
        touching = number(r"earns (\d+) points? for each marker that touches", giver)
        earned[round.giver] += sum(framed * (d <= 1) + touching * (d == 2) for _, d in placed)
    if "wins their stake" in markers:
        for player, stake in answers.get("wager", {}).items():
            earned[player] += stake if (player, 0) in placed or (player, 1) in placed else -stake
    if "The giver earns no points" in giver:
        earned[round.giver] = 0
    if "Doubling down doubles" in markers:
        for player in round.answers.get("double-down", ()):
            earned[player] *= 2
    if round.number == 1:
        earned["Ben"] += number(r"The score of Ben starts at (\d+)", text["round"])
    if "the giver loses a point" in text["round"]:
        earned[round.giver] -= len(round.struck)
    return earned


def scored_rounds(state, seed):
    """Play at random. Give each scored round, the state before its end, and all its answers."""
    answers, luck = {}, random.Random(seed)
    while state.awaiting and len(state.history) < 4:
        action = move(state, luck.randrange)
        if isinstance(action, hc.Guess):
            legal = (one for one in hc.legal_actions(state, action.player) if type(one) is hc.Guess)
            aim = state.target or hc.Square(3, 3)
            nearest = sorted(legal, key=lambda guess: guess.square.distance(aim))
            action = nearest[int(luck.random() ** 3 * 40)]
        if isinstance(action, hc.Answer):
            answers.setdefault(action.question, {})[action.player] = action.value
        before, state = state, hc.apply(state, action)
        if len(state.history) > len(before.history):
            if state.history[-1].scored:
                yield state.history[-1], before, answers
            answers = {}


def assert_pays_what_it_says(*mix):
    try:
        state = hc.new_game(NAMES[:4], seed=str(mix), variants=[SPECS.get(v, v) for v in mix])
    except hc.SetupError:
        assert len(mix) == 2
        return
    book = EN.rulebook(hc.view(state))
    assert "by the house rule" not in " ".join(topics(state).values())
    is_by_distance = {"impostor", "captains", "puzzle"}.isdisjoint(mix)
    assert book.points == (hc.Points.of(state) if is_by_distance else None)
    rounds = list(scored_rounds(state, str(mix)))
    assert rounds
    for round, before, answers in rounds:
        paid = Counter()
        for award in round.awards:
            paid[award.player] += award.points
        assert by_the_book(round, before, answers) == paid, mix


@pytest.mark.parametrize("name", matrix(BUILT_IN, quick=CHANGE_POINTS))
def test_a_rulebook_gives_the_points_that_games_pay(name):
    assert_pays_what_it_says(name)


@pytest.mark.parametrize("name", matrix(BUILT_IN, quick=["scoring"]))
def test_so_does_that_of_every_pair(name):
    for other in BUILT_IN:
        if other != name:
            assert_pays_what_it_says(name, other)


def test_the_printed_rules_follow_the_settings():
    text = topics(game(3, "words:first=3,second=5", "kids", "blind", "length:laps=4", "dealt"))
    assert "up to 3 words, and any later one up to 5 words" in text["clues"]
    assert "may name a color" in text["clues"]
    assert "Markers stay hidden" in text["round"]
    assert "is dealt a secret square" in text["round"]
    assert "has had 4 turns" in text["end"]
    assert "earns 2 points for each marker" in text["giver"]
    assert list(topics(game())) == ["round", "clues", "markers", "giver", "end", "winners"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_variant_whose_scoring_is_overruled_is_not_heard(order):
    text = topics(game(4, *["impostor", "scoring:exact=10"][::order]))
    assert "10" not in text["markers"]
    assert "giver" not in text
    text = topics(game(4, *["all-hint", "scoring:giver=5"][::order]))
    assert text["giver"] == "No one earns points for being the giver."


def test_teams_change_who_wins_but_not_when():
    assert topics(game(4, "teams"))["end"] == topics(game())["end"]
    assert "team" in topics(game(4, "teams"))["winners"]


def test_a_rule_that_is_waived_is_not_taught():
    assert "No word of an earlier clue" in topics(game(3, "strict"))["clues"]
    assert "earlier" not in topics(game(3, "strict", "spoken"))["clues"]


@attrs.frozen
class Flat:
    """Every marker earns five."""

    name = "flat"
    title = "Flat rate"

    @hc.hookimpl
    def huescues_score_round(self, round):
        return [hc.Award(marker.player, 5, "flat") for marker in round.markers]


@attrs.frozen
class Fussy:
    """Rounds are longer and clues are harder."""

    name = "fussy"

    @hc.hookimpl
    def huescues_after_step(self):
        return None

    @hc.hookimpl
    def huescues_check_clue(self):
        return None

    @hc.hookimpl
    def huescues_game_over(self):
        return None


def test_the_summary_of_a_silent_variant_stands_for_what_it_replaces():
    state = game(4, "scoring:exact=10", Flat())
    assert topics(state)["markers"] == 'Set by the house rule "Flat rate". Every marker earns five.'
    assert topics(state)["giver"] == 'Set by the house rule "Flat rate".'
    assert EN.rulebook(hc.view(state)).points is None
    assert "earns 10" in topics(game(4, Flat(), "scoring:exact=10"))["markers"]
    assert topics(game(4, Flat(), "wager"))["markers"].endswith("otherwise loses it.")


def test_a_silent_variant_follows_each_topic_that_it_changes_with_its_summary_once():
    text, printed = topics(game(4, Fussy())), topics(game())
    changed = ' Changed by the house rule "fussy".'
    assert text["round"] == f"{printed['round']}{changed} Rounds are longer and clues are harder."
    assert (text["clues"], text["end"]) == (printed["clues"] + changed, printed["end"] + changed)
    assert text["markers"] == printed["markers"]


def test_the_last_named_replaces_a_topic_and_a_wrapper_adds_to_it():
    def add(topic):
        lines = yield
        return [*lines, "Added."] if topic == "clues" else lines

    one = variant("one", explain=lambda topic: {"clues": ["One."], "end": []}.get(topic))
    two = variant("two", explain=lambda topic: {"clues": ["Two."]}.get(topic))
    text = topics(game(4, wrapper("adds", explain=add), one, two))
    assert text["clues"] == "Two. Added."
    assert "end" not in text


def test_a_hook_that_fails_counts_as_silent(caplog):
    plan = [steps.ChooseTarget(), steps.SayClue()]
    state = game(4, variant(plan_round=lambda: plan, explain=lambda: 1 / 0))
    assert topics(state)["round"] == 'Set by the house rule "rule".'
    assert "huescues_explain" in caplog.text


def test_a_book_says_only_that_a_variant_is_missing():
    book = EN.rulebook(hc.view(hc.loads(hc.dumps(game(4, "wager", Flat())))))
    [section] = book.sections
    assert section.lines == (
        'The house rule "flat" is not available, so these rules cannot be explained.',
    )
    assert book.points is None


def test_a_lobby_explains_the_game_for_its_seats_and_lists_no_pause():
    room = Room(variants=["wager"])
    assert room.rulebook().sections[-1].lines == ("Wager (Highest stake: 2)",)
    for name in NAMES[:3]:
        room = room.join(name, name)
    assert "earns 2 points for each" in room.rulebook().sections[3].lines[0]
    assert room.rulebook(Narrator("fr")) == room.start().rulebook(Narrator("fr"))
    assert "earns 1 point for each" in room.add_bot().rulebook().sections[3].lines[0]


@pytest.mark.parametrize("language", ["es", "fr", "de", "pt"])
def test_no_line_of_a_built_in_variant_stays_in_english(language):
    for name in BUILT_IN:
        view = hc.view(game(4, name, deck=None))
        pairs = zip(
            Narrator(language).rulebook(view).sections, EN.rulebook(view).sections, strict=True
        )
        for translated, english in pairs:
            assert translated.topic is None or set(translated.lines).isdisjoint(english.lines)


def test_a_rulebook_becomes_plain_data():
    data = hc.to_json(EN.rulebook(hc.view(game(4, "scoring:exact=9"))))
    assert data["points"]["exact"] == 9
    assert data["sections"][2]["lines"][0] == "A marker on the target earns 9 points."


@pytest.mark.parametrize("variant", ["impostor", "all-hint", "herd", "passes:count=1"])
def test_a_game_with_one_clue_says_nothing_of_later_ones(variant):
    state = hc.new_game(["Ana", "Ben", "Cy", "Di"], variants=[variant, "words:first=2"])
    clues = Narrator().rulebook(hc.view(state)).sections[1].lines
    assert "A clue is up to 2 words." in clues
    assert [line for line in clues if "later" in line] == []


def test_a_lobby_whose_variant_fails_says_in_its_rulebook_which_that_is():
    room = Room(variants=[variant("broken", settings=lambda: 1 / 0)])
    [line] = room.rulebook().sections[0].lines
    assert line == 'The house rule "broken" is not available, so these rules cannot be explained.'
    assert line not in room.rulebook(Narrator("es")).sections[0].lines


def test_a_rooms_rulebook_is_that_of_its_game_in_the_language_that_is_asked_for():
    state, spanish = game(3), Narrator("es")
    room = Room.from_state(state, dict.fromkeys(state.players))
    assert room.rulebook(spanish) == spanish.rulebook(hc.view(state)) != room.rulebook()


@pytest.mark.parametrize(
    ("players", "rules", "share", "more"),
    [
        (3, [], "2 points", ["That is halved in a round of more than three players."]),
        (4, [], "1 point", ["That is doubled in a round of three players or fewer."]),
        (3, ["scoring:giver=5"], "5 points", []),
        (
            4,
            ["scoring:giver=5,giver_edge=2"],
            "5 points",
            ["The giver also earns 2 points for each marker that touches the frame."],
        ),
    ],
)
def test_the_givers_share_is_told_for_this_table(players, rules, share, more):
    book = EN.rulebook(hc.view(game(players, *rules)))
    [lines] = [section.lines for section in book.sections if section.topic == "giver"]
    assert lines == (f"The giver earns {share} for each marker in the frame.", *more)


def test_a_silent_wrapper_of_the_scoring_is_named_under_the_points():
    def unchanged():
        return (yield)

    book = topics(game(4, wrapper("quiet", score_round=unchanged)))
    named = [topic for topic, text in book.items() if 'house rule "' in text]
    assert named == ["markers", "giver"]
