"""A narrator reads the words that it offers, and words no name as what it is not."""

import copy

import attrs
import pytest
from helpers import game, misses, play, until, variant

import huescues as hc
from huescues import steps
from huescues.hosting import Room
from huescues.narration import Narrator

EN, ES = Narrator(), Narrator("es")


def asking(step):
    return variant(plan_round=lambda: [step, steps.ChooseTarget(), steps.SayClue()])


def last_answer(state, narrator=EN):
    event = next(e for e in reversed(state.events) if isinstance(e, hc.Answered))
    return narrator.event(event, hc.view(state))


@pytest.mark.parametrize("typed", ["sí", "SI", " Sí ", "yes"])
def test_what_a_prompt_offers_can_be_typed(typed):
    state = play(until(game(3, "challenge"), "first_guess"), hc.Answer("Cy", "challenge"))
    view = hc.view(state, "Ben")
    assert "(no, sí)" in ES.prompt(view)
    assert ES.read(view, typed) == hc.Answer("Ben", "strike", True, turn=state.turn)
    room = Room.from_state(state, {player: player for player in state.players}, now=0)
    assert room.play("Ben", typed, narrator=ES, now=0).state.answers["strike"] == {"Ben": True}


def test_a_name_is_read_as_it_is_shown_and_with_an_at_sign():
    view = hc.view(until(game(4, "impostor"), "answer"), "Ana")
    named = Narrator("es", names={"Cy": "Zoë"})
    assert [named.read(view, text).value for text in ("@Ben", "zoe", "@Zoë", "Cy")] == [
        "Ben",
        "Cy",
        "Cy",
        "Cy",
    ]
    assert named.read(view, named.options(view.questions[0], view)[0].upper()).value is False
    with pytest.raises(hc.IllegalActionError):
        named.read(view, "@Eve")


def test_options_that_differ_only_by_an_accent_are_told_apart():
    ask = steps.Ask("pick", "Ben", text="Which?", options=("rose", "rosé"))
    view = hc.view(game(3, asking(ask)), "Ben")
    assert [EN.read(view, text).value for text in ("rose", "rosé")] == ["rose", "rosé"]


def test_no_variant_is_guessed_from_the_name_of_a_question():
    ask = steps.Ask("movers", "Ben", text="Move?", options=(False, True))
    state = play(game(3, "move", asking(ask)), hc.Answer("Ben", "movers", True))
    assert last_answer(state) == "Ben answered: yes."


def test_a_taken_offer_is_not_told_as_an_answer():
    state = game(3, asking(steps.Offer("peek", "Ben", text="Peek")))
    state = play(state, hc.Answer("Ben", "peek"))
    assert last_answer(state) == "Ben took up an offer."
    assert last_answer(hc.loads(hc.dumps(state))) == "Ben took up an offer."


def test_a_late_joiner_with_the_name_of_a_rule_is_listed_as_sitting_out():
    state = play(game(3, "race", "drop-in"), hc.Join("Race"))
    assert EN.standings(hc.view(state)) == ["Race to 50 points", "Sitting out this round: Race"]


def test_a_copy_of_a_view_keeps_the_words_of_a_variant_that_is_not_installed():
    rule = variant(sides=lambda view: [view.players], brief=lambda: ["Together!"])
    view = hc.view(game(3, rule))
    for twin in copy.deepcopy(view), copy.copy(view):
        assert (hc.sides(twin), EN.briefing(twin)) == ((view.players,), ["Together!"])


def test_the_variants_of_a_room_have_names_and_titles():
    room = Room(variants=["blind", "race"])
    assert hc.to_json(room.variants) == [
        {"name": "blind", "options": {}},
        {"name": "race", "options": {"points": 50, "equal_turns": False}},
    ]
    assert EN.variant(room.variants[0]) == "Blind guesses"


def test_a_plugins_options_are_translated_whatever_its_question_is_named(tmp_path):
    ask = steps.Ask("pick", "Ben", text="Which?", options=("warm", "red"))
    view = hc.view(game(3, asking(ask)), "Ben")
    (tmp_path / "es.po").write_text('msgid "warm"\nmsgstr "cálido"', "utf-8")
    narrator = Narrator("es", translations=tmp_path)
    assert narrator.options(view.questions[0], view) == ["cálido", "red"]
    assert narrator.read(view, "calido").value == "warm"


def test_a_refused_list_is_not_shown_as_python_writes_it():
    with pytest.raises(hc.SetupError) as caught:
        game(3, {"name": "taboo", "options": {"words": [True]}})
    assert "(True,)" not in ES.error(caught.value)
    assert ES.error(caught.value) != EN.error(caught.value)


def test_a_win_that_is_shared_by_a_crowd_fits_in_a_message():
    players = [f"Player number {number}" for number in range(100)]
    state = misses(hc.new_game(players, variants=["quizmaster:rounds=1", "tie-breaks"]))
    assert len(state.winners) == 99
    assert EN.prompt(hc.view(state)).endswith("Player number 3 and 96 others win together.")


def test_a_task_is_a_question_without_its_options_and_stakes():
    view = hc.view(until(game(3, "wager"), "answer"), "Ben")
    task, [stakes] = EN.task(view), EN.briefing(view)
    assert task == "Ben, answer in secret: How many points do you stake on a marker in the frame?"
    assert EN.prompt(view) == f"{task} (0, 1, 2) {stakes}"
    assert EN.task(attrs.evolve(view, player=None, questions=())).startswith("Waiting for")
