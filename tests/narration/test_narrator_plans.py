import itertools
import typing

import attrs
import pytest
from helpers import game, hit, misses, play, refusal, step, trail, until, variant

import huescues as hc
from huescues import steps
from huescues.narration import Narrator

EN, ES = Narrator(), Narrator("es")
BUILT_IN = [info for info in hc.installed_variants() if info.package == "huescues"]


def told(state, since, player=None, narrator=EN):
    view, events = hc.view(state, player), hc.visible_events(state, player, len(since.events))
    return [line for event in events if (line := narrator.event(event, view))]


def prompt(state, player=None):
    return EN.prompt(hc.view(state, player))


def planned(*plan):
    @attrs.frozen
    class Plan:
        name = "plan"

        @hc.hookimpl
        def huescues_plan_round(self, state):
            return [steps.ChooseTarget(), *plan] if state.round == 1 else None

    return step(game(3, Plan()))


def test_a_challenge_is_told_from_the_offer_to_the_strike():
    start = step(game(3, "challenge"))
    votes = [hc.Answer("Ben", "strike", True), hc.Answer("Cy", "strike", True)]
    state = play(start, hc.GiveClue("Ana", "fog"), hc.Answer("Cy", "challenge"), *votes)
    assert told(state, start)[1:] == [
        "Cy challenged the clue.",
        "Ben voted to strike the clue.",
        "Cy voted to strike the clue.",
        "Ana: -1 for a struck clue",
        'The clue "fog" was struck.',
    ]
    assert told(hc.loads(hc.dumps(state)), start, "Ben", ES)[1:4:2] == [
        "Si quieres: Impugnar la pista.",
        "Pregunta: ¿Anular la pista?",
    ]


def test_a_secret_answer_is_told_to_its_player_alone():
    start = until(game(3, "wager"), "answer")
    state = play(start, hc.Answer("Ben", "wager", 1))
    assert told(state, start, "Ben") == ["Ben staked 1 point."]
    assert told(state, start, "Cy") == ["Ben answered in secret."]
    assert EN.event(state.events[-1], hc.view(state, "Cy")) == "Ben answered in secret."


def test_every_kind_of_event_is_told_in_each_language_by_the_names_shown():
    variants = ["challenge", "double-down", "redraw", "move", "drop-in", "blind"]
    state = hc.new_game(["id1", "id2", "id3"], variants=variants, seed=1)
    state = step(step(play(state, hc.Answer("id1", "redraw"), hc.Join("id4"))))
    state = play(state, hc.Answer("id2", "double-down"), hc.Answer("id2", "challenge"))
    state = play(state, hc.Answer("id2", "strike"), hc.Answer("id3", "strike"))
    state = until(until(state, "second_guess"), "choose")
    state = play(until(state, "second_clue"), hc.SkipClue("id2"), hc.TimeOut("id3"))
    state = play(state, hc.Leave("id1"), hc.Leave("id2"))
    names = {f"id{seat}": f"N{seat}" for seat in range(1, 5)}
    party = misses(hc.new_game(list(names), variants=["captains"], seed=1))
    plan = [steps.SetTarget("A1"), steps.SayClue(players=names, about="B2")]
    told = hc.new_game(list(names), variants=[variant(plan_round=lambda: plan)])
    events = (*state.events, *party.events, *told.events)
    assert set(map(type, events)) == set(typing.get_args(hc.Event))
    for end, player in itertools.product([state, party, told], [None, *names]):
        view = hc.view(end, player)
        for event in hc.visible_events(end, player):
            lines = [Narrator(code, names=names).event(event, view) for code in ("en", "de", "pt")]
            hidden = any(getattr(event, field, "") is None for field in ("card", "text"))
            is_silent = hidden and not isinstance(event, hc.ClueGiven)
            is_silent |= event == hc.SubjectShown(square=None, visible_to=())
            if is_silent or isinstance(event, hc.Planned | hc.TurnStarted):
                assert lines == [None] * 3
            else:
                assert len(set(lines)) == 3
                assert not [
                    line for line in lines if "None" in line or set(names) & {*line.split()}
                ]


