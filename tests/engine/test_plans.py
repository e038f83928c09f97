"""Plans and their steps, under small made-up variants."""

import pickle

import pytest
from helpers import (
    assert_same_game,
    awards,
    game,
    misses,
    new_events,
    play,
    refusal,
    step,
    until,
    variant,
    wrapper,
)

import huescues as hc
from huescues.steps import (
    Ask,
    ChooseTarget,
    End,
    Lift,
    Offer,
    PlaceMarkers,
    Redraw,
    SayClue,
    Strike,
)

OPENING = [ChooseTarget(), SayClue()]
GUESSERS = ("Ben", "Cy", "Di")


def planning(*steps, name="planner"):
    """Plan the first round so, and later ones as printed."""
    return variant(name, plan_round=lambda state: steps if state.round == 1 else None)


def after(kind, *steps, name="follower"):
    """Answer each step of this kind in the first round."""

    def hook(step, state):
        return steps if isinstance(step, kind) and state.round == 1 else None

    return variant(name, after_step=hook)


def button(*steps):
    """Offer everyone a move with each clue, which does these steps."""

    def hook(step, state):
        if isinstance(step, SayClue):
            return [Offer("press", state.players, text="Press")]
        return steps if isinstance(step, Offer) else None

    return variant("button", after_step=hook)


def ask(*players, name="q"):
    return Ask(name, players, text="Well?", options=("no", "yes"))


def owners(state):
    return [marker.player for marker in state.markers]


def test_the_printed_plan_is_the_five_steps_of_the_rulebook():
    plan = (*OPENING, PlaceMarkers(GUESSERS), SayClue(optional=True), PlaceMarkers(GUESSERS[::-1]))
    assert game().plan == plan
    assert step(until(game(), "first_guess")).plan == plan[2:]
    assert not any(isinstance(event, hc.Planned) for event in misses(game()).events)


def test_huescues_plan_round_the_last_named_that_answers_wins_and_wrappers_adjust_it():
    short, long = planning(*OPENING, name="a"), planning(*OPENING, SayClue(), name="b")
    silent = variant("silent", plan_round=lambda: None)
    closing = wrapper(plan_round=lambda: [*(yield), End()])
    assert game(4, long, short, silent).plan == (*OPENING,)
    assert game(4, closing, short, long).plan == (*OPENING, SayClue(), End())
    assert game(4, silent).events[2] == hc.Planned(steps=game().plan)


def test_a_round_is_planned_after_its_notes():
    rule = variant(
        start_round=lambda: [hc.Note("clues", 3)],
        plan_round=lambda state: [ChooseTarget(), *[SayClue()] * state.notes[0].value],
    )
    assert len(game(4, rule).plan) == 4


def test_huescues_after_step_hears_of_each_waiting_step_once_it_is_done():
    heard = []
    listener = variant(after_step=lambda step, state: heard.append((step, state.plan)))
    state = start = game(4, listener)
    while state.round == 1:
        state = step(state)
    assert heard == [(done, start.plan[place + 1 :]) for place, done in enumerate(start.plan)]
    assert state.events.count(hc.Planned(steps=())) == 5


@pytest.mark.parametrize(
    ("phase", "action", "scored"),
    [
        ("choose", hc.TimeOut("Ana"), False),
        ("first_clue", hc.TimeOut("Ana"), False),
        ("second_clue", hc.TimeOut("Ana"), True),
        ("second_clue", hc.SkipClue("Ana"), True),
    ],
)
def test_a_skip_or_a_givers_time_out_drops_the_plan_and_is_not_reported(phase, action, scored):
    bonus = wrapper(plan_round=lambda: [*(yield), hc.Award("Ben", 9, "never")])
    before = until(game(4, bonus, after(Offer)), phase)
    state = hc.apply(before, action)
    assert new_events(before, state)[1] == "RoundEnded"
    assert (state.history[0].scored, state.scores["Ben"]) == (scored, 0)


