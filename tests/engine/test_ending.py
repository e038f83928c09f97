import pytest
from helpers import NAMES, PLAYING, awards, game, hit, misses, play, step, until

import huescues as hc


def tie(*leaders, count=5, variants=()):
    """Play one lap that leaves these players, of Ben, Cy and Di, level on a point."""
    state = hit(game(count, "length", *variants), **dict(zip(leaders, ["F15", "J15", "H13"])))  # noqa: B905
    return misses(state, count - 1)


@pytest.mark.parametrize(("count", "laps"), [(3, 2), (6, 2), (7, 1), (10, 1)])
def test_r19_everyone_gives_twice_or_once_and_the_highest_score_wins(count, laps):
    state, countdown = hit(game(count, first="Ben"), Cy="F15"), []
    while state.awaiting:
        countdown.append(state.rounds_left)
        state = misses(state)
    assert [round.giver for round in state.history] == [*NAMES[1:count], "Ana"] * laps
    assert countdown == list(range(count * laps - 2, -1, -1))
    assert state.events[-1] == hc.GameEnded(winners=("Cy",))
    assert (state.phase, state.winners, state.rounds_left) == ("over", ("Cy",), 0)
    assert state.guessers == state.card == state.tied == ()


def test_r20_the_tied_leaders_guess_for_the_next_player_who_is_not_tied():
    state = tie("Ben", "Di")
    assert (state.tied, state.giver, state.guessers) == (("Ben", "Di"), "Ana", ("Ben", "Di"))
    state = misses(state)
    assert (state.giver, state.guessers, state.rounds_left) == ("Cy", ("Di", "Ben"), 0)
    assert [round.tie_break for round in state.history] == [False] * 5 + [True]


def test_r20_the_neutral_giver_scores_nothing():
    state = hit(tie("Ben", "Di"), Ben="H16", Di="H15")
    assert awards(state) == [("Ben", 2, "frame"), ("Di", 3, "exact")]
    assert (state.winners, state.tied) == (("Di",), ())


def test_r20_the_only_player_who_is_not_tied_gives_again_and_again():
    state = misses(tie("Ben", "Cy", count=3), 2)
    assert [round.giver for round in state.history[3:]] + [state.giver] == ["Ana"] * 3


def test_r20_whoever_falls_behind_drops_out():
    state = hit(tie("Ben", "Cy", "Di"), Cy="H14", Di="H16")
    assert (state.tied, state.giver, state.guessers) == (("Cy", "Di"), "Ben", ("Cy", "Di"))


def test_r20_if_everyone_is_tied_an_ordinary_round_is_played():
    state = misses(game(3), 6)
    assert (state.tied, state.giver, state.guessers) == (NAMES[:3], "Ana", ("Ben", "Cy"))
    state = hit(state, Ben="H14", Cy="H16")
    assert (state.scores["Ana"], state.winners, state.history[-1].tie_break) == (4, ("Ana",), True)


@pytest.mark.parametrize("limit", [0, 1, 3])
def test_after_the_last_tie_break_the_win_is_shared(limit):
    state = misses(tie("Ben", "Di", variants=[f"tie-breaks:limit={limit}"]), limit)
    assert (state.winners, len(state.history)) == (("Ben", "Di"), 5 + limit)


@pytest.mark.parametrize("variant", ["kids", "simultaneous", "blind"])
@pytest.mark.parametrize("phase", PLAYING)
@pytest.mark.parametrize("leaver", NAMES[:4])
def test_r22_a_leaver_is_never_awaited_again_and_no_one_gives_an_extra_turn(leaver, phase, variant):
    state = until(misses(game(4, "tie-breaks", variant)), phase)
    state = hc.apply(state, hc.Leave(leaver))
    expected_rounds = state.round + state.rounds_left
    while state.awaiting:
        assert leaver not in (*state.awaiting, *state.guessers, *(m.player for m in state.markers))
        state = step(state)
    later = [giver for giver in (NAMES[:4] * 2)[2:] if giver != leaver]
    assert [round.giver for round in state.history] == ["Ana", "Ben", *later]
    assert len(state.history) == expected_rounds
    assert state.left == (leaver,)
    assert leaver not in state.winners


