"""`all-hint`, `impostor` and `captains`."""

import itertools

import pytest
from helpers import (
    NAMES,
    assert_survives_saving,
    awards,
    game,
    misses,
    play,
    trail,
    until,
    wrapper,
)

import huescues as hc
from huescues.narration import Narrator
from huescues.testing import play_round

PARTY = ["all-hint", "impostor", "captains"]
PLAIN = [hc.steps.ChooseTarget(), hc.steps.SayClue()]
EN = Narrator()


def say(state, **clues):
    return play(state, *(hc.GiveClue(player, text) for player, text in clues.items()))


def seeing(state):
    return [player for player in state.players if hc.view(state, player).target]


def test_equal_hints_cancel_and_the_next_player_guesses_from_the_rest():
    state = until(game(5, "all-hint"), "first_clue")
    assert seeing(state) == list(state.awaiting) == ["Ana", "Cy", "Di", "Eli"]
    state = say(state, Ana="sea-foam", Cy="fog", Di="Seafoam", Eli="mist")
    assert state.awaiting == ("Ben",)
    assert hc.view(state, "Ben").clues == ("fog", "mist")
    assert awards(hc.apply(state, hc.Guess("Ben", "H16"))) == [("Ben", 2, "frame")]


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        *(("en", "lemon", other) for other in ("lemons", "l3mon", "lemonnn", "L3MONS!", "lemon's")),
        ("en", "cherry", "cherries"),
        ("en", "leaf", "leaves"),
        ("en", "peach", "peaches"),
        ("en", "mouse", "mice"),
        ("en", "tomato", "tomatoes"),
        ("en", "sky", "$ky"),
        ("en", "knife", "knives"),
        ("en", "wolf", "wolves"),
        ("en", "l3mon", "lem0n"),
        ("es", "limón", "limones"),
        ("pt", "limão", "limões"),
        ("fr", "chou", "choux"),
        ("de", "Zitrone", "Zitronen"),
    ],
)
def test_a_hint_cancels_its_plural_and_its_disguises(language, one, other):
    state = until(game(4, "all-hint", f"language:codes={language}"), "first_clue")
    assert hc.view(say(state, Ana=one, Cy=other, Di="fog"), "Ben").clues == ("fog",)


@pytest.mark.parametrize(
    ("one", "other"), [("car", "cares"), ("god", "good"), ("win", "wines"), ("slice", "slouse")]
)
def test_words_that_only_look_alike_do_not_cancel(one, other):
    state = say(until(game(3, "all-hint"), "first_clue"), Ana=one, Cy=other)
    assert hc.view(state, "Ben").clues == (one, other)


def test_under_all_hint_everyone_wins_or_no_one_does():
    start = game(3, "all-hint:goal=3")
    assert misses(play_round(start, guesses={"Ben": "H15"}), 5).winners == NAMES[:3]
    lost = misses(play_round(start, guesses={"Ben": "H16"}), 5)
    assert EN.event(lost.events[-1], hc.view(lost)) == "The goal of 3 was missed. No one wins."
    assert hc.sides(hc.view(lost)) == (NAMES[:3],)


def impostors_round():
    """Reach the vote, and name the impostor and then the others."""
    state = until(game(4, "impostor"), "answer")
    [impostor] = {*state.players} - {*seeing(state)}
    return state, impostor, [player for player in state.players if player != impostor]


def vote(state, votes):
    return play(state, *(hc.Answer(p, "impostor", votes.get(p, False)) for p in state.awaiting))


def test_only_the_impostor_is_told_and_each_gives_a_first_clue_in_turn():
    state, impostor, _ = impostors_round()
    assert [p for p in state.players if hc.view(state, p).notes] == [impostor]
    assert [(clue.player, clue.number) for clue in state.given] == [(p, 1) for p in NAMES[:4]]


@pytest.mark.parametrize(
    ("right", "wrong", "square", "impostor_wins"),
    [(2, 1, "A1", False), (2, 1, "H16", True), (1, 1, "A1", True), (1, 0, "H17", False)],
)
def test_the_impostor_wins_unless_caught_and_off_the_frame(right, wrong, square, impostor_wins):
    state, impostor, others = impostors_round()
    votes = dict(zip(others, [impostor] * right + [others[-1]] * wrong, strict=False))
    scores = hc.apply(vote(state, votes), hc.Guess(impostor, square)).scores
    assert scores[impostor] == 2 * impostor_wins
    for player in others:
        assert scores[player] == 2 * (votes.get(player) == impostor) + 2 * (not impostor_wins)