def test_only_an_optional_clue_can_be_skipped():
    state = until(game(4, planning(*OPENING, SayClue())), "second_clue")
    assert refusal(state, hc.SkipClue("Ana")).code == "wrong-phase"
    assert hc.legal_actions(state, "Ana") == ()
    state = until(game(4, planning(ChooseTarget(), SayClue(optional=True))), "first_clue")
    assert hc.legal_actions(state, "Ana") == (hc.SkipClue("Ana"),)
    assert not hc.apply(state, hc.SkipClue("Ana")).history[0].scored


def test_phases_are_first_up_to_the_second_clue_and_second_from_then_on():
    ben, numbers = PlaceMarkers("Ben"), []
    judge = variant(check_clue=lambda clue: numbers.append(clue.number))
    state = game(4, planning(*OPENING, ben, ben, SayClue(), ask("Cy"), SayClue(), ben), judge)
    phases = []
    while state.round == 1:
        phases.append(state.phase)
        state = step(state)
    assert " ".join(phases) == (
        "choose first_clue first_guess first_guess second_clue answer second_clue second_guess"
    )
    assert numbers == [1, 2, 2]


@pytest.mark.parametrize("others", [[], ["simultaneous"]])
def test_whoever_has_no_free_square_is_passed_over(others):
    board = "board:rows=1,columns=7"
    rule = planning(*OPENING, *[PlaceMarkers(GUESSERS)] * 4)
    state = game(4, board, rule, *others, deck=None)
    while state.round == 1:
        state = step(state)
    assert owners(state.history[0]) == [*GUESSERS, *GUESSERS, "Ben"]
    state = game(4, board, rule, "shared-squares", deck=None)
    while state.round == 1:
        state = step(state)
    assert len(state.history[0].markers) == 12


def test_the_steps_of_several_variants_are_done_in_the_order_named():
    one, two = (after(ChooseTarget, hc.Note(name, 1), ask("Ben"), name=name) for name in "ab")
    assert step(game(4, one, two)).events[-4].steps == (
        hc.Note("a", 1),
        ask("Ben"),
        hc.Note("b", 1),
        ask("Ben"),
    )


@pytest.mark.parametrize("cut", [End(), Strike()])
def test_the_first_answer_that_cuts_the_plan_is_used_after_the_others_awards_and_notes(cut):
    note, award = hc.Note("k", 1), hc.Award("Ben", 1, "x")
    answers = [[ask("Ben"), note], [ask("Cy"), cut], [award, End()]]
    rules = [after(SayClue, *steps, name=f"rule-{n}") for n, steps in enumerate(answers)]
    state = until(game(4, *rules), "answer")
    assert state.events[-5] == hc.Planned(steps=(note, award, ask("Cy"), cut))


def test_end_scores_the_round_at_once():
    state = until(game(3, after(PlaceMarkers, End(), hc.Award("Cy", 9, "never"))), "first_guess")
    state = play(state, hc.Guess("Ben", "H15"), hc.Guess("Cy", "A1"))
    assert awards(state) == [("Ben", 3, "exact"), ("Ana", 2, "giver")]


def test_an_award_counts_at_once_and_is_listed_again_first_but_not_shown_to_scoring():
    def score(round, state):
        return [hc.Award("Cy", len(round.awards) + state.scores["Ben"], "late")]

    state = step(
        game(4, after(ChooseTarget, hc.Award("Ben", 4, "early")), variant(score_round=score))
    )
    assert state.scores["Ben"] == 4
    unscored = hc.apply(state, hc.TimeOut("Ana"))
    assert (awards(unscored), unscored.scores["Ben"]) == ([("Ben", 4, "early")], 4)
    state = hc.apply(until(state, "second_clue"), hc.SkipClue("Ana"))
    assert awards(state) == [("Ben", 4, "early"), ("Cy", 4, "late")]
    assert state.scores == {"Ana": 0, "Ben": 4, "Cy": 4, "Di": 0}
    assert awards(misses(state)) == [("Cy", 4, "late")]


def test_an_award_to_a_leaver_is_dropped_unless_it_came_before_they_left():
    rule = planning(hc.Award("Di", 1, "x"), ChooseTarget(), hc.Award("Di", 2, "y"), SayClue())
    state = step(step(hc.apply(game(4, rule), hc.Leave("Di"))))
    assert (awards(state), state.scores["Di"]) == ([("Di", 1, "x")], 1)