def test_a_plugins_question_passes_through_with_seats_and_bools_worded():
    state = planned(steps.Ask("pick", "Ben", text="Who {0}?", options=["Cy", "red", True, 1]))
    narrator, view = Narrator("es", names={"Cy": "Cyrus"}), hc.view(state, "Ben")
    assert narrator.options(view.questions[0], view) == ["Cyrus", "red", "sí", "1"]
    assert narrator.prompt(view) == "Ben, responde: Who {0}? (Cyrus, red, sí, 1)"
    answered = hc.Answered(player="Ben", question="pick", value="Cy")
    assert narrator.event(answered, view) == "Ben respondió: Cyrus."


def test_prompts_name_questions_and_offers():
    state = until(game(3, "challenge", "double-down", "wager:most=9"), "first_guess")
    assert prompt(state, "Cy").startswith("Waiting for Ben to guess. Open to you: Challenge the")
    assert "Open to you: Double your points this round. You can do this once" in prompt(state, "Cy")
    state = until(state, "answer")
    assert prompt(state, "Cy").startswith("Cy, answer in secret: How many points do you stake")
    assert "frame? (0 to 9) The frame is the target" in prompt(state, "Cy")
    assert prompt(state) == "Waiting for an answer from Ben and Cy."


def test_prompts_follow_any_plan():
    place = steps.PlaceMarkers("Ben")
    state = planned(steps.SayClue(), place, place, steps.SayClue(), steps.SayClue(True), place)
    prompts = []
    while state.round == 1:
        prompts.append(prompt(state, state.awaiting[0]))
        state = step(state)
    assert prompts[1:] == [
        "Ben, make your guess.",
        "Ben, make another guess.",
        "Ana, give another clue (up to 2 words).",
        "Ana, give a clue (up to 2 words), or skip it.",
        "Ben, make another guess.",
    ]


def test_a_late_arrival_sits_out_and_a_taken_name_is_shown_by_names():
    state = play(game(3, "drop-in"), hc.Join("7"))
    assert prompt(state, "7").startswith("7, you sit out this round. Waiting for Ana")
    assert "'Di'" in Narrator(names={"7": "Di"}).error(refusal(state, hc.Join("7")))


def test_a_crowd_is_counted_and_not_listed():
    state = hc.new_game([f"P{n}" for n in range(100)], variants=["quizmaster", "blind"])
    assert prompt(until(state, "first_guess")) == "Waiting for P1, P2, P3 and 96 others to guess."


def test_an_award_made_during_the_round_claims_no_marker():
    state = planned(hc.Award("Ben", 5, "exact"), steps.SayClue(), steps.PlaceMarkers("Ben"))
    state = play(step(state), hc.Guess("Ben", "H15"))
    assert EN.awards(state.history[0])[0] == "Ben: +5 on the target, +3 on the target (H15)"


@pytest.mark.parametrize(
    ("variant", "line"),
    [
        ("passes", "+1 touching the frame (H17), +2 in the frame (H16), +3 on the target (H15)"),
        ("move", "+2 in the frame (H16)"),
        ("best-marker", "+2 in the frame (H16)"),
        ("double-down", "+1 touching the frame (H17), +2 in the frame (H16), +3 for doubling"),
    ],
)
def test_a_reveal_names_the_markers_under_house_rules(variant, line):
    state, squares = game(3, variant), iter(["H17", "H16", "H15"])
    while state.round == 1:
        if state.awaiting != ("Ben",):
            state = step(state)
        elif hc.view(state, "Ben").questions:
            state = play(state, hc.Answer("Ben", variant))
        else:
            state = play(state, hc.Guess("Ben", next(squares)))
    assert EN.awards(state.history[0], hc.view(state))[0] == f"Ben: {line}"


def lap_that_di_loses(*variants):
    state = hit(game(4, *variants), Ben="H15", Cy="H16")
    return misses(state, 3)


@pytest.mark.parametrize(
    ("state", "lines"),
    [
        (game(), []),
        (hit(game(3, "coop"), Ben="H15"), ["Together: 5 of 21 points"]),
        (game(3, "race"), ["Race to 50 points"]),
        (misses(game(3), 6), ["Tie-break between Ana, Ben and Cy"]),
        (lap_that_di_loses("knockout"), ["Knocked out: Di"]),
        (play(lap_that_di_loses("knockout"), hc.Leave("Di")), ["Left the game: Di"]),
        (
            play(game(4, "drop-in"), hc.Join("Jo"), hc.Leave("Cy")),
            ["Sitting out this round: Jo", "Left the game: Cy"],
        ),
        (
            hit(game(4, "teams"), Ben="H15"),
            ["Team of Ana and Cy: 1 point", "Team of Ben and Di: 3 points"],
        ),
        (
            hit(game(3, "teams"), Ben="H15"),
            [
                "Team of Ana and Cy: 2 points (1.00 for each player and round)",
                "Team of Ben: 3 points (3.00 for each player and round)",
            ],
        ),
    ],
)
def test_standings_tell_what_the_scores_do_not(state, lines):
    assert EN.standings(hc.view(state)) == lines


