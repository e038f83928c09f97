import importlib.util
import itertools
import random
import runpy

import attrs
import pytest
from helpers import awards, game, until
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from hypothesis.stateful import invariant, run_state_machine_as_test

import huescues as hc
from huescues.testing import GameMachine, actions, check_variant, games, play_round, states

# Hypothesis's health checks all stay on here.
DEFAULTS = settings(settings.get_profile("default"), derandomize=True, max_examples=25)
UNSHRUNK = settings(phases=[Phase.generate])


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
        states(["blind", "wager"], players=[4, 7], phase=phase.value, disruptions=True)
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
    @DEFAULTS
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


def test_variants_may_be_drawn_and_impossible_mixes_are_discarded():
    mixes = st.sampled_from([["coop", "teams"], ["coop"]])
    assert simplest(games(mixes)).players == ("Ana", "Ben")
    with pytest.raises(Unsatisfiable):
        simplest(games(st.just(["coop", "teams"]), players=3))
    with pytest.raises(hc.SetupError, match="cannot be played with teams"):
        games(["coop", "teams"])
    with pytest.raises(hc.SetupError, match="not 11"):
        states(players=11)


@attrs.frozen
class Endless:
    name = "endless"

    @hc.hookimpl
    def huescues_settings(self):
        return {"laps": None}


@attrs.frozen
class Picky:
    name = "picky"
    start: str

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        if not clue.text.startswith(self.start):
            return [hc.Violation("picky", "No.")]


@settings(DEFAULTS, max_examples=3, deadline=None)
@given(games([Endless()], players=3))
def test_games_end_even_if_the_variant_never_ends_them(state):
    assert (state.phase, len(state.left)) == ("over", 1)


def test_actions_find_a_clue_for_a_picky_filter_or_else_time_out():
    state = until(game(4, Picky("zz")), "first_clue")
    assert simplest(actions(state)).text.startswith("zz")
    state = game(4, Picky("!"))
    assert simplest(actions(until(state, "first_clue"))) == hc.TimeOut("Ana")
    with pytest.raises(ValueError, match="give the clues"):
        play_round(state)


def test_play_round_plays_the_stated_round():
    guesses = {"Ben": hc.Square(0, 0), "Di": [None, "A2"]}
    state = play_round(game(), target="A1", clues="mud", guesses=guesses)
    assert awards(state) == [("Ben", 3, "exact"), ("Di", 2, "frame"), ("Ana", 2, "giver")]
    assert (state.history[0].clues, state.round) == (("mud", "apple"), 2)


@pytest.mark.parametrize(
    ("state", "options", "complaint"),
    [
        (until(game(), "first_clue"), {}, "starts in the phase choose, not first_clue"),
        (game(), {"guesses": {"Ana": "A1"}}, "Ana does not guess now; Ben, Cy, Di do"),
        (game(), {"clues": ["a", "b", "c"]}, "at most two clues"),
        (game(), {"target": "B2"}, "not on the card"),
    ],
)
def test_play_round_refuses_what_is_no_round(state, options, complaint):
    with pytest.raises(ValueError, match=complaint):
        play_round(state, **options)


class Scoreboard:
    def __init__(self, forgetful):
        self.rounds, self.forgetful = 0, forgetful

    @hc.hookimpl
    def huescues_event(self, event):
        self.rounds += isinstance(event, hc.RoundEnded)

    @hc.hookimpl
    def huescues_reset(self, view):
        if not self.forgetful:
            self.rounds = len(view.history)


def scoreboard_machine(forgetful):
    class Machine(GameMachine):
        players = 3

        def on_start(self):
            self.board = Scoreboard(forgetful)
            self.table.attach(self.board)

        @invariant()
        def counts_the_rounds(self):
            assert self.board.rounds == len(self.state.history), "miscounted"

    return Machine


def test_the_machine_passes_a_sound_frontend_and_catches_one_that_ignores_undo():
    run_state_machine_as_test(scoreboard_machine(False), settings=settings(DEFAULTS, deadline=None))
    with pytest.raises(AssertionError, match="miscounted"):
        run_state_machine_as_test(scoreboard_machine(True), settings=UNSHRUNK)


@attrs.frozen
class Dice:
    name = "dice"

    @hc.hookimpl
    def huescues_score_round(self, round):
        return [hc.Award(round.giver, random.SystemRandom().getrandbits(40), "luck")]