def test_r20_a_neutral_giver_gets_no_award_from_a_step():
    def plan(state):
        return [*(hc.Award(p, 1, "x") for p in state.players if state.tied), *(yield)]

    leaders = variant("leaders", winners=lambda: ["Ben", "Cy"])
    state = misses(game(3, "length", leaders, wrapper(plan_round=plan)), 3)
    assert (state.giver, state.scores) == ("Ana", {"Ana": 0, "Ben": 1, "Cy": 1})


def test_a_kept_note_lasts_and_replaces_the_kept_note_of_its_key():
    notes = [hc.Note("a", 1, keep=True), hc.Note("a", 2), hc.Note("b", 3, keep=True)]
    state = game(4, planning(*notes, hc.Note("a", 4, keep=True), *OPENING))
    assert [note.value for note in state.notes] == [2, 3, 4]
    assert [note.value for note in step(step(state)).notes] == [3, 4]


@pytest.mark.parametrize("deck", [None, [["A1"], ["B2"], ["C3"]]])
def test_redraw_takes_the_next_card_of_the_deck(deck):
    cards = [misses(game(deck=deck), rounds).card for rounds in range(3)]
    state = game(4, planning(Redraw(), *OPENING), deck=deck)
    assert [state.card, step(step(state)).card] == cards[1:]


def test_lift_takes_off_a_players_latest_marker_if_there_is_one():
    passes = [PlaceMarkers(("Ben", "Cy"))] * 2
    rule = planning(*OPENING, *passes, Lift("Ben"), Lift("Di"), SayClue())
    state = until(game(4, rule), "second_clue")
    assert [(m.player, str(m.square)) for m in state.markers] == [
        ("Ben", "A1"),
        ("Cy", "A2"),
        ("Cy", "A4"),
    ]
    assert [e for e in state.events if type(e) is hc.MarkerLifted] == [
        hc.MarkerLifted(player="Ben")
    ]


def test_strike_goes_back_to_when_the_last_clue_was_asked_for():
    asked = until(
        game(4, "move", button(hc.Award("Cy", 1, "x"), hc.Note("k", 1), Strike())), "second_clue"
    )
    state = play(asked, hc.GiveClue("Ana", "moss"), hc.Guess("Di", "B2"), hc.Answer("Cy", "press"))
    assert (state.clues, state.markers, state.plan) == (asked.clues, asked.markers, asked.plan)
    assert (state.phase, state.turn) == ("second_clue", asked.turn + 3)
    assert state.events[-2] == hc.ClueStruck(player="Ana", text="moss")
    assert (state.scores["Cy"], len(state.notes), state.answers) == (1, 1, {"press": {"Cy": True}})
    assert refusal(state, hc.GiveClue("Ana", "moss")).violations[0].code == "repeat"


def test_strike_closes_offers_and_a_round_with_no_standing_clue_is_unscored():
    second = after(SayClue, Offer("other", "Di", text="Other"))
    state = hc.apply(
        until(game(4, button(Strike()), second), "first_guess"), hc.Answer("Cy", "press")
    )
    assert hc.view(state, "Di").questions == ()
    ended = hc.apply(state, hc.TimeOut("Ana")).history[0]
    assert (ended.scored, ended.clues) == (False, ())


def test_a_second_strike_takes_back_the_clue_before():
    def hook(step, state):
        if isinstance(step, Offer):
            return [Strike()]
        return [Offer("strike", "Ben", text="Strike")] if len(state.clues) == 2 else None

    rule = planning(
        *OPENING, PlaceMarkers("Cy"), Offer("strike", "Ben", text="!"), SayClue(), SayClue()
    )
    state = step(until(game(4, rule, variant(after_step=hook)), "second_clue"))
    state = hc.apply(state, hc.Answer("Ben", "strike"))
    assert (len(state.clues), owners(state), state.plan) == (1, ["Cy"], (SayClue(), SayClue()))
    again = after(Ask, Strike())
    state = game(4, planning(*OPENING, PlaceMarkers("Cy"), ask("Ben"), SayClue()), again)
    state = step(until(state, "answer"))
    assert (state.phase, state.clues, state.markers) == ("first_clue", (), ())


