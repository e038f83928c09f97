"""What a game remembers of a round, of its laps and of its end, whether live or opened."""

import pytest
from helpers import game, hit, matrix, misses, play, step, trail, until, variant

import huescues as hc
from huescues import steps


def facts(state):
    rounds = [(r.notes, r.answers, r.struck, r.lap) for r in state.history]
    return rounds, state.struck, state.lap, state.ending


def opened(state, **options):
    again = hc.loads(hc.dumps(state), **options)
    assert facts(again) == facts(state)
    return again


def struck(state):
    state = play(until(state, "first_guess"), hc.Answer("Ben", "challenge"))
    return play(state, *(hc.Answer(player, "strike", True) for player in state.guessers))


def test_a_round_keeps_its_public_notes_and_answers_and_no_secret_ones():
    notes = [hc.Note("open", 1), hc.Note("open", 2), hc.Note("hidden", 3, "Ben")]
    rule = variant(start_round=lambda: notes)
    state = until(game(3, rule, "wager", "double-down"), "first_guess")
    assert (state.note("open"), state.note("hidden"), state.note("none", 7)) == (2, 3, 7)
    assert [hc.view(state, seat).note("hidden") for seat in ("Ben", "Cy")] == [3, None]
    state = play(state, hc.Answer("Cy", "double-down"))
    while not state.history:
        state = step(state)
    [round] = opened(state, variants=[type(rule)]).history
    assert [note.key for note in round.notes if note.key != "double-down"] == ["open", "open"]
    assert round.note("open") == 2
    assert round.answers["double-down"]["Cy"] is True
    assert "wager" not in round.answers


def test_a_struck_clue_is_kept_for_its_round():
    state = struck(game(3, "challenge"))
    [clue] = state.struck
    assert (clue.player, clue.number, state.clues) == ("Ana", 1, ())
    assert hc.view(opened(state)).struck == (clue,)
    state = opened(until(state, "choose"))
    assert (state.history[0].struck, state.struck) == ((clue,), ())


def test_a_round_keeps_each_of_its_struck_clues():
    def after_step(step, state):
        return [steps.Strike()] if isinstance(step, steps.SayClue) and len(state.struck) < 2 else []

    state = until(game(3, variant(after_step=after_step)), "first_clue")
    state = play(state, *(hc.GiveClue("Ana", clue) for clue in ("fog", "mist", "plum")))
    assert ([clue.text for clue in state.struck], state.clues) == (["fog", "mist"], ("plum",))


def test_a_tie_break_that_no_one_wins_was_ended_by_a_house_rule():
    def winners(state):
        return () if state.tied else None

    state = misses(game(3, "length", variant(winners=winners)), 4)
    assert (state.winners, state.ending) == ((), "house-rule")


def test_laps_count_from_one_and_a_tie_break_keeps_the_last():
    state = opened(misses(game(3), 7))
    assert [round.lap for round in state.history] == [1, 1, 1, 2, 2, 2, 2]
    assert (state.tied, state.lap, hc.view(state).lap) == (("Ana", "Ben", "Cy"), 2, 2)


@pytest.mark.parametrize(
    ("ending", "finish"),
    [
        (None, lambda: game()),
        ("too-few", lambda: play(game(3), hc.Leave("Ben"))),
        ("laps", lambda: misses(hit(game(3, "length"), Ben="H13"), 2)),
        ("laps", lambda: misses(game(3, "length", "tie-breaks"), 3)),
        ("tie-break", lambda: hit(misses(game(3, "length"), 3), Ben="H15")),
        ("house-rule", lambda: hit(game(3, "race:points=1"), Ben="H15")),
    ],
)
def test_a_game_knows_why_it_ended(ending, finish):
    view = hc.view(opened(finish()))
    assert view.ending == ending
    assert hc.view_from_json(hc.to_json(view)).ending == ending


def test_a_last_turn_that_is_sat_out_ends_an_opened_game_as_it_did_the_live_one():
    rule = variant(sit_out=lambda state: ["Di"] * (state.round == 3))
    state = misses(game(4, rule, "length", "tie-breaks"), 3)
    assert state.ending == "house-rule"
    assert opened(state).ending == "house-rule"


@pytest.mark.parametrize("seed", matrix(range(4), quick=[1]))
def test_an_opened_game_has_the_facts_of_the_live_one(seed):
    states = trail(game(4, "knockout", "challenge", "drop-in", "themes"), seed, disruptions=True)
    assert [opened(state).lap for state in states[::7]] == [state.lap for state in states[::7]]
    assert opened(states[-1]).ending is not None


def test_the_new_fields_of_a_round_are_not_compared_and_empty_ones_are_not_written():
    plain, themed = (misses(game(3, *rules)).history[0] for rules in ((), ("themes",)))
    assert plain == themed
    assert hc.to_json(themed).keys() - hc.to_json(plain).keys() == {"notes"}
    assert {"answers", "struck"}.isdisjoint(hc.to_json(plain))