@pytest.mark.parametrize("name", ["nobody", "No vote", "no", "False"])
def test_a_time_out_is_a_vote_for_no_one_whatever_the_players_are_called(name):
    starts = (
        hc.new_game(["Ana", name, "Cy", "Di"], seed=n, variants=["impostor"]) for n in range(30)
    )
    state = until(next(one for one in starts if hc.view(one, name).notes), "answer")
    view = hc.view(state, "Ana")
    assert EN.options(view.questions[0], view) == ["No vote", name, "Cy", "Di"]
    state = play(state, *map(hc.TimeOut, (*state.awaiting, name)))
    assert awards(state) == [(name, 2, "impostor")]


def test_a_vote_for_oneself_counts_as_none():
    state, impostor, others = impostors_round()
    assert vote(state, {impostor: impostor}).notes[-1].value == (impostor, False)
    caught = vote(state, {others[0]: impostor, others[1]: others[1]})
    assert caught.notes[-1].value == (impostor, True)


def test_a_tied_win_is_shared_under_impostor_unless_tie_breaks_are_asked_for():
    assert game(4, "impostor").settings.max_tie_breaks == 0
    for rules in itertools.permutations(["impostor", "tie-breaks:limit=2"]):
        assert game(4, *rules).settings.max_tie_breaks == 2


def impostors(seed):
    """Name each round's impostor in a game of six, each round of which times out."""
    state = game(6, "impostor", seed=seed)
    while state.awaiting:
        yield state.notes[0].visible_to[0]
        state = hc.apply(state, hc.TimeOut(state.giver))


def test_most_games_make_everyone_the_impostor_and_yet_anyone_can_be_next():
    games = [list(impostors(seed)) for seed in range(500)]
    assert sum(len(set(drawn)) < 6 for drawn in games) < 0.3 * len(games)
    # In round 2, the first impostor has one lot of nine, and each other guesser has two.
    again = [drawn[0] == drawn[1] for drawn in games if drawn[0] != "Ben"]
    assert 0.07 < sum(again) / len(again) < 0.16


@pytest.mark.parametrize("phase", ["first_clue", "answer"])
def test_an_impostor_who_leaves_does_not_stop_the_game(phase):
    state = until(game(5, "impostor"), phase)
    [impostor] = {*state.players} - {*seeing(state)}
    state = until(hc.apply(state, hc.Leave(impostor)), "choose")
    assert (state.round, state.scores[impostor]) == (2, 0)


def test_without_its_vote_the_impostor_earns_nothing():
    def without_the_vote():
        yield
        return PLAIN

    assert awards(misses(game(4, "impostor", wrapper(plan_round=without_the_vote)))) == []


def test_each_captain_sees_the_target_and_is_heard_by_one_team():
    state = until(game(6, "captains"), "first_clue")
    assert seeing(state) == ["Ana", "Ben"]
    state = say(state, Ana="fog", Ben="fog")
    assert [clue.text for clue in hc.view(state, "Cy").given] == ["fog", None]
    assert [clue.text for clue in hc.view(state, "Fay").given] == [None, "fog"]
    assert state.plan[0].players == ("Cy", "Di", "Eli", "Fay")


def test_the_nearest_marker_scores_for_its_owner_and_their_captain():
    state = play_round(game(4, "captains"), guesses={"Cy": "H17", "Di": ["A1", "H16"]})
    assert awards(state) == [("Di", 3, "nearest"), ("Ben", 1, "giver")]
    assert misses(state, 7).winners == ("Ben", "Di")


def test_teams_of_unequal_size_place_as_many_markers():
    state = until(until(game(5, "captains"), "first_clue"), "choose")
    assert [marker.player for marker in state.history[0].markers] == ["Cy", "Di", "Di", "Eli"]


def test_captains_ends_when_a_team_cannot_play():
    state = until(hc.apply(game(5, "captains"), hc.Leave("Di")), "over")
    assert "A team has too few players to go on." in EN.prompt(hc.view(state))


def test_move_hands_back_only_the_markers_of_those_who_heard():
    state = say(until(game(4, "captains", "move"), "second_clue"), Ana="fog")
    assert [marker.player for marker in state.markers] == ["Di"]


def test_wager_asks_only_those_who_have_a_marker():
    assert until(game(4, "captains", "wager"), "answer").awaiting == ("Cy", "Di")
    assert until(game(4, "all-hint", "wager"), "answer").awaiting == ("Ben",)


def test_double_down_is_offered_under_captains():
    state = until(game(4, "captains", "double-down"), "first_guess")
    assert [offer.name for offer in hc.view(state, "Cy").questions] == ["double-down"]


@pytest.mark.parametrize(("name", "seed"), list(itertools.product(PARTY, range(4))))
def test_whole_games_with_leavers_and_joiners_verify(name, seed):
    start = game(4 + seed, name, "drop-in", "length", "pause", "wager", seed=seed, deck=None)
    assert_survives_saving(trail(start, seed, disruptions=True)[-1], verify=True)