def test_a_strike_does_not_bring_back_a_leavers_markers():
    state = until(game(5, "drop-in", button(Strike())), "second_guess")
    state = play(state, hc.Leave("Ben"), hc.Join("Ben"), hc.Answer("Cy", "press"))
    assert owners(state) == ["Cy", "Di", "Eli"]


def test_blind_markers_that_come_off_are_never_shown():
    for steps in ([Strike()], [Lift("Ben")]):
        state = until(game(4, "blind", button(*steps)), "first_guess")
        state = play(state, hc.Guess("Ben", "K9"), hc.Guess("Cy", "B2"), hc.Answer("Di", "press"))
        assert all(marker.square is None for marker in hc.view(state).markers)
        while state.round == 1:
            state = step(state)
        assert "K9" not in str(hc.to_json([hc.visible_events(state), hc.view(state).history]))


def test_a_pass_inside_a_blind_pass_shows_no_marker_early():
    state = until(game(4, "blind", button(PlaceMarkers("Di"))), "first_guess")
    state = play(state, hc.Guess("Ben", "K9"), hc.Answer("Di", "press"), hc.Guess("Di", "B2"))
    assert [marker.square for marker in hc.view(state).markers] == [None, None]
    assert state.awaiting == ("Cy", "Di")
    assert None not in [marker.square for marker in hc.view(step(step(state))).markers]


@pytest.mark.parametrize(("others", "awaiting"), [([], ("Cy",)), (["simultaneous"], ("Cy", "Di"))])
def test_an_interrupted_pass_goes_on_with_the_rest_and_is_reported_once(others, awaiting):
    heard = []
    listener = variant(after_step=lambda step: heard.append(step))
    state = step(until(game(4, button(ask("Ana")), listener, *others), "first_guess"))
    state = hc.apply(state, hc.Answer("Ben", "press"))
    assert state.plan[:2] == (ask("Ana"), PlaceMarkers(GUESSERS))
    state = step(state)
    assert (state.phase, state.awaiting) == ("first_guess", awaiting)
    until(state, "second_clue")
    assert heard[2:] == [Offer("press", "Ben", text="Press"), ask("Ana"), PlaceMarkers(GUESSERS)]


@pytest.mark.parametrize("steps", [[], [hc.Note("k", 1)], [ask()]])
def test_taking_an_offer_starts_no_turn_unless_someone_has_to_act(steps):
    before = until(game(4, button(*steps)), "first_guess")
    state = hc.apply(before, hc.Answer("Di", "press"))
    assert "TurnStarted" not in new_events(before, state)
    assert owners(hc.apply(state, hc.Guess("Ben", "A1", turn=before.turn))) == ["Ben"]


def test_leavers_drop_out_of_every_step_and_an_empty_step_is_done_at_once():
    heard = []
    listener = variant(after_step=lambda step: heard.append(step))
    steps = [Offer("o", "Di", text="?"), ask("Di"), PlaceMarkers("Di"), PlaceMarkers(GUESSERS)]
    state = hc.apply(game(4, planning(*OPENING, *steps), listener), hc.Leave("Di"))
    assert state.plan[-1] == PlaceMarkers(("Ben", "Cy"))
    state = until(state, "first_guess")
    assert (heard[2:], state.answers) == ([ask(), PlaceMarkers(())], {"q": {}})
    assert not any(isinstance(event, hc.Offered) for event in state.events)


def test_a_player_who_leaves_while_their_pass_is_paused_is_not_awaited():
    state = until(game(5, button(ask("Ana"))), "first_guess")
    state = step(play(state, hc.Answer("Cy", "press"), hc.Leave("Ben")))
    assert state.awaiting == ("Cy",)


def test_each_call_gets_its_own_random_drawn_from_the_seed():
    def roll(random):
        return [hc.Note("roll", random.getrandbits(60))]

    def rolls(name, **options):
        def plan(random):
            return [*roll(random), *OPENING]

        rule = variant(name, start_round=roll, plan_round=plan, after_step=roll)
        state = step(step(game(4, rule, **options)))
        return [event.note.value for event in state.events if isinstance(event, hc.Noted)]

    assert len({*rolls("a"), *rolls("b"), *rolls("a", seed=2)}) == 18
    assert rolls("a") == rolls("a")


