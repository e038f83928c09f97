"""Variants given as instances, by name and through entry points."""

from typing import Literal

import attrs
import pytest
from helpers import codes, game, hit, trail, until

import huescues as hc
from huescues._plugins import discovery
from huescues._words.message import Message
from huescues.cli import main

NO_LETTER = '''
@attrs.frozen
class NoLetter:
    """Clues may not
    hold a letter.

    More words.
    """
    name = "no-letter"
    letter: str = "e"

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        if self.letter in clue.text.casefold():
            return [hc.Violation("no-letter", f"No {self.letter!r}.")]

@hc.hookimpl
def huescues_variants():
    return [NoLetter, NoLetter]
'''

ALL_KINDS = """
from typing import Literal

@attrs.frozen
class Kinds:
    name = "kinds"
    needed: int
    flag: bool = False
    text: str = ""
    maybe: None | int = 1
    words: tuple[str, ...] = attrs.Factory(tuple)
    pair: tuple[int, bool] = (0, False)
    mode: Literal["fast", "slow"] = "fast"
    bare: tuple = ()
    untyped: object = None
    derived: int = attrs.field(default=0, init=False)

    def __attrs_post_init__(self):
        assert self.needed != 13
        if self.needed == 14:
            raise ValueError

@hc.hookimpl
def huescues_variants():
    yield Kinds
"""


@pytest.mark.parametrize(
    "named",
    [
        "no-letter:letter=a",
        " no-letter : letter = a ",
        {"name": "no-letter", "options": {"letter": "a"}},
        hc.VariantSpec(name="no-letter", options={"letter": "a"}),
    ],
)
def test_huescues_variants_offers_a_class_that_games_can_name(install, named):
    install("letters", NO_LETTER)
    state = until(game(4, named), "first_clue")
    assert (codes(state, "jam"), codes(state, "fern")) == (["no-letter"], [])


def test_installing_a_plugin_changes_no_game_that_does_not_name_it(install):
    before = trail(game(4, "length"))
    install("letters", NO_LETTER)
    assert trail(game(4, "length")) == before


def test_a_plugin_installed_while_the_program_runs_is_found(install, tmp_path):
    folder = install("letters", NO_LETTER)
    info = folder / "letters-1.0.dist-info" / "entry_points.txt"
    info.rename(tmp_path / "aside")
    game(4, "length")
    (tmp_path / "aside").rename(info)
    assert game(4, "no-letter").variants[0].letter == "e"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("flag=true", True),
        ("flag=OFF", False),
        ("flag=1", True),
        ("text=30", "30"),
        ("text=none", "none"),
        ("text=a+b=c:d", "a+b=c:d"),
        ("maybe=None", None),
        ("maybe=-4", -4),
        ("words=a + 1", ("a", "1")),
        ("words=a", ("a",)),
        ("words=", ()),
        ("pair=3+yes", (3, True)),
        ("mode=slow", "slow"),
        ("bare=1+b", ("1", "b")),
        ("untyped=7", 7),
    ],
)
def test_the_string_form_reads_an_option_by_its_type(install, text, value):
    install("kinds", ALL_KINDS)
    found = getattr(game(4, f"kinds:needed=1,{text}").variants[0], text.partition("=")[0])
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("named", "complaint"),
    [
        ("rase", "There is no variant 'rase'; did you mean 'race'?"),
        ("xyzzy", "; choose from abandon, all-hint, best-marker, "),
        ("race,blind", "is not one variant; name each by itself"),
        ("race=20", "as in race:points=30"),
        ("race:point=3", "race has no option 'point'; did you mean 'points'?"),
        ("kids:age=3", "kids has no option 'age'; there are none."),
        ("race:points=-1", 'The option "Points to win" of "Race" must be at least 1, not -1.'),
        ("teams:count=11", '"Number of teams" of "Teams" must be at most 10, not 11.'),
        ("coop:goal=0", '"Points to win" of "Cooperative" must be at least 1, not 0.'),
        ("language:codes=", '"Languages" of "Language of the clues" needs at least 1 item.'),
        ("race:zzz=3", "race has no option 'zzz'; choose from equal_turns, points."),
        ("length:laps=abc", "cannot be 'abc'. It takes a whole number."),
        ("race:equal-turns=maybe", "cannot be 'maybe'. It takes true or false."),
        ("coop:goal=x", "It takes a whole number. It can also be none."),
        ("race:points", "'points' in 'race:points' has no value; write name:option=value"),
        ("race:points=1,points=2", "The option 'points' of 'race' is given twice."),
        ("race:equal_turns=1,equal-turns=0", "equal_turns of race is given twice"),
        ("kinds", "kinds needs the option needed. It takes a whole number."),
        ("kinds:needed=14", "kinds: ValueError()"),
        ("kinds:needed=1,mode=x", "It takes one of these: fast, slow."),
        ("kinds:needed=1,pair=1", "It takes a list of 2 items"),
        ("taboo:words=a+!", "needs a letter or a digit, not '!'"),
        ({"name": "race", "options": {"points": True}}, "cannot be true. It takes a whole"),
        ({"name": "race", "options": {"points": "3"}}, "cannot be '3'. It takes a whole"),
        ({"name": "taboo", "options": {"words": "a"}}, "It takes a list of texts"),
        ({"name": "taboo", "options": {"words": ["a", 1]}}, "It takes a list of texts"),
        ({"name": "kinds", "options": {"needed": 1, "untyped": 1.5}}, "could not hold that"),
        (
            {"name": "race", "options": {"points": 2**1024}},
            "A saved game could not hold that value.",
        ),
    ],
    ids=str,
)
def test_a_bad_name_or_option_says_what_is_allowed(install, named, complaint):
    install("kinds", ALL_KINDS)
    with pytest.raises(hc.SetupError) as caught:
        game(4, named)
    assert complaint in str(caught.value)
    assert isinstance(caught.value.args[0], Message)


