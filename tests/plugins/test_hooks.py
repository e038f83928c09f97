import random
import typing

import attrs
import pytest
from helpers import (
    NAMES,
    awards,
    codes,
    game,
    hit,
    misses,
    play,
    step,
    trail,
    until,
    variant,
    wrapper,
)

import huescues as hc
from huescues.steps import Ask, ChooseTarget, SayClue


def changing(name="rule", **changes):
    return variant(name, settings=lambda: changes)


def test_huescues_settings_the_last_named_wins_a_field_and_waived_adds_up():
    one = changing("one", card_size=2, free_pick=True, waived=("repeat", "empty"))
    two = variant(
        "two", settings=lambda players: {"card_size": len(players), "waived": ["empty", "x"]}
    )
    settings = game(5, one, two).settings
    assert (settings.card_size, settings.free_pick) == (5, True)
    assert settings.waived == ("repeat", "empty", "x")
    assert game(5, two, one).settings.card_size == 2


def test_open_ended_laps_lift_the_printed_number_but_yield_to_a_house_rules():
    endless, two, three = changing("a", laps=None), changing("b", laps=2), changing("c", laps=3)
    mixes = [
        [endless],
        [endless, two],
        [two, endless],
        [three, two, endless],
        [two, endless, three],
    ]
    assert [game(4, *mix).settings.laps for mix in mixes] == [None, 2, 2, 2, 3]
    assert game(4, endless).rounds_left is misses(game(4, endless), 9).rounds_left is None


def unchanged():
    return (yield)


def copied():
    return [dict(changes) for changes in (yield)]


def twice_as_long():
    return [changes | {"laps": changes["laps"] and 2 * changes["laps"]} for changes in (yield)]


@pytest.mark.parametrize("function", [unchanged, copied])
@pytest.mark.parametrize(
    ("others", "laps"), [([], 2), (["race"], None), (["race", "length:laps=2"], 2), (["length"], 1)]
)
def test_a_settings_wrapper_that_changes_nothing_changes_nothing(function, others, laps):
    assert game(4, *others, wrapper(settings=function)).settings.laps == laps


def test_a_settings_wrapper_sees_and_can_change_the_printed_laps():
    double = wrapper(settings=twice_as_long)
    mixes = [[double], [double, "length"], [double, "race"]]
    assert [game(4, *mix).settings.laps for mix in mixes] == [4, 2, 4]


def test_a_house_rule_that_is_asked_last_still_changes_the_printed_laps():
    modest = variant(options={"trylast": True}, settings=lambda: {"laps": 3})
    assert [game(4, modest, *others).settings.laps for others in ([], ["length"])] == [3, 1]


def test_the_changes_that_type_checkers_know_are_the_settings():
    assert typing.get_type_hints(hc.SettingsChanges) == typing.get_type_hints(hc.Settings)


