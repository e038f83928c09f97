"""Who gives and who plays: the rota of seats, sitting out, and joining."""

import pytest
from helpers import (
    NAMES,
    assert_survives_saving,
    awards,
    game,
    hit,
    misses,
    play,
    refusal,
    until,
    variant,
    wrapper,
)

import huescues as hc


def givers(state):
    """Play to the end of the laps, and list who gave."""
    while state.awaiting and not state.tied:
        state = misses(state)
    return " ".join(round.giver for round in state.history)


def benching(*players, rounds=range(99)):
    return variant("bench", sit_out=lambda state: players if state.round + 1 in rounds else None)


def test_a_lap_runs_from_the_first_giver():
    states = [misses(game(3, first="Cy"), rounds) for rounds in range(7)]
    assert [state.lap_left for state in states] == [2, 1, 0, 2, 1, 0, 0]
    assert [state.rounds_left for state in states] == [5, 4, 3, 2, 1, 0, 0]
    assert hc.apply(game(4, "race"), hc.Leave("Cy")).lap_left == 2
    assert play(game(4), hc.Leave("Cy"), hc.Leave("Di")).lap_left == 0


def test_huescues_next_giver_picks_from_the_seat_whose_turn_it_is_and_the_length_stays():
    heard = []

    def ben(candidates):
        heard.append("".join(name[0] for name in candidates))
        return "Ben"

    state = game(
        3, "tie-breaks", variant("first", next_giver=lambda: "Cy"), variant(next_giver=ben)
    )
    assert givers(state) == "Ana Ben Ben Ben Ben Ben"
    assert heard == ["BCA", "CAB", "ABC", "BCA", "CAB"]
    assert misses(state, 2).guessers == ("Cy", "Ana")


def test_r20_limits_the_givers_of_a_tie_break_and_no_one_sits_it_out():
    last = variant(next_giver=lambda candidates, state: candidates[-1] if state.round > 3 else None)
    leaders = variant("leaders", winners=lambda: ["Ben", "Di"])
    state = misses(game(4, "length", last, leaders, benching("Ben", rounds=[5])), 4)
    assert (state.giver, state.guessers) == ("Cy", ("Di", "Ben"))


def test_huescues_sit_out_skips_a_players_guesses_and_turns():
    state = misses(game(5, benching("Cy"), variant(sit_out=lambda: {"Eli"})))
    assert (state.guessers, state.present) == (("Di", "Ana"), NAMES[:5])
    assert (state.lap_left, state.rounds_left) == (1, 4)
    assert givers(state) == "Ana Ben Di Ana Ben Di"


def test_r17_does_not_count_those_who_sit_out():
    state = hit(misses(game(4, benching("Di"))), Cy="H15")
    assert awards(state) == [("Cy", 3, "exact"), ("Ben", 2, "giver")]
    assert state.history[1].present == NAMES[:3]


def test_sitting_out_is_ignored_if_fewer_than_two_would_play():
    assert misses(game(3, benching("Ben", "Cy"))).guessers == ("Cy", "Ana")
    assert misses(game(3, benching("Ben"))).guessers == ("Ana",)


def test_one_who_sits_out_is_dropped_from_a_pass_but_may_be_asked():
    def plan(state):
        others = [player for player in state.players if player != state.giver]
        vote = hc.steps.Ask("vote", "Di", text="?", options=[1])
        return [hc.steps.ChooseTarget(), hc.steps.SayClue(), hc.steps.PlaceMarkers(others), vote]

    state = hc.apply(game(4, benching("Di"), variant(plan_round=plan)), hc.TimeOut("Ana"))
    state = until(state, "answer")
    assert ([marker.player for marker in state.markers], state.awaiting) == (["Ana", "Cy"], ("Di",))


def test_skipping_the_last_turn_ends_the_game_unless_a_variant_plays_on():
    rules = "length", "tie-breaks", benching("Di", rounds=[4])
    state = misses(game(4, *rules), 3)
    assert state.phase == "over"
    assert_survives_saving(state)
    overtime = wrapper(game_over=lambda state: (yield) and [state.round == 4])
    assert givers(game(4, *rules, overtime)) == "Ana Ben Cy Ana"


def test_r24_a_newcomer_takes_the_last_seat_and_plays_from_the_next_round():
    state = hc.apply(until(game(3, "drop-in"), "first_guess"), hc.Join("Di", turn=3))
    assert state.events[-1] == hc.PlayerJoined(player="Di")
    assert (state.players, state.present, state.scores["Di"]) == (NAMES[:4], NAMES[:4], 0)
    assert (state.guessers, state.awaiting, state.turn) == (("Ben", "Cy"), ("Ben",), 3)
    assert (state.rounds_left, hc.view(state, "Di").legal_actions) == (7, ())
    state = play(state, hc.Guess("Ben", "H15"), hc.TimeOut("Cy"), hc.SkipClue("Ana"))
    assert awards(state) == [("Ben", 3, "exact"), ("Ana", 2, "giver")]
    assert state.guessers == ("Cy", "Di", "Ana")
    assert givers(state) == "Ana Ben Cy Di Ana Ben Cy Di"