@pytest.mark.parametrize(
    ("code", "hint"), [("eng", "did you mean 'en'?"), ("xx", "choose from en.")]
)
def test_an_unknown_language_is_refused_in_a_players_words(code, hint):
    with pytest.raises(hc.SetupError) as caught:
        discovery.find(
            "language", code, [discovery.Contribution("language", "en", "huescues", None)]
        )
    assert str(caught.value) == f"There is no language {code!r}; {hint}"
    assert isinstance(caught.value.args[0], Message)


@pytest.mark.parametrize(
    "named", [{"name": "race", "points": 3}, {"name": "race", "options": 3}, {}, None], ids=str
)
def test_what_is_no_variant_is_refused(named):
    with pytest.raises(hc.SetupError, match="is not a variant"):
        game(4, named)


def test_a_variant_that_crashes_while_being_built_is_at_fault(install):
    install("kinds", ALL_KINDS)
    with pytest.raises(hc.PluginError, match="kinds could not be built: AssertionError"):
        game(4, "kinds:needed=13")


def test_a_name_appears_once_in_a_game():
    with pytest.raises(hc.SetupError, match="'race' is named twice"):
        game(4, "race", "kids", "race:points=3")


@attrs.frozen
class Bonus:
    name = "bonus"
    _points: "Unknowable" = 1  # noqa: F821

    @hc.hookimpl
    def huescues_score_round(self):
        return [hc.Award("Ana", self._points, "bonus")]


@attrs.frozen
class Flavor:
    name = "flavor"
    kind: Literal[1, "a"] | bool = attrs.field(default=1, eq=False)

    @hc.hookimpl
    def huescues_start_round(self):
        return [hc.Note("kind", repr(self.kind))]


def test_an_instance_or_a_class_needs_no_installing():
    assert hit(game(4, Bonus(5))).scores["Ana"] == 5
    assert hc.view(game(4, Bonus)).variants[0].options == {"points": 1}
    with pytest.raises(hc.SetupError, match="points of bonus cannot be '5'"):
        game(4, Bonus("5"))


def test_variants_that_merely_compare_equal_keep_their_own_rules():
    kinds = [game(4, Flavor(kind)).notes[0].value for kind in (1, True, "a")]
    assert kinds == ["1", "True", "'a'"]


@attrs.frozen
class Counting:
    name = "counting"
    seen: list = attrs.field(init=False, factory=list)

    @hc.hookimpl
    def huescues_start_round(self, state):
        self.seen.append(state.round)


def test_a_variant_that_holds_more_than_its_options_is_never_swapped_for_its_like():
    one, other = Counting(), Counting()
    assert (game(3, one).variants[0], game(3, other).variants[0].seen) == (one, [1])
    assert one.seen is not other.seen
    assert one.seen == other.seen == [1]


class Plain:
    name = "plain"


@attrs.define
class Thawed:
    name = "thawed"


@attrs.define(slots=False)
class ThawedWithDict:
    name = "thawed"


@attrs.frozen
class NamedByAField:
    name: str = "field"


@pytest.mark.parametrize(
    ("variant", "complaint"),
    [
        (Plain(), "Plain must be an @attrs.frozen class"),
        (Plain, "Plain must be an @attrs.frozen class"),
        (Thawed(), "thawed must be an @attrs.frozen class"),
        (ThawedWithDict(), "thawed must be an @attrs.frozen class"),
        (NamedByAField(), "NamedByAField needs a class attribute like name"),
    ],
)
def test_a_variant_is_a_frozen_attrs_class_with_a_name(variant, complaint):
    with pytest.raises(hc.PluginError, match=complaint):
        game(4, variant)