class Index:
    """An integer that is no int, as those of NumPy are not."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


def test_an_integer_of_any_type_is_taken_where_an_int_is():
    def rule(number):
        return variant(
            settings=lambda: {"laps": number(3), "max_words": (number(2), 2)},
            start_round=lambda: [hc.Note("k", (number(4),))],
            plan_round=lambda: [
                ChooseTarget(),
                Ask("q", "Ben", text="?", options=[0, number(5)]),
                SayClue(),
            ],
            score_round=lambda: [hc.Award("Ben", number(6), "x")],
        )

    def played(number):
        state = game(3, rule(number), seed=number(7))
        state = play(
            state, hc.Choose("Ana", "H15", turn=number(1)), hc.Answer("Ben", "q", number(5))
        )
        return hc.dumps(step(state))

    assert played(Index) == played(int)


def test_too_long_and_unprintable_cannot_be_waived():
    lax = changing(waived=("too-long", "unprintable", "color-name"), max_clue_length=5)
    terse = variant("terse", check_clue=lambda clue: [hc.Violation("too-long", "Shorter.")])
    state = until(game(4, lax), "first_clue")
    assert [codes(state, text) for text in ("red", "violet", "\0")] == [
        [],
        ["too-long"],
        ["unprintable"],
    ]
    assert codes(until(game(4, lax, terse), "first_clue"), "red") == ["too-long"]


def test_the_table_size_and_the_card_follow_the_settings():
    rule = changing(min_players=2, max_players=12, card_size=6)
    assert len(game(2, rule, deck=None).card) == 6
    assert hc.new_game([*NAMES, "Kim", "Lu"], variants=[rule]).rounds_left == 11
    assert hit(game(2, rule), Ben="H15").scores == {"Ana": 2, "Ben": 3}


def test_blind_without_shared_squares_is_refused():
    with pytest.raises(hc.SetupError, match="blind needs shared_squares"):
        game(4, changing(blind=True))


def test_huescues_check_setup_is_asked_after_the_merge_and_every_reason_is_given():
    def check(players, settings, variants):
        yield f"{len(players)} {settings.laps} {[v.name for v in variants]}."

    with pytest.raises(hc.SetupError) as caught:
        game(4, variant(check_setup=check), "length", variant("b", check_setup=lambda: ["No."]))
    assert str(caught.value) == "4 1 ['rule', 'length', 'b']. No."


def roller(name):
    return variant(name, start_round=lambda random: [hc.Note(name, random.getrandbits(60))])


def test_huescues_start_round_gives_each_variant_its_own_random_drawn_from_the_seed():
    before = random.getstate()
    a, b = game(4, roller("a"), roller("b")).notes
    assert (a.key, b.key) == ("a", "b")
    assert game(4, roller("b")).notes == (b,)
    rolls = [a, b, *game(4, roller("a"), seed=2).notes, *misses(game(4, roller("a"))).notes]
    assert len({note.value for note in rolls}) == len(rolls) == 4
    assert random.getstate() == before


def test_huescues_start_round_sees_the_new_round_and_its_card():
    def note(state):
        return [hc.Note("seen", (state.round, state.giver, str(state.card[0]), str(state.phase)))]

    state = misses(game(4, variant(start_round=note)))
    assert state.notes == (hc.Note("seen", (2, "Ben", "H15", "choose")),)


def test_huescues_check_clue_collects_all_in_the_order_named():
    def objector(name):
        return variant(name, check_clue=lambda clue: [hc.Violation(name, repr(clue))])

    state = until(game(4, objector("b"), objector("a")), "first_clue")
    assert codes(state, "red") == ["color-name", "b", "a"]
    clue = hc.Clue(player="Ana", text="Ripe Plum", words=("ripe", "plum"), number=1)
    assert hc.check_clue(state, " Ripe  Plum")[-1].message == repr(clue)


def test_a_second_clue_has_the_number_two():
    seconds = variant(
        check_clue=lambda clue: [hc.Violation(str(clue.number), "")] * (clue.text == "x-ray")
    )
    assert codes(until(game(4, seconds), "second_clue"), "x-ray") == ["2"]


def flat(name, points):
    return variant(name, score_round=lambda round: [hc.Award(round.giver, points, name)])


def test_huescues_score_round_the_last_named_that_answers_wins():
    silent = variant("silent", score_round=lambda: None)
    assert awards(misses(game(4, flat("a", 1), flat("b", -2), silent))) == [("Ana", -2, "b")]
    assert awards(misses(game(4, flat("b", -2), flat("a", 1)))) == [("Ana", 1, "a")]
    assert awards(hit(game(4, variant(score_round=lambda: [])), Ben="H15")) == []


def test_huescues_score_round_sees_the_state_from_before_the_awards():
    def score(round, state):
        assert (round.awards, round.scored, round.markers) == ((), True, state.markers)
        assert state.events[-1] == hc.ClueSkipped(player=round.giver)
        return [hc.Award("Cy", state.scores["Cy"] + 1, "twice")]

    assert misses(game(4, variant(score_round=score)), 3).scores["Cy"] == 7


def test_awards_to_leavers_are_dropped():
    everyone = variant(score_round=lambda state: [hc.Award(p, 1, "all") for p in state.players])
    state = misses(hc.apply(game(4, everyone), hc.Leave("Di")))
    assert state.scores == {"Ana": 1, "Ben": 1, "Cy": 1, "Di": 0}


def doubled():
    return [attrs.evolve(award, points=2 * award.points) for award in (yield)]


def test_a_wrapper_adjusts_the_answer_wherever_it_is_named():
    double = wrapper(score_round=doubled)
    for mix in ([double, flat("a", 5)], [flat("a", 5), double]):
        assert awards(misses(game(4, *mix))) == [("Ana", 10, "a")]


def test_a_wrapper_of_a_collecting_hook_gets_every_answer():
    def lenient(clue):
        answers = yield
        return [None] if clue.text == "red" else answers

    state = until(game(4, wrapper(check_clue=lenient)), "first_clue")
    assert (codes(state, "red"), codes(state, "blue")) == ([], ["color-name"])


def test_huescues_game_over_any_variant_ends_the_game_and_none_is_asked_in_a_tie_break():
    def over(state):
        assert not state.tied
        return len(state.history) == 2

    state = misses(game(4, variant(game_over=over), variant("no", game_over=lambda: False)), 2)
    assert (state.tied, state.rounds_left) == (NAMES[:4], 0)
    assert hit(misses(state), Ana="H15").winners == ("Ana",)


def test_a_wrapper_may_play_on_past_the_laps():
    def overtime(state):
        yield
        return [state.round == 5]

    state = misses(game(3, "length", "tie-breaks", wrapper(game_over=overtime)), 4)
    assert (state.round, state.rounds_left, state.tied) == (5, 0, ())


def lowest(candidates, state):
    return {p for p in candidates if state.scores[p] == min(map(state.scores.get, candidates))}


def test_huescues_winners_only_a_tied_player_wins_a_lowest_score_tie_break():
    state = misses(hit(game(4, "length", variant(winners=lowest)), Di="H15"), 3)
    assert state.tied == ("Ben", "Cy")
    state = hit(state, Ben=["H15", "H16"], Cy="H14")
    assert (state.scores["Ana"], state.scores["Cy"], state.winners) == (1, 2, ("Cy",))


def test_huescues_winners_may_name_no_one_and_is_asked_at_a_forced_end():
    assert hc.apply(game(3, variant(winners=lambda: [])), hc.Leave("Ana")).winners == ()
    last = variant(winners=lambda candidates: candidates[::-1] * 2)
    assert hc.apply(game(3, last), hc.Leave("Ben")).winners == ("Ana", "Cy")


def test_hook_arguments_come_by_name_in_any_order_even_with_defaults():
    def score(state=None, *, round=None, mine=4):
        return [hc.Award(round.giver, state.round + mine, "named")]

    assert awards(misses(game(4, variant(score_round=score)))) == [("Ana", 5, "named")]


def test_a_game_that_does_not_name_a_variant_is_untouched_by_one_that_does():
    plain = trail(game())
    trail(game(4, flat("a", 9), "length"))
    assert trail(game()) == plain


NONSENSE = [
    ("settings", 3, "is not a dict"),
    ("settings", {"lap": 1}, "no setting 'lap'; did you mean 'laps'"),
    ("settings", {"laps": 0}, "laps must be a whole number from 1, or None, not 0"),
    ("settings", {"laps": 10**400}, "laps must be"),
    ("start_round", [hc.Note("k", 10**400)], "for its value"),
    ("score_round", [hc.Award("Ana", 10**400, "x")], "needs an int"),
    ("settings", {"laps": True}, "laps must be"),
    ("settings", {"card_size": None}, "card_size must be a whole number from 0, not None"),
    ("settings", {"min_players": 1}, "from 2"),
    ("settings", {"max_players": 101}, "from 2 to 100"),
    ("settings", {"max_tie_breaks": -1}, "from 0"),
    ("settings", {"max_words": (1,)}, "two whole numbers"),
    ("settings", {"max_words": (1, 0)}, "two whole numbers"),
    ("settings", {"waived": "repeat"}, "a tuple of str"),
    ("settings", {"languages": (1,)}, "a tuple of str"),
    ("settings", {"blind": 1}, "True or False"),
    ("settings", {"board": [["#000000"]]}, "a Board"),
    ("check_setup", "No.", "'No.' is not a list of str"),
    ("start_round", ["theme"], "'theme' is not of the type Note"),
    ("start_round", [hc.Note("k", 1.5)], "for its value"),
    ("start_round", [hc.Note("k", [1])], "for its value"),
    ("start_round", [hc.Note(1, 1)], "needs a str for its key"),
    ("start_round", [hc.Note("k", 1, ["Ana", "Zed"])], "are not all players"),
    ("start_round", [hc.Note("k", 1)] * 101, "101 notes are too many"),
    ("check_clue", hc.Violation("a", "b"), "is not a list of Violation"),
    ("check_clue", False, "is not a list"),
    ("check_clue", [hc.Violation("a", None)], "needs a str"),
    ("check_clue", [hc.Violation(None, "b")], "needs a str"),
    ("score_round", {"Ana": 1}, "is not a list of Award"),
    ("score_round", [hc.Award("Zed", 1, "x")], "'Zed' is not a player"),
    ("score_round", [hc.Award("Ana", 1.5, "x")], "needs an int"),
    ("score_round", [hc.Award("Ana", True, "x")], "needs an int"),
    ("score_round", [hc.Award("Ana", 1, None)], "a str for a reason"),
    ("game_over", "yes", "is not True or False"),
    ("start_round", [hc.Note("k", 1, keep=1)], "a bool for keep"),
    ("sit_out", "Ana", "is not a list of str"),
    ("sit_out", ["Zed"], "'Zed' is not a player"),
    ("next_giver", "Zed", "'Zed' is not among the candidates"),
    ("next_giver", ["Ben"], "is not among the candidates"),
    ("plan_round", "plan", "is not a list"),
    ("after_step", [3], "3 is not a step"),
    ("winners", "Ana", "is not a list of str"),
    ("winners", ["Zed"], "'Zed' is not among the candidates"),
]
HOOKS = sorted({hook for hook, _, _ in NONSENSE})


def fault(*variants):
    with pytest.raises(hc.PluginError) as caught:
        trail(game(3, "length", *variants))
    assert f"{caught.value.plugin}: {caught.value.hook}" in str(caught.value)
    return caught.value


@pytest.mark.parametrize(("hook", "answer", "complaint"), NONSENSE)
def test_nonsense_is_a_plugin_error_that_names_the_variant_and_the_hook(hook, answer, complaint):
    error = fault(variant("culprit", **{hook: lambda: answer}), "kids")
    assert (error.plugin, error.hook) == ("culprit", f"huescues_{hook}")
    assert complaint in str(error)


@pytest.mark.parametrize("hook", HOOKS)
def test_an_exception_names_the_variant_that_raised_it_not_a_wrapper(hook):
    error = fault(variant("culprit", **{hook: lambda: 1 / 0}), wrapper(**{hook: unchanged}))
    assert (error.plugin, error.hook) == ("culprit", f"huescues_{hook}")
    assert "raised ZeroDivisionError: division by zero (test_hooks.py, line " in str(error)
    assert isinstance(error.__cause__, ZeroDivisionError)


def never_yields():
    return
    yield


def yields_twice():
    yield
    yield


def returns_nothing():
    yield


def returns_nonsense():
    yield
    return [3]


def raises():
    yield
    raise KeyError("x")


@pytest.mark.parametrize("hook", ["score_round", "check_clue"])
@pytest.mark.parametrize(
    ("function", "complaint"),
    [
        (never_yields, "must yield once, and this one did not"),
        (yields_twice, "did so twice"),
        (returns_nothing, "must return the answer"),
        (returns_nonsense, "3 is not"),
        (raises, "raised KeyError"),
    ],
)
def test_a_faulty_wrapper_is_named(function, complaint, hook):
    error = fault(wrapper("culprit", **{hook: function}), wrapper(**{hook: unchanged}))
    assert (error.plugin, complaint in str(error)) == ("culprit", True)


def test_the_likeliest_slips_with_wrappers_are_explained():
    assert "needs @hookimpl(wrapper=True)" in str(fault(variant(score_round=lambda: (yield))))
    flattening = wrapper(check_clue=lambda: [*(yield), hc.Violation("a", "b")])
    assert "a list that holds each variant's answer" in str(fault(flattening))


def test_a_wrappers_notes_are_checked_against_the_game():
    def noting(reader):
        return wrapper(start_round=lambda: [*(yield), [hc.Note("hint", 1, visible_to=(reader,))]])

    assert [note.visible_to for note in game(4, noting("Ben")).notes] == [("Ben",)]
    assert "'Zed'" in str(fault(noting("Zed")))


def test_a_wrapper_cannot_catch_another_variants_error():
    def forgiving():
        try:
            return (yield)
        except Exception:
            return []

    error = fault(variant("culprit", score_round=lambda: 1 / 0), wrapper(score_round=forgiving))
    assert error.plugin == "culprit"


def test_a_hook_gets_a_state_that_later_events_do_not_change():
    seen = []
    state = misses(game(4, variant(score_round=lambda state: seen.append(state))))
    assert isinstance(seen[0], hc.State)
    assert (seen[0].round, len(seen[0].clues), state.round) == (1, 1, 2)


def test_a_game_keeps_only_so_many_notes():
    def hoarder(name):
        def notes(state):
            return [hc.Note(f"{name} {state.round} {n}", n, keep=True) for n in range(100)]

        return variant(name, start_round=notes)

    state = misses(game(4, "race", hoarder("a"), hoarder("b"), hoarder("c")), 2)
    with pytest.raises(hc.PluginError, match=r"a and b and c: .* keeps at most 1000 notes"):
        misses(state)
    assert len(misses(game(4, "race", hoarder("a")), 9).notes) == 1000


def test_a_failed_move_changes_nothing():
    state = until(game(4, variant(score_round=lambda: 1 / 0)), "second_clue")
    events = tuple(state.events)
    with pytest.raises(hc.PluginError):
        play(state, hc.SkipClue("Ana"))
    assert (state.events, state.phase) == (events, "second_clue")


@attrs.frozen
class Unmarked:
    name = "rule"

    def huescues_game_over(self):
        return True


def selfless(function):
    return attrs.frozen(
        type("Rule", (), {"name": "rule", "huescues_game_over": hc.hookimpl(function)})
    )()


async def awaited():
    return True


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        (variant(game_ovre=lambda: True), "huescues_game_ovre is not a hook.*'huescues_game_over'"),
        (variant(variants=lambda: []), "huescues_variants belongs on a plugin's module"),
        (variant(event=lambda: None), "huescues_event belongs on a frontend"),
        (Unmarked(), "huescues_game_over lacks the decorator @huescues.hookimpl"),
        (
            variant(game_over=lambda stat: True),
            r"rule has a faulty hook.*'stat'.*offered \['state'\]",
        ),
        (selfless(lambda state: True), "first argument must be self"),
        (selfless(lambda: True), "first argument must be self"),
        (variant(game_over=awaited), "is async"),
        (variant(options={"hookwrapper": True}, game_over=lambda: (yield)), "use wrapper=True"),
    ],
)
def test_a_misdeclared_hook_is_an_error_when_the_game_is_set_up(rule, complaint):
    with pytest.raises(hc.PluginError, match=complaint) as caught:
        game(4, rule)
    assert caught.value.plugin == "rule"


def test_a_hook_of_a_later_release_may_be_marked_optional():
    assert game(4, variant(options={"optionalhook": True}, novelty=lambda: 1)).round == 1


def test_huescues_languages_on_a_variant_serves_that_game_alone():
    def own(*colors):
        return variant(languages=lambda: [hc.Language(code="xx", colors=colors)])

    for color, other in [("zorp", "blim"), ("blim", "zorp")]:
        state = until(game(4, own(color), "language:codes=xx"), "first_clue")
        assert (codes(state, color), codes(state, other)) == (["color-name"], [])
    with pytest.raises(hc.SetupError, match="xx"):
        game(4, "language:codes=xx")
    assert "is not of the type Language" in str(fault(variant(languages=lambda: ["xx"])))


@pytest.mark.parametrize(
    "hook",
    [lambda state: state.answers["nope"], lambda state: __import__("json").loads(state.giver)],
)
def test_an_error_from_within_a_library_points_to_the_plugins_own_line(hook):
    with pytest.raises(hc.PluginError) as caught:
        game(4, variant(start_round=hook))
    assert str(caught.value).endswith(f"(test_hooks.py, line {hook.__code__.co_firstlineno})")