@pytest.mark.parametrize(
    ("state", "why"),
    [
        (misses(game(3, "abandon"), 3), "No marker was placed for 3 rounds. No one wins."),
        (hit(game(3, "quizmaster:rounds=1"), Cy="H15"), "All the rounds have been played."),
        (play(game(3, "quizmaster"), hc.Leave("Ana")), "The quizmaster has left."),
        (misses(hit(game(3, "knockout"), Cy="H17"), 2), "All the others are out. The winner is Cy"),
    ],
)
def test_a_house_rule_says_why_it_ended_the_game(state, why):
    assert prompt(state).startswith(why)


@pytest.mark.parametrize("info", BUILT_IN, ids=lambda info: info.name)
def test_a_lobby_has_words_for_every_built_in_variant(info):
    assert ES.text(info.summary) != info.summary
    for option in [None, *(option.name for option in info.options)]:
        titles = {Narrator(code).variant(info.name, option) for code in ("en", "es", "de")}
        assert len(titles) > 1
        assert EN.variant(info.name, option)[0].isupper()


def test_a_plugins_variant_goes_by_its_names():
    assert [ES.variant("dice"), ES.variant("dice", "sides")] == ["dice", "sides"]


@pytest.mark.parametrize("code", ["en", "es", "fr", "de", "pt"])
def test_every_built_in_question_and_offer_says_what_is_at_stake(code):
    narrator, stakes = Narrator(code), {}
    for state in trail(game(4, "challenge", "double-down", "wager", "redraw")):
        for view in (hc.view(state, player) for player in state.players):
            for question in view.questions:
                stakes[question.name] = narrator.tell(question, view)
                assert stakes[question.name] in narrator.prompt(view)
                assert (stakes[question.name] == EN.tell(question, view)) == (code == "en")
    assert stakes.keys() == {"challenge", "strike", "double-down", "wager", "redraw"}


def test_the_standings_say_what_came_of_a_question_until_the_round_ends():
    def lines(state, seat=None):
        return EN.standings(hc.view(state, seat))

    state = until(game(4, "challenge", "double-down", "wager"), "first_guess")
    state = play(state, hc.Answer("Cy", "challenge"), hc.Answer("Cy", "strike", True))
    assert lines(state) == []
    struck = play(state, hc.Answer("Ben", "strike", True), hc.TimeOut("Di"))
    assert lines(struck) == []
    assert lines(play(struck, hc.Leave("Ben"))) == ["Left the game: Ben"]
    state = play(state, hc.TimeOut("Ben"), hc.TimeOut("Di"), hc.Answer("Di", "double-down"))
    state = play(until(state, "answer"), hc.Answer("Ben", "wager", 2))
    assert lines(state) == ["The challenge failed, so the clue stands", "Doubled this round: Di"]
    assert lines(state, "Ben")[2:] == ["You staked 2 points"]
    state = until(state, "choose")
    assert lines(state, "Ben") == []
    assert EN.awards(state.history[0], hc.view(state)) == ["Ben: -2 for a lost wager"]


def test_a_prompt_names_all_who_owe_a_clue_and_says_nothing_of_bluffing():
    hinting = until(game(4, "all-hint"), "first_clue")
    assert EN.prompt(hc.view(hinting, "Ben")) == "Waiting for clues from Ana, Cy and Di."
    hinting = play(hinting, hc.GiveClue("Ana", "fog"))
    assert EN.prompt(hc.view(hinting, "Cy")) == "Cy, give your clue (one word)."
    state = step(until(game(4, "impostor"), "first_clue"))
    while hc.view(state, state.awaiting[0]).target:
        state = step(state)
    assert EN.prompt(hc.view(state, state.awaiting[0])) == "Di, give your clue (one word)."
