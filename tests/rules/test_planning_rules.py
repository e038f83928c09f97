"""The built-in house rules that change who does what, and when."""

import itertools

import attrs
import pytest
from helpers import (
    BUILT_IN,
    NAMES,
    assert_survives_saving,
    awards,
    game,
    hit,
    matrix,
    misses,
    play,
    step,
    trail,
    until,
    variant,
)

import huescues as hc
from huescues.narration import Narrator


def offers(state, player):
    return [question.name for question in hc.view(state, player).questions]


def finish(state):
    """End a round of any plan, with no more markers near the target."""
    number = len(state.history)
    while len(state.history) == number:
        state = step(state)
    return state


def vote(state, *values):
    state = hc.apply(state, hc.Answer("Cy", "challenge"))
    return play(
        state, *(hc.Answer(p, "strike", v) for p, v in zip(state.awaiting, values, strict=True))
    )


def test_challenge_a_struck_clue_costs_a_point_and_is_given_again_once_a_round():
    state = step(until(game(4, "challenge"), "first_guess"))
    assert [offers(state, player) for player in ("Ana", "Ben")] == [[], ["challenge"]]
    state = vote(state, True, True, False)
    assert (state.phase, state.clues, state.markers) == ("first_clue", (), ())
    assert offers(step(state), "Ben") == []
    state = finish(state)
    assert awards(state) == [("Ana", -1, "struck clue")]
    assert offers(until(state, "first_guess"), "Cy") == ["challenge"]


def test_challenge_needs_a_majority_and_may_wait_for_the_second_clue():
    before = until(game(5, "challenge"), "second_guess")
    state = vote(before, True, True, False, False)
    assert (state.clues, state.awaiting, state.scores) == (before.clues, ("Eli",), before.scores)
    assert vote(before, True, True, True, False).phase == "second_clue"


@pytest.mark.parametrize(
    "mix", list(itertools.permutations(["double-down", "best-marker", "wager"]))
)
def test_double_down_doubles_all_of_a_rounds_points_once_a_game(mix):
    state = until(game(3, *mix), "first_guess")
    state = play(state, hc.Guess("Ben", "H15"), hc.Answer("Ben", "double-down"), hc.TimeOut("Cy"))
    state = play(state, hc.Answer("Ben", "wager", 1), hc.TimeOut("Cy"), hc.GiveClue("Ana", "moss"))
    assert offers(state, "Cy") == []
    state = play(state, hc.Guess("Cy", "H14"), hc.Guess("Ben", "H16"))
    assert state.scores == {"Ana": 6, "Ben": 8, "Cy": 2}
    state = until(finish(state), "first_guess")
    assert [offers(state, player) for player in ("Ana", "Ben")] == [["double-down"], []]


def test_double_down_remembers_every_taker_and_gives_no_empty_award():
    state = until(game(3, "double-down"), "first_guess")
    state = finish(play(state, hc.Answer("Cy", "double-down"), hc.Answer("Ben", "double-down")))
    assert (state.notes, awards(state)) == ((hc.Note("double-down", ("Cy", "Ben"), keep=True),), [])


def test_wager_is_won_with_a_marker_in_the_frame_and_otherwise_lost():
    state = until(game(4, "wager:most=3"), "first_guess")
    state = play(state, hc.Guess("Ben", "A1"), hc.Guess("Cy", "H17"), hc.Guess("Di", "H15"))
    [question] = hc.view(state, "Ben").questions
    assert (question.options, question.secret) == ((0, 1, 2, 3), True)
    state = play(state, hc.Answer("Ben", "wager", 3), hc.Answer("Cy", "wager", 2), hc.TimeOut("Di"))
    state = play(step(state), hc.TimeOut("Di"), hc.TimeOut("Cy"), hc.Guess("Ben", "G14"))
    assert awards(state)[-3:] == [("Ana", 2, "giver"), ("Ben", 3, "wager"), ("Cy", -2, "wager")]


def test_redraw_lets_each_giver_swap_the_card_once_a_game():
    before = game(3, "redraw", deck=None)
    state = hc.apply(before, hc.Answer("Ana", "redraw"))
    assert (state.card, state.turn) == (misses(game(deck=None)).card, before.turn)
    assert offers(state, "Ana") == offers(step(before), "Ana") == []
    assert offers(finish(state), "Ben") == ["redraw"]
    assert offers(finish(finish(finish(state))), "Ana") == []
    assert offers(finish(finish(finish(before))), "Ana") == ["redraw"]


