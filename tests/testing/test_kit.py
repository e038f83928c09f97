import attrs
import pytest
from helpers import game, until
from hypothesis import HealthCheck, Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from planted_faults import Endless, RefusesAll, SwapsTooLate

import huescues as hc
from huescues.testing import actions, check_variant, games, play_round, states

# Hypothesis's health checks stay on here, but for those that read the clock.
DEFAULTS = settings(
    settings.get_profile("default"),
    derandomize=True,
    max_examples=25,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
UNSHRUNK = settings(phases=[Phase.generate], max_examples=50)


def simplest(strategy):
    return find(strategy, lambda _: True, settings=UNSHRUNK)


@DEFAULTS
@given(states(disruptions=True), st.data())
def test_actions_are_legal_and_belong_to_an_awaited_player(state, data):
    if state.awaiting:
        action = data.draw(actions(state))
        assert action.player in state.awaiting
        assert hc.undo(hc.apply(state, action)) == state
    else:
        assert actions(state).is_empty


@pytest.mark.parametrize("phase", list(hc.Phase))
@settings(DEFAULTS, max_examples=10)
@given(data=st.data())
def test_states_can_be_asked_for_by_phase_and_size(phase, data):
    state = data.draw(
        states(["blind", "wager", "pause"], players=[4, 7], phase=phase.value, disruptions=True)
    )
    assert (state.phase, state.settings.blind) == (phase, True)
    assert len(state.players) in (4, 7)


def test_games_end_and_exercise_every_score():
    seen = []

    @DEFAULTS
    @given(games())
    def collect(state):
        seen.append(state)

    collect()
    assert {state.phase for state in seen} == {"over"}
    assert len({len(state.players) for state in seen}) > 4
    rounds = [round for state in seen for round in state.history]
    reasons = [award.reason for round in rounds for award in round.awards]
    assert set(reasons) == {"exact", "frame", "edge", "giver"}
    markers = sum(len(round.markers) for round in rounds)
    assert 0.3 < (len(reasons) - reasons.count("giver")) / markers < 0.95


def test_failures_shrink_to_short_readable_games():
    @settings(DEFAULTS, phases=[Phase.generate, Phase.shrink])
    @given(states())
    def no_one_scores(state):
        assert not any(state.scores.values())

    with pytest.raises(AssertionError) as caught:
        no_one_scores()
    report = "\n".join(caught.value.__notes__)
    assert "hc.new_game(['Ana', 'Ben', 'Cy'], seed=0" in report
    assert "hc.GiveClue('Ana', 'apple')" in report
    assert report.count("hc.apply") == 5
    assert "state=<State round=2 phase=choose" in report


def test_a_game_in_which_a_variant_fails_is_printed():
    @UNSHRUNK
    @given(games([SwapsTooLate()]))
    def it_ends(state):
        assert not state.awaiting

    with pytest.raises(hc.PluginError) as caught:
        it_ends()
    assert "'swap', True))" in "\n".join(caught.value.__notes__)


def test_variants_may_be_drawn_and_impossible_mixes_are_discarded():
    mixes = st.sampled_from([["coop", "teams"], ["coop"]])
    assert simplest(games(mixes)).players == ("Ana", "Ben")
    with pytest.raises(Unsatisfiable):
        simplest(games(st.just(["coop", "teams"]), players=3))
    with pytest.raises(hc.SetupError, match="cannot be combined"):
        games(["coop", "teams"])
    with pytest.raises(hc.SetupError, match="not 11"):
        states(players=11)


@attrs.frozen
class Picky:
    name = "picky"
    start: str

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        if not clue.text.startswith(self.start):
            return [hc.Violation("picky", "No.")]


@settings(DEFAULTS, max_examples=3)
@given(games([Endless()], players=3))
def test_games_end_even_if_the_variant_never_ends_them(state):
    assert (state.phase, len(state.left)) == ("over", 1)


def test_an_endless_game_is_ended_in_a_pause_too():
    state = simplest(games([Endless(), "pause"], players=4))
    assert (state.phase, len(state.left)) == ("over", 2)


def test_few_states_are_a_games_opening():
    assert sum(state.turn == 1 for state in examples(states(), 100)) < 20


def test_actions_find_a_clue_for_a_picky_filter_or_else_time_out():
    state = until(game(4, Picky("zz")), "first_clue")
    assert simplest(actions(state)).text.startswith("zz")
    state = game(4, Picky("!"))
    assert simplest(actions(until(state, "first_clue"))) == hc.TimeOut("Ana")
    with pytest.raises(ValueError, match="give the clues"):
        play_round(state)


def examples(strategy, count):
    seen = []

    @settings(DEFAULTS, max_examples=count)
    @given(strategy)
    def collect(example):
        seen.append(example)

    collect()
    return seen


def test_states_are_steered_to_tie_breaks_of_some_and_of_all():
    tied = [state for state in examples(states(players=4), 100) if state.tied]
    assert {len(state.tied) == 4 for state in tied} == {False, True}


def test_games_have_every_action_under_any_plan():
    variants = ["challenge", "wager", "redraw", "passes", "move", "drop-in", "length"]
    finished = examples(games(variants, players=4, disruptions=True), 12)
    kinds = {type(event) for state in finished for event in state.events}
    assert kinds >= {hc.Answered, hc.ClueStruck, hc.MarkerLifted, hc.PlayerJoined, hc.PlayerLeft}
    assert max(len(round.clues) for state in finished for round in state.history) == 3


def test_actions_take_an_offer_that_is_open_to_a_seat_that_is_not_awaited():
    state = until(game(4, "challenge"), "first_guess")
    taken = find(actions(state), lambda action: action.player == "Di", settings=UNSHRUNK)
    assert taken == hc.Answer("Di", "challenge")


def test_a_phase_that_the_rules_never_reach_is_refused_at_once():
    with pytest.raises(ValueError, match="phase answer: these rules ask no question"):
        states(phase="answer", players=3)
    with pytest.raises(ValueError, match="phase second_clue: no plan has it"):
        states(["passes:count=1"], phase="second_clue", players=3)
    with pytest.raises(ValueError, match=r"phase second_guess.*word-count"):
        states(phase="second_guess", clues=["wet old mud"], variants=["words:first=3"])


FILMS = ("Jaws", "Up", "The Matrix", "Finding Nemo", "Alien", "Toy Story", "Vertigo", "Rocky")
EMOJI = st.characters(min_codepoint=0x1F400, max_codepoint=0x1F43F)


@attrs.frozen
class Films:
    name = "films"

    @hc.hookimpl
    def huescues_settings(self):
        return {"max_words": (5, 5)}

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        return [] if clue.text in FILMS else [hc.Violation("film", "Name a film.")]


@attrs.frozen
class Emoji:
    name = "emoji"

    @hc.hookimpl
    def huescues_settings(self):
        return {"waived": ("empty",)}

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        return [] if clue.text >= "\U0001f300" else [hc.Violation("emoji", "Use emoji.")]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("variant", "clues"), [(Films(), FILMS), (Emoji(), EMOJI)])
def test_a_variant_that_takes_only_some_clues_is_played_with_the_given_ones(variant, clues):
    for state in examples(states([variant], phase="first_guess", clues=clues, players=3), 5):
        assert len(state.clues) == 1
    asked = until(game(4, variant), "first_clue")
    assert {type(action) for action in examples(actions(asked, clues=clues), 5)} == {hc.GiveClue}
    check_variant(variant, clues=clues, max_examples=5)