def test_a_paused_plan_survives_pickling_and_opens_without_its_plugin():
    state = step(until(game(4, button(ask("Ana", "Di"), Lift("Cy"), Strike())), "first_guess"))
    state = play(state, hc.Answer("Ben", "press"), hc.Answer("Di", "q", "yes"))
    opened = hc.loads(hc.dumps(state))
    for twin in (opened, pickle.loads(pickle.dumps(opened))):
        assert_same_game(twin, state)
        assert_same_game(hc.undo(twin), hc.undo(state))


class Special(End):
    pass


IMPOSSIBLE_PLANS = [
    ([], "a step that waits for someone"),
    ([ChooseTarget(), ChooseTarget()], "at most one ChooseTarget"),
    ([ChooseTarget(), Redraw()], "Redraw cannot come after"),
    ([ChooseTarget(), Strike()], "Strike needs a clue"),
    ([*OPENING, Strike()], "Strike needs a clue"),
    ([End(), ChooseTarget()], "before anyone has acted"),
    ([*OPENING, PlaceMarkers(["Ben", "Ben"])], "names a player twice"),
    ([*OPENING, PlaceMarkers("Zed")], "'Zed' is not a player"),
    ([*OPENING, Lift("Zed")], "'Zed' is not a player"),
    ([*OPENING, hc.Award("Zed", 1, "x")], "'Zed' is not a player"),
    ([*OPENING, hc.Note("k", 1.5)], "for its value"),
    ([ChooseTarget(), SayClue(1)], "True or False for optional"),
    ([*OPENING, Offer(1, "Ben", text="?")], "a str for its name"),
    ([*OPENING, Offer("o", "Ben", text=None)], "and its text"),
    ([*OPENING, Ask("q", "Ben", text="?", options=[])], "1 to 1,000 options"),
    ([*OPENING, Ask("q", "Ben", text="?", options=range(1001))], "1 to 1,000 options"),
    ([*OPENING, Ask("q", "Ben", text="?", options=[1, None])], "bools, ints, strs or squares"),
    ([*OPENING, Ask("q", "Ben", text="?", options=["a", "a"])], "an option twice"),
    ([*OPENING, Ask("q", "Ben", text="?", options=[1], secret=1)], "True or False for secret"),
    ([*OPENING, End], "is not a step of huescues.steps. Call the class"),
    ([*OPENING, Special()], "is not a step"),
    ([*OPENING, *[End()] * 999], "at most 1,000 steps"),
]


@pytest.mark.parametrize(("steps", "complaint"), IMPOSSIBLE_PLANS)
def test_an_impossible_plan_is_a_plugin_error_that_names_the_variant(steps, complaint):
    with pytest.raises(hc.PluginError, match=complaint) as caught:
        game(4, planning(*steps), "redraw")
    assert (caught.value.plugin, caught.value.hook) == ("planner", "huescues_plan_round")


def test_a_plan_may_reach_the_limits():
    widest = Ask("q", "Ben", text="?", options=[True, *range(999)])
    assert len(step(step(game(4, planning(*OPENING, widest, *[End()] * 997)))).plan) == 998


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        (after(ChooseTarget, ChooseTarget()), "one ChooseTarget"),
        (after(ChooseTarget, Redraw()), "Redraw cannot"),
        (after(SayClue, SayClue(), Strike()), "Strike needs"),
        (after((ChooseTarget, Ask), ask()), "at most 1,000 steps"),
        (after(ChooseTarget, *[Lift("Ben")] * 996), "at most 1,000 steps"),
    ],
)
def test_impossible_next_steps_are_a_plugin_error_that_names_the_variant(rule, complaint):
    with pytest.raises(hc.PluginError, match=complaint) as caught:
        until(game(4, rule, "wager"), "first_guess")
    assert (caught.value.plugin, caught.value.hook) == ("follower", "huescues_after_step")


def test_variants_that_pass_the_limit_of_steps_only_together_are_all_named():
    one, two = (after(ChooseTarget, *[Lift("Ben")] * 600, name=name) for name in "ab")
    with pytest.raises(hc.PluginError, match=r"a and b: .* at most 1,000 steps") as caught:
        step(game(4, one, two))
    assert caught.value.hook == "huescues_after_step"
    each_round = variant(after_step=lambda step: [Lift("Ben")] * 995 * (step == ChooseTarget()))
    assert misses(game(4, each_round), 2).round == 3