@pytest.mark.parametrize(
    "source",
    [
        "raise RuntimeError('boom')",
        "raise SystemExit('boom')",
        "huescues_variants = hc.hookimpl(lambda: [type('boom', (), {})])",
        "huescues_frontends = hc.hookimpl(lambda: ['boom'])",
        "huescues_languages = hc.hookimpl(lambda: ['boom'])",
        "def huescues_boom(): pass",
        "huescues_variants = hc.hookimpl(lambda: [hc.Violation('boom', '')])",
    ],
)
def test_a_broken_plugin_harms_no_other_game_and_is_reported(install, capsys, source):
    install("letters", NO_LETTER)
    install("broken-one", source)
    assert game(4, "race", "no-letter").round == 1
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    assert main(["variants"]) == 0
    output = capsys.readouterr()
    assert "no-letter  [letters]" in output.out
    assert "broken-one (broken_one) failed to load" in output.err
    assert "boom" in output.err
    with pytest.raises(hc.SetupError, match=r"^broken-one.*no variant 'its-rule'"):
        game(4, "its-rule")


def test_a_plugin_that_offers_nothing_or_an_unfit_option_is_reported(install):
    install("empty", "")
    install("letters", NO_LETTER.replace('letter: str = "e"', "share: float = 0.5"))
    faults = []
    assert "no-letter" not in [info.name for info in hc.installed_variants(on_error=faults.append)]
    assert list(map(str, faults)) == [
        "empty (empty) failed to load: it offers nothing; "
        "it needs a hook such as huescues_variants().",
        "no-letter: the default of share must be None, a bool, an int, a str, or a tuple of these.",
    ]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (NO_LETTER.replace("[NoLetter, NoLetter]", "NoLetter"), "is not a list. There is no"),
        (NO_LETTER.replace("huescues_variants", "huescues_variant"), "'huescues_variants'? There"),
    ],
)
def test_a_slip_in_offering_a_variant_is_explained(install, source, complaint):
    install("letters", source)
    with pytest.raises(hc.SetupError) as caught:
        game(4, "no-letter")
    assert complaint in str(caught.value)


def test_an_entry_point_that_names_a_variant_is_told_to_name_its_module(install):
    [points] = install("letters", NO_LETTER).glob("*/entry_points.txt")
    points.write_text("[huescues]\nletters = letters:NoLetter\n")
    with pytest.raises(hc.SetupError, match="the entry point must name a module"):
        game(4, "no-letter")


def test_two_plugins_with_one_name_fail_only_when_it_is_asked_for(install):
    install("letters", NO_LETTER)
    install("other-letters", NO_LETTER)
    assert game(4, "race").round == 1
    with pytest.raises(hc.PluginError, match="letters and other-letters each offer a variant") as e:
        game(4, "no-letter")
    faults = []
    assert "no-letter" not in [info.name for info in hc.installed_variants(on_error=faults.append)]
    assert [(str(fault), fault.plugin) for fault in faults] == [(str(e.value), "no-letter")]


@pytest.mark.parametrize("name", ["race", "wager", "tie-breaks"])
def test_an_installed_plugin_wins_its_name_and_a_record_says_which_it_had(install, name):
    built_in = game(4, name, "teams")
    install("letters", NO_LETTER.replace('name = "no-letter"', f'name = "{name}"'))
    plugin = game(4, name, "teams")
    assert plugin.variants[0].letter == "e"
    for state in (built_in, plugin):
        assert hc.loads(hc.dumps(state), verify=True).variants == state.variants
    listed = hc.installed_variants(on_error=lambda fault: pytest.fail(str(fault)))
    assert [info.package for info in listed if info.name == name] == ["letters"]
    install("other-letters", NO_LETTER.replace('name = "no-letter"', f'name = "{name}"'))
    with pytest.raises(hc.PluginError, match=r"^letters and other-letters each offer"):
        game(4, name)


def test_installed_variants_gives_what_a_form_needs(install):
    install("letters", NO_LETTER)
    install("kinds", ALL_KINDS)
    found = {info.name: info for info in hc.installed_variants()}
    assert list(found) == sorted(found)
    letter = hc.OptionInfo(name="letter", type="str", default="e", required=False, choices=())
    assert found["no-letter"] == hc.VariantInfo(
        name="no-letter",
        package="letters",
        summary="Clues may not hold a letter.",
        options=(letter,),
    )
    assert [attrs.astuple(option)[:5] for option in found["kinds"].options] == [
        ("needed", "int", None, True, ()),
        ("flag", "bool", False, False, ()),
        ("text", "str", "", False, ()),
        ("maybe", "int | None", 1, False, ()),
        ("words", "tuple[str, ...]", (), False, ()),
        ("pair", "tuple[int, bool]", (0, False), False, ()),
        ("mode", "str", "fast", False, ("fast", "slow")),
        ("bare", "tuple[str, ...]", (), False, ()),
        ("untyped", "any", None, False, ()),
    ]


def test_an_option_tells_its_title_and_its_limits():
    found = {info.name: info for info in hc.installed_variants()}
    described = {
        name: (found[name].title, *attrs.astuple(found[name].options[0])[5:])
        for name in ("wager", "coop", "language")
    }
    assert described == {
        "wager": ("Wager", "Highest stake", 1, 100),
        "coop": ("Cooperative", "Points to win", 1, None),
        "language": ("Language of the clues", "Languages", None, None),
    }