def test_r22_a_leavers_markers_come_off_and_free_their_squares():
    state = play(until(game(), "first_guess"), hc.Guess("Ben", "H15"))
    after = hc.apply(state, hc.Leave("Ben"))
    assert (after.markers, after.awaiting, after.turn) == ((), ("Cy",), state.turn)
    assert hc.apply(after, hc.Guess("Cy", "H15")).markers[0].player == "Cy"


@pytest.mark.parametrize(("phase", "then"), [("first_guess", "Cy"), ("second_guess", "Cy")])
def test_r22_when_the_awaited_guesser_leaves_the_next_is_asked(phase, then):
    state = until(game(), phase)
    assert hc.apply(state, hc.Leave(state.awaiting[0])).awaiting == (then,)


def test_r22_when_the_last_guesser_leaves_the_round_is_scored():
    state = until(game(), "second_guess")
    state = play(state, hc.Guess("Di", "H15"), hc.TimeOut("Cy"), hc.Leave("Ben"))
    assert (state.scores["Di"], state.giver) == (3, "Cy")


def test_r22_the_leader_keeps_the_score_but_cannot_win():
    state = hc.apply(hit(game(), Di="H15"), hc.Leave("Di"))
    state = misses(state, 5)
    assert (state.scores["Di"], state.winners) == (3, ("Ana",))


def test_r22_if_the_giver_leaves_the_round_is_unscored_and_shows_its_target():
    state = play(until(game(), "first_guess"), hc.Guess("Ben", "H15"), hc.Leave("Ana"))
    (round,) = state.history
    assert (round.scored, round.awards, str(round.target)) == (False, (), "H15")
    assert (state.events[-4].scored, state.giver) == (False, "Ben")


def test_r22_the_giver_scores_by_the_players_present_when_the_round_began():
    state = play(until(game(), "first_guess"), hc.Guess("Ben", "H15"), hc.Leave("Di"))
    state = until(state, "choose")
    assert (state.scores["Ana"], state.history[0].present) == (1, NAMES[:4])
    assert awards(hit(state, Cy="H15")) == [("Cy", 3, "exact"), ("Ben", 2, "giver")]


def test_r22_the_laps_are_fixed_when_the_game_begins():
    assert hc.apply(game(7), hc.Leave("Gus")).rounds_left == 5


def test_r22_with_too_few_players_the_game_ends_at_once_and_the_leaders_win_together():
    state = play(until(game(3), "first_guess"), hc.Guess("Ben", "H15"), hc.Leave("Cy"))
    assert (state.phase, state.winners, state.scores["Ben"]) == ("over", ("Ana", "Ben"), 0)
    assert (state.history[0].scored, state.awaiting, state.rounds_left) == (False, (), 0)


def test_r22_the_last_tied_player_wins():
    state = hc.apply(tie("Ben", "Di"), hc.Leave("Ben"))
    assert (state.winners, state.history[-1].scored) == (("Di",), False)


def test_r22_a_tie_break_goes_on_without_a_leaver():
    state = hc.apply(tie("Ben", "Cy", "Di"), hc.Leave("Cy"))
    assert (state.tied, state.guessers, state.round) == (("Ben", "Di"), ("Ben", "Di"), 6)
    state = hc.apply(state, hc.Leave("Ana"))
    assert (state.tied, state.giver, state.round) == (("Ben", "Di"), "Eli", 7)


def test_r22_when_the_only_neutral_giver_leaves_the_tied_play_an_ordinary_round():
    state = hc.apply(tie("Ben", "Cy", "Di", count=4), hc.Leave("Ana"))
    assert (state.giver, state.guessers) == ("Ben", ("Cy", "Di"))
    assert awards(hit(state, Cy="H15"))[-1] == ("Ben", 2, "giver")