def test_r24_a_newcomer_gives_only_in_the_laps_that_have_not_passed_their_seat():
    state = hc.apply(misses(game(3, "drop-in", first="Cy")), hc.Join("Di"))
    assert state.rounds_left == 5
    assert givers(state) == "Cy Ana Ben Cy Di Ana Ben"


def test_r24_a_leaver_returns_to_their_seat_and_score_but_not_to_the_round():
    everyone = wrapper(
        score_round=lambda state: [*(yield), *(hc.Award(p, 1, "all") for p in state.players)]
    )
    state = hit(game(4, "drop-in", everyone), Di="H15")
    state = play(state, hc.Leave("Di"), hc.Join("Di"))
    assert (state.players, state.left, state.guessers) == (NAMES[:4], (), ("Cy", "Ana"))
    state = misses(state)
    assert (state.scores["Di"], state.guessers) == (4, ("Di", "Ana", "Ben"))
    assert misses(state).scores["Di"] == 5


def test_r24_this_rounds_joiners_drop_out_of_every_step():
    def all_of_them(step, state):
        if step == hc.steps.ChooseTarget():
            return [hc.Award("Di", 1, "x"), hc.steps.Ask("q", state.present, text="?", options=[1])]

    state = game(3, "drop-in", variant(after_step=all_of_them))
    state = play(state, hc.Join("Di"), hc.Choose("Ana", "H15"))
    assert (state.awaiting, state.scores["Di"]) == (NAMES[:3], 0)


def test_r24_a_joiner_keeps_a_game_alive():
    state = play(game(3, "drop-in"), hc.Join("Di"), hc.Leave("Ben"))
    assert (state.phase, state.present) == ("choose", ("Ana", "Cy", "Di"))


@pytest.mark.parametrize(
    ("state", "name", "reason"),
    [
        (game(), "Eli", "once it has begun"),
        (hc.apply(game(), hc.Leave("Di")), "Di", "once it has begun"),
        (misses(game(3, "drop-in", "length"), 3), "Eli", "tie-break"),
        (hc.apply(game(10, "drop-in"), hc.Leave("Di")), "Kim", "All 10 seats are taken"),
        (game(4, "drop-in"), "Ana", "Two players"),
        (game(4, "drop-in"), "Ben", "Two players"),
        (hc.apply(game(4, "drop-in"), hc.Leave("Di")), "Di\u200b", "Two players"),
        (game(4, "drop-in"), " ", "blank"),
        (game(4, "drop-in"), "a\x1b", "cannot be shown"),
    ],
)
def test_r24_who_cannot_join(state, name, reason):
    error = refusal(state, hc.Join(name))
    assert error.code == "cannot-join"
    assert reason in str(error)


def test_r24_a_leaver_can_return_to_a_full_table_but_not_to_a_finished_game():
    assert play(game(10, "drop-in"), hc.Leave("Di"), hc.Join("Di")).present == NAMES
    assert refusal(hc.apply(game(3, "drop-in"), hc.Leave("Cy")), hc.Join("Cy")).code == "game-over"
    assert refusal(game(3, "drop-in"), hc.Join("Di", turn=5)).code == "stale"


def test_a_table_tells_a_newcomers_frontend_and_a_join_can_be_undone():
    table = hc.Table(game(3, "drop-in"))
    heard = []
    listener = variant(
        event=lambda event: heard.append(event), reset=lambda view: heard.append(view)
    )
    table.submit(hc.Join("Di"))
    assert table.attach(listener, "Di").player == "Di"
    assert table.undo().players == NAMES[:3]
    table.submit(hc.Choose("Ana", "H15"))
    assert heard[0] == hc.view(game(3, "drop-in"))
    assert heard[1] == hc.TargetChosen(player="Ana", square=None)


def test_a_view_that_is_built_without_the_newer_fields_works_them_out():
    view = hc.view(hc.apply(game(), hc.Leave("Cy")))
    newer = {"present", "questions", "answers"}
    older = {field: getattr(view, field) for field in hc.View.__annotations__.keys() - newer}
    assert hc.View(**older) == view
    assert view.present == ("Ana", "Ben", "Di")


def test_a_name_of_a_subclass_of_str_is_logged_as_a_plain_one():
    class Loud(str):
        def __str__(self):
            return self.upper()

    state = play(game(3, "drop-in"), hc.Choose(Loud("Ana"), "H15"), hc.Join(Loud("Di")))
    assert state.players == NAMES[:4]
    assert {type(name) for name in (state.events[3].player, *state.players)} == {str}