@pytest.mark.parametrize(("count", "order"), [(1, "BC"), (3, "BCCBBC"), (5, "BCCBBCCBBC")])
def test_passes_alternate_in_direction(count, order):
    state = game(3, f"passes:count={count}")
    optional = [step.optional for step in state.plan if isinstance(step, hc.steps.SayClue)]
    assert optional == [False] + [True] * (count - 1)
    assert "".join(marker.player[0] for marker in finish(state).history[0].markers) == order


def test_move_has_one_marker_placed_again_after_each_further_clue():
    state = until(game(3, "move", "passes"), "second_clue")
    assert len(hc.apply(state, hc.SkipClue("Ana")).history[0].markers) == 2
    assert step(state).markers == ()
    assert [marker.player for marker in finish(state).history[0].markers] == ["Ben", "Cy"]


def test_underdog_has_the_lowest_score_guess_first():
    state = hit(game(5, "underdog"), Cy="H15", Di="H13")
    orders = [step.players for step in state.plan if isinstance(step, hc.steps.PlaceMarkers)]
    assert orders == [("Eli", "Di", "Ana", "Cy"), ("Eli", "Ana", "Di", "Cy")]


def test_handicap_gives_points_once_at_the_start():
    state = game(3, "handicap:players=Ben+Cy+Ben,points=4")
    assert state.scores == misses(state, 2).scores == {"Ana": 0, "Ben": 4, "Cy": 4}
    with pytest.raises(hc.SetupError, match="'Zed', who is not one of the players"):
        game(3, "handicap:players=Zed")


def points(**each_round):
    return variant(score_round=lambda: [hc.Award(p, n, "x") for p, n in each_round.items()])


def test_knockout_drops_all_who_share_the_lowest_score_after_each_lap():
    state = misses(game(5, "knockout", points(Ana=1, Cy=3, Eli=2)), 5)
    assert (state.giver, state.guessers) == ("Ana", ("Cy", "Eli"))
    assert state.notes == (hc.Note("knockout", ("Ben", "Di")),)
    state = misses(state, 3)
    assert (state.giver, state.guessers) == ("Cy", ("Eli",))
    assert misses(state, 2).winners == ("Cy",)


def test_knockout_keeps_everyone_if_no_one_would_remain():
    assert misses(game(3, "knockout"), 3).guessers == ("Ben", "Cy")


def test_knockout_is_not_won_by_a_player_who_is_out():
    def score(state):
        return (
            [hc.Award("Ana", -1, "x")]
            if state.round == 1
            else [hc.Award("Ana", 9, "x")] * (state.round > 4)
        )

    state = misses(game(4, "knockout", variant(score_round=score)), 5)
    assert play(state, hc.Leave("Cy"), hc.Leave("Di")).winners == ("Ben",)


def test_knockout_seats_a_newcomer_but_not_a_player_who_is_out_and_comes_back():
    state = misses(game(4, "knockout", "drop-in", points(Ana=1, Ben=1, Cy=1)), 4)
    state = misses(play(state, hc.Leave("Di"), hc.Join("Di"), hc.Join("Eli")))
    assert state.guessers == ("Cy", "Eli", "Ana")


def test_the_quizmaster_gives_every_round_and_does_not_compete():
    state = misses(hit(game(3, "quizmaster:rounds=4", first="Ben"), Cy="H15"), 3)
    assert [round.giver for round in state.history] == ["Ben"] * 4
    assert (state.scores, state.winners) == ({"Ana": 0, "Ben": 0, "Cy": 3}, ("Cy",))
    tie = misses(game(3, "quizmaster:rounds=1"))
    assert (tie.giver, tie.tied) == ("Ana", ("Ben", "Cy"))
    assert misses(game(2, "quizmaster:rounds=1")).winners == ("Ben",)


def test_the_game_ends_if_the_quizmaster_leaves():
    start = game(4, "quizmaster:rounds=2")
    for state, winners in [(hit(start, Cy="H15"), ("Cy",)), (start, ()), (misses(start, 2), ())]:
        ended = hc.apply(state, hc.Leave("Ana"))
        assert (ended.phase, ended.winners) == ("over", winners)