CALLS = itertools.count()


@attrs.frozen
class Moody:
    name = "moody"

    @hc.hookimpl
    def huescues_check_clue(self):
        return [hc.Violation("mood", "No.")] * (next(CALLS) % 2)


@attrs.frozen
class Hoarder:
    name = "hoarder"
    seen = []  # noqa: RUF012

    @hc.hookimpl
    def huescues_game_over(self, state):
        self.seen.append(state.round)


HEARD = set()


@attrs.frozen
class Grudge:
    name = "grudge"

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        return [hc.Violation("heard", "No.")] if clue.text in HEARD else None

    @hc.hookimpl
    def huescues_game_over(self, state):
        HEARD.update(state.history[-1].clues)


@attrs.frozen
class Crash:
    name = "crash"

    @hc.hookimpl
    def huescues_game_over(self, state):
        return state.history[-1].target.row > 99


@attrs.frozen
class Initial:
    name = "initial"

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        return [hc.Violation("initial", "No.")] if clue.words[0][0] == "q" else None


@attrs.frozen
class Nonsense:
    name = "nonsense"

    @hc.hookimpl
    def huescues_winners(self):
        return ["Zed"]


@attrs.frozen
class Fussy:
    name = "fussy"

    @hc.hookimpl
    def huescues_start_round(self, state):
        return (
            1
            if state.round == 1 and state.card != hc.new_game(state.players, seed=0).card
            else None
        )


@attrs.frozen(eq=False)
class Unequal:
    name = "unequal"


def local():
    @attrs.frozen
    class Local:
        name = "local"

    return Local()


@pytest.mark.parametrize(
    ("variant", "complaint"),
    [
        (Dice(), "not deterministic.*two outcomes"),
        (Moody(), "not deterministic.*two verdicts"),
        (Hoarder(), "keeps state between calls: a hook changed it"),
        (Grudge(), "keeps state between calls: it refused a clue that it had allowed"),
        (Initial(), r"raised IndexError(?s:.*)GiveClue\('Ana', ''\)"),
        (Nonsense(), "'Zed' is not among the candidates"),
        (Fussy(), "1 is not a list of Note(?s:.*)as the game is set up"),
        (Endless(), "does not end(?s:.*)more moves"),
        (local(), "does not survive pickling: Can't"),
        (Unequal(), "does not survive pickling: its copy is not equal"),
        ("race:points=0", "No game can be set up"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_check_variant_finds_each_sort_of_fault(variant, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_variant(variant)


def test_check_variant_gives_the_smallest_game_as_code_that_shows_the_fault():
    with pytest.raises(AssertionError, match="crash: huescues_game_over raised") as caught:
        check_variant(Crash())
    script = str(caught.value).partition("\n\n")[2]
    assert len(script.splitlines()) == 2
    assert "['Ana', 'Ben', 'Cy']" in script
    with pytest.raises(hc.PluginError):
        exec(script, {"hc": hc, "Crash": Crash})


@attrs.frozen
class Namesake:
    name = "strict"


def test_check_variant_warns_of_a_built_ins_name():
    with pytest.warns(UserWarning, match="'strict' names a built-in variant"):
        check_variant(Namesake(), max_examples=1)


def test_check_variant_can_play_it_alongside_others():
    assert check_variant(Endless(), alongside=["length"], players=3, max_examples=3) is None


def test_without_hypothesis_the_import_names_the_extra(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    with pytest.raises(ImportError, match=r"huescues\[testing\]"):
        runpy.run_path(hc.testing.__file__)


@pytest.mark.parametrize(
    ("slip", "error", "complaint"),
    [
        (lambda: check_variant("race", alongside="blind"), TypeError, "alongside in a list"),
        (lambda: games(game(4, "race").variants[0]), hc.SetupError, "variants in a list"),
        (lambda: games({"name": "race"}), hc.SetupError, "variants in a list"),
        (lambda: games(players=["Ana", "Ben", "Cy"]), TypeError, "how many play"),
        (lambda: states(phase="guess"), ValueError, "choose from choose, first_clue"),
        (lambda: play_round(game(), guesses=["H15"]), TypeError, "guesses by player"),
    ],
)
def test_an_argument_of_the_wrong_shape_is_explained(slip, error, complaint):
    with pytest.raises(error, match=complaint):
        slip()