def test_a_strategy_of_clues_can_be_given_inside_a_test():
    @settings(DEFAULTS, max_examples=1)
    @given(st.data())
    def inside(data):
        state = data.draw(games([Emoji()], players=3, clues=EMOJI.map(lambda one: 2 * one)))
        assert all(round.clues for round in state.history[:6])

    inside()


def test_a_game_ends_when_its_clues_are_used_up():
    state = simplest(games(["race"], players=3, clues=["mud"]))
    assert (state.phase, len(state.left)) == ("over", 1)
    assert len(state.history) < 10


@pytest.mark.parametrize(
    ("strategy", "complaint"),
    [
        (lambda: states([Films()], phase="first_guess"), "films refused all of the kit's.*a film"),
        (lambda: games([RefusesAll()], clues=FILMS), "refuses-all refused all of the given clues"),
        (lambda: games(clues=["red"]), "The referee refused all .* 'red' .color-name"),
    ],
)
def test_rules_that_allow_no_clue_are_refused_at_once(strategy, complaint):
    with pytest.raises(ValueError, match=complaint):
        strategy()


def test_numpy_integers_are_taken():
    numpy = pytest.importorskip("numpy")
    assert len(simplest(states(players=numpy.int64(5))).players) == 5
    assert len(simplest(states(players=numpy.arange(4, 7))).players) == 4
    check_variant("blind", players=numpy.int8(3), max_examples=numpy.int64(1))


@pytest.mark.parametrize(
    ("slip", "error", "complaint"),
    [
        (lambda: check_variant("race", alongside="blind"), TypeError, "alongside in a list"),
        (lambda: games(game(4, "race").variants[0]), hc.SetupError, "variants in a list"),
        (lambda: games({"name": "race"}), hc.SetupError, "variants in a list"),
        (lambda: games(players=["Ana", "Ben", "Cy"]), TypeError, "how many play"),
        (lambda: states(phase="guess"), ValueError, "choose from choose, first_clue"),
        (lambda: games(players=True), TypeError, "how many play"),
        (lambda: games(clues="Jaws"), TypeError, "a list of texts"),
        (lambda: actions(game(), clues=[1]), TypeError, "a list of texts"),
        (lambda: states(clues=[]), ValueError, "clues is empty"),
        (lambda: check_variant("race", max_examples=0), ValueError, "from 1, not 0"),
    ],
)
def test_an_argument_of_the_wrong_shape_is_explained(slip, error, complaint):
    with pytest.raises(error, match=complaint):
        slip()