def test_a_quizmaster_may_have_99_guessers():
    state = hc.new_game([f"P{seat}" for seat in range(100)], variants=["quizmaster", "blind"])
    assert len(finish(state).history[0].markers) == 198


def test_abandon_ends_a_game_without_markers_and_no_one_wins():
    state = misses(hit(misses(game(4, "abandon:rounds=2")), Cy="H15"))
    assert state.awaiting
    assert (misses(state).phase, misses(state).winners) == ("over", ())


def test_abandon_counts_tie_breaks():
    state = misses(game(3, "abandon:rounds=5", "length"), 4)
    assert state.tied
    assert (misses(state).phase, misses(state).winners) == ("over", ())


def test_a_late_arrival_does_not_decide_a_game_of_teams():
    rules = "teams", "drop-in", "length"
    even = variant(score_round=lambda round: [hc.Award(p, 1, "x") for p in round.present])
    state = hc.apply(misses(game(4, *rules, even), 2), hc.Join("Eli"))
    assert misses(state, 3).winners == NAMES[:5]


@pytest.mark.parametrize(
    ("mix", "reason"),
    [
        (["coop", "drop-in"], "no fair goal"),
        (["knockout", "teams"], "cannot be combined"),
        (["knockout", "coop:goal=9"], "cannot be combined"),
        (["quizmaster", "teams"], "cannot be combined"),
        (["quizmaster", "knockout"], "cannot be combined"),
        ([{"name": "scoring", "options": {"exact": 2**1023}}], "is too large"),
        (["coop", {"name": "length", "options": {"laps": 2**1023}}], "is too large"),
    ],
)
def test_a_senseless_mix_of_these_is_refused_with_the_reason(mix, reason):
    for order in itertools.permutations(mix):
        with pytest.raises(hc.SetupError, match=reason):
            game(4, *order)


def test_a_plugin_can_change_the_distance_and_keep_a_games_points():
    def by_rook(round, state):
        def moves(a, b):
            return abs(a.row - b.row) + abs(a.column - b.column)

        return hc.Points.of(state).awards(round, distance=moves)

    state = hit(game(4, "scoring:exact=10", variant(score_round=by_rook)), Ben="H15", Cy="G14")
    assert awards(state) == [("Ben", 10, "exact"), ("Cy", 1, "edge"), ("Ana", 1, "giver")]
    assert hc.Points.of(hc.view(state)) == hc.Points(exact=10)
    assert hc.Points.of(game(4, "kids")) == hc.Points.of(game(4, variant("scoring"))) == hc.Points()


SHORT = {
    "race": "race:points=6",
    "coop": "coop:goal=9",
    "quizmaster": "quizmaster:rounds=3",
    "handicap": "handicap:players=Ben",
}


@attrs.frozen
class OneLap:
    name = "one-lap"

    @hc.hookimpl(wrapper=True)
    def huescues_settings(self):
        return [answer | {"laps": 1} if answer.get("laps") else answer for answer in (yield)]


@pytest.mark.parametrize("first", matrix(BUILT_IN, quick=["drop-in", "impostor"]))
def test_every_pair_plays_to_an_end_or_is_refused_with_the_reason(first):
    """Each pair is played once, with time-outs, leavers, joiners and offers."""
    for seed, second in enumerate(BUILT_IN[BUILT_IN.index(first) + 1 :] or BUILT_IN[:1]):
        pair = [SHORT.get(name, name) for name in (first, second)][:: (-1) ** seed]
        least = 4 if {first, second} & {"impostor", "captains"} else 3
        try:
            start = game(least + seed % 2, *pair, OneLap(), seed=seed, deck=None)
        except hc.SetupError as error:
            assert all(Narrator().variant(name) in str(error) for name in (first, second))  # noqa: PT017
            continue
        state = trail(start, seed, disruptions=True)[-1]
        earned = dict.fromkeys(state.players, 0)
        for award in itertools.chain(*(round.awards for round in state.history)):
            earned[award.player] += award.points
        assert earned == state.scores
        assert {*state.winners} <= {*state.present}
        assert_survives_saving(state)
