"""Screens, words, pictures and bots play squares without knowing the variant."""

import pytest
from helpers import game, play, squares, step, variant

import huescues as hc
from huescues import render, steps
from huescues.bots import LexiconBot, next_move
from huescues.hosting import Mark, Room
from huescues.narration import Narrator
from huescues.testing import play_round

EN, BOARD = Narrator(), list(hc.Board.standard())
A1, H15, YELLOW = squares("A1", "H15", "C15")


def planned(*plan, **hooks):
    return game(3, variant(plan_round=lambda: list(plan), **hooks))


def room_of(state):
    return Room.from_state(state, {player: player for player in state.players}, now=0)


def asking(options):
    return steps.Ask("pick", "Ben", text="Which?", options=options)


def test_a_few_squares_are_listed_with_their_colors_and_have_buttons():
    room = room_of(planned(asking(["none", A1, H15])))
    screen, labels = room.screen("Ben"), ["none", "A1 (dark brown)", "H15 (pale orangish pink)"]
    assert [button.label for button in screen.buttons] == labels
    assert screen.prompt == f"Ben, answer: Which? ({', '.join(labels)})"
    for typed in screen.buttons[2].key, "h15", labels[2]:
        told = room.play("Ben", typed).screen(since=screen.cursor).lines[0].text
        assert told == f"Ben answered: {labels[2]}."


@pytest.mark.parametrize(("count", "buttons"), [(10, 11), (11, 1), (480, 1)])
def test_over_ten_squares_are_left_to_the_board(count, buttons):
    room = room_of(planned(asking([*BOARD[:count], "none"])))
    screen = room.screen("Ben")
    assert (len(screen.buttons), screen.buttons[-1].label) == (buttons, "none")
    assert screen.prompt.endswith(f"(none, or one of {count} squares on the board)") == (count > 10)
    for sent, value in (screen.buttons[-1].key, "none"), ("a1", A1):
        assert room.play("Ben", sent).state.history[0].answers["pick"]["Ben"] == value


def test_a_refused_answer_says_how_to_give_a_square():
    room = room_of(planned(asking(["none", *BOARD[:20]])))
    with pytest.raises(hc.IllegalActionError) as typed:
        room.play("Ben", "P30")
    with pytest.raises(hc.IllegalActionError) as sent:
        room.play("Ben", hc.Answer("Ben", "pick", "A2"))
    assert (typed.value.code, sent.value.code) == ("malformed", "not-an-option")
    assert str(typed.value) == "'P30' is not one of the options. You may pick a square such as A1."
    assert str(sent.value) == (
        """'A2' is text; answer with Square.parse("A2"), or in JSON {"square": "A2"}."""
    )


def test_a_limited_pass_says_so_and_its_picture_bars_the_other_squares():
    few, many = (planned(steps.PlaceMarkers("Ben", among=BOARD[:n])) for n in (1, 30))
    assert EN.prompt(hc.view(few, "Ben")) == "Ben, make your guess. You can guess: A1 (dark brown)."
    assert EN.prompt(hc.view(many, "Ben")).endswith("Only 30 of the squares can be guessed.")
    assert render.text(hc.view(many, "Ben"), color="none").count("//") == 450
    assert render.svg(hc.view(many, "Ben")).count("opacity") == 450
    assert "//" not in render.text(hc.view(many, "Cy"), color="none")


def test_a_notes_squares_are_marked_for_those_who_see_it_and_public_ones_at_the_reveal():
    notes = hc.Note("decoy", A1), hc.Note("mine", (1, H15), "Ben")
    state = game(3, variant(start_round=lambda: notes), "pause")
    public = Mark(square=A1, label="Decoy: A1 (dark brown)")
    own = Mark(square=H15, label="Mine: 1, H15 (pale orangish pink)")
    assert [room_of(state).screen(user).marks for user in ("Ben", "Cy")] == [
        (public, own),
        (public,),
    ]
    for seat, count in ("Ben", 2), ("Cy", 1):
        assert render.text(hc.view(state, seat), color="none").count("<>") == count
        assert render.svg(hc.view(state, seat)).count("<path") == count
    paused = play_round(state)
    assert room_of(paused).screen("Ben").marks == (public,)
    assert public.label in render.text(paused)


def test_a_square_in_a_variants_message_is_told_with_its_color():
    line = hc.Message("Avoid {square} and {more}", square=A1, more=(H15,))
    view = hc.view(game(3, variant(brief=lambda: [line], standings=lambda: [line])))
    told = ["Avoid A1 (dark brown) and H15 (pale orangish pink)"]
    assert EN.briefing(view) == EN.standings(view) == told


def test_a_reveal_does_not_say_that_the_giver_chose_a_set_target():
    state = step(planned(steps.SetTarget(A1), steps.SayClue()))
    assert render.text(state, reveal=state.history[0]).startswith("Round 1: the target was A1")


@pytest.mark.parametrize(
    "pick", [asking([A1, H15, YELLOW, "none"]), steps.PlaceMarkers("Ben", among=[A1, H15, YELLOW])]
)
def test_a_bot_picks_the_square_that_fits_the_clue(pick):
    state = play(planned(steps.SayClue(), pick), hc.GiveClue("Ana", "banana"))
    choices = list(LexiconBot(1).choices(hc.view(state, "Ben")))
    assert YELLOW in (getattr(choices[0], "square", None), getattr(choices[0], "value", None))
    assert len(choices) == 3


def test_a_bot_hints_at_the_square_that_its_clue_is_about():
    clue = steps.SayClue(players="Cy", about=YELLOW)
    state = planned(steps.SetTarget(A1), clue, steps.PlaceMarkers("Ben"))
    for seat in "Cy", "Ben":
        state = hc.apply(state, next_move(state, {seat: LexiconBot(1)}))
    assert state.history[0].markers[0].square.distance(YELLOW) <= 2


def test_a_bot_with_nothing_to_go_by_names_all_kinds_of_things():
    view = hc.view(planned(steps.SayClue(optional=True)), "Ana")
    assert len({next(LexiconBot(seed).choices(view)).text for seed in range(20)}) > 12


def test_play_round_takes_the_givers_guess_and_a_squares_name_as_an_answer():
    state = planned(asking([A1, H15]), steps.SetTarget(A1), steps.PlaceMarkers("Ana"))
    after = play_round(state, guesses={"Ana": "A1"}, answers={"pick": {"Ben": "H15"}})
    assert (after.scores["Ana"], after.history[0].answers["pick"]["Ben"]) == (3, H15)
    with pytest.raises(ValueError, match="no place for the target H15"):
        play_round(state, target="H15")