def test_a_move_cannot_end_a_round_in_which_no_one_has_acted():
    with pytest.raises(hc.PluginError, match="before anyone has acted"):
        game(4, planning(ask(), *OPENING), after(Ask, End()))
    assert step(game(4, planning(ask("Ben"), *OPENING), after(Ask, End()))).round == 2


def test_options_come_in_an_order():
    for options in ("ab", {1, 2}):
        with pytest.raises(TypeError, match="a list or a tuple"):
            Ask("q", "Ben", text="?", options=options)


def test_a_round_waits_for_only_so_many_guesses_and_answers():
    def table(passes):
        def plan(state):
            return [*OPENING, *[PlaceMarkers(state.guessers)] * passes]

        rules = "quizmaster", variant(plan_round=plan), after(SayClue, ask("P1"))
        return hc.new_game([f"P{seat}" for seat in range(51)], variants=rules)

    with pytest.raises(hc.PluginError, match=r"rule: .* at most 5,000 guesses"):
        table(101)
    with pytest.raises(hc.PluginError, match=r"follower: .* at most 5,000 guesses"):
        step(step(table(100)))
    assert hc.apply(table(100), hc.TimeOut("P0")).round == 2


def test_every_award_of_a_round_is_counted_once():
    early = [hc.Award("Ben", 1, "a"), hc.Award("Ben", 2, "b")]
    state = hc.apply(game(4, planning(*early, *OPENING)), hc.TimeOut("Ana"))
    assert (state.history[0].awards, state.scores["Ben"]) == (tuple(early), 3)


def hidden(state):
    return [marker.player for marker in hc.view(state).markers if marker.square is None]


def test_lifting_a_blind_marker_neither_shows_nor_hides_another():
    state = until(game(5, "blind", button(Lift("Cy"))), "second_guess")
    state = play(state, *(hc.Guess(player, "B2") for player in ("Ben", "Cy", "Di")))
    assert hidden(hc.apply(state, hc.Answer("Eli", "press"))) == ["Ben", "Di"]
    state = hc.apply(
        until(game(5, "blind", button(Lift("Cy"))), "second_guess"), hc.Guess("Di", "B2")
    )
    assert hidden(hc.apply(state, hc.Answer("Eli", "press"))) == ["Di"]


def test_a_strike_keeps_the_markers_of_a_paused_blind_pass_hidden():
    def hook(step, state):
        if isinstance(step, Offer):
            return [SayClue()]
        if isinstance(step, SayClue):
            return [Strike()] if len(state.clues) == 2 else [Offer("more", "Di", text="More")]

    state = until(game(4, "blind", variant(after_step=hook)), "first_guess")
    state = step(play(state, hc.Guess("Ben", "B2"), hc.Answer("Di", "more")))
    assert (len(state.clues), hidden(state)) == (1, ["Ben"])


def test_all_who_left_in_a_round_stay_out_of_its_steps():
    state = play(
        game(5, planning(*OPENING, ask("Ben", "Di", "Eli"))), hc.Leave("Di"), hc.Leave("Eli")
    )
    assert until(state, "answer").awaiting == ("Ben",)


def test_a_leaver_shows_no_one_elses_blind_marker():
    state = until(game(5, "blind"), "first_guess")
    state = play(state, *(hc.Guess(player, "B2") for player in GUESSERS), hc.Leave("Ben"))
    assert hidden(state) == ["Cy", "Di"]


def test_a_plan_may_hold_more_notes_than_the_start_of_a_round():
    assert len(game(4, planning(*[hc.Note("k", 1)] * 101, *OPENING)).notes) == 101


def test_the_plan_goes_on_after_a_pass_on_a_full_board():
    rule = planning(*OPENING, *[PlaceMarkers(GUESSERS)] * 3, ask("Ben"))
    state = until(game(4, "board:rows=1,columns=6", rule, deck=None), "answer")
    assert (state.round, len(state.markers)) == (1, 6)
