"""The rules for clues in the setting of a game: its board, players, limits and history."""

import attrs
import pytest
from clue_cases import codes, game

import huescues as hc


@attrs.frozen
class Sized:
    name = "sized"
    rows: int
    columns: int

    @hc.hookimpl
    def huescues_settings(self):
        return {"board": hc.Board([["#808080"] * self.columns] * self.rows)}


@attrs.frozen
class Waiving:
    name = "waiving"
    waived: tuple[str, ...]

    @hc.hookimpl
    def huescues_settings(self):
        return {"waived": self.waived}


STORIES = ("words:first=20,second=20",)


def test_r6_r9_the_limits_on_words_are_the_games_own():
    story = "the sea on a cold morning just before the rain"
    assert codes(story) == codes(story, 2) == ["word-count"]
    assert codes(story, variants=STORIES) == []
    assert codes("sea " * 21, variants=STORIES) == ["word-count"]


def test_r12_a_color_is_found_anywhere_in_a_story():
    assert codes("the sea on a gr3y morning", variants=STORIES) == ["color-name"]
    assert codes("the sea is b l u e today", variants=STORIES) == ["color-name"]


def test_r12_r13_single_letters_are_joined_only_if_they_spell_a_listed_word():
    assert codes("the sea is r e d", variants=STORIES) == ["color-name"]
    assert codes("a sea so d a r k r e d", variants=STORIES) == ["color-name"]
    assert codes("t o p", variants=STORIES) == ["location"]
    # These spell nothing, so they stay the letters of three rows.
    assert codes("a b c", variants=STORIES) == ["location"]
    assert codes("u p", 2, variants=STORIES) == []


@pytest.mark.parametrize("text", ["255,255,255", "pinnk", "!p!nk!", "ozblue"])
def test_r12_the_edge_of_each_disguise_is_still_a_color(text):
    assert codes(text, variants=STORIES) == ["color-name"]


@pytest.mark.parametrize("number", [1, 2])
def test_r13_every_square_of_the_board_is_refused(number):
    for square in hc.Board.standard():
        name = str(square)
        assert codes(name, number) == codes(name[1:] + name[0].lower(), number) == ["location"]


@pytest.mark.parametrize("text", ["Z99", "B52", "Q", "77", "ninety-nine", "forty-second"])
def test_r13_a_larger_board_has_more_names(text):
    assert codes(text) == []
    assert codes(text, variants=(Sized(26, 99),)) == ["location"]


@pytest.mark.parametrize("text", ["H15", "G1", "A9", "K", "12", "twelve", "twenty-one"])
def test_r13_a_smaller_board_has_fewer_names(text):
    assert codes(text) == ["location"]
    assert codes(text, variants=(Sized(6, 8),)) == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "cuarenta-y-dos"),
        ("fr", "quatre-vingt-onze"),
        ("fr", "soixante-et-onze"),
        ("de", "zweiundvierzig"),
        ("pt", "quarenta-e-dois"),
    ],
)
def test_r13_number_words_count_only_up_to_the_boards_width(language, text):
    assert codes(text, 1, language) == []
    assert codes(text, 1, language, variants=(Sized(26, 99),)) == ["location"]


def test_r14_a_clue_is_spent_for_everyone_and_for_the_whole_game():
    state, said = game(), ["banana", "moss", "plum", "denim", "rust"]
    for text in said:
        state = hc.apply(state, hc.GiveClue(state.giver, text))
        while state.phase is not hc.Phase.FIRST_CLUE:
            state = hc.apply(state, hc.legal_actions(state, state.awaiting[0])[0])
    for text in said:
        assert [violation.code for violation in hc.check_clue(state, text.upper())] == ["repeat"]
    assert hc.check_clue(state, "lilac") == ()


def test_r14_a_repeat_is_found_with_each_of_its_words_disguised():
    assert codes("s3a f0am", 2, earlier="sea foam", variants=STORIES) == ["repeat"]


def test_r14_a_wordless_clue_repeats_only_itself():
    emoji = (Waiving(("empty",)),)
    state = game(2, earlier="🍌", variants=emoji)
    assert state.was_said("🍌")
    assert not state.was_said("🍎")
    assert codes("🍌", 2, earlier="🍌", variants=emoji) == ["repeat"]
    assert codes("🍎", 2, earlier="🍌", variants=emoji) == []
    assert codes("", 2, earlier="", variants=emoji) == []


def test_r12_a_long_clue_that_is_full_of_disguises_still_shows_a_plain_color():
    noise = " ".join(f"aa11aa11aa11{a}{b}" for a in "qwxz" for b in "qwxz")
    assert codes(f"{noise} darkred", variants=("words:first=1000",)) == ["color-name"]


def test_r14_only_german_spells_umlauts_with_an_e():
    assert codes("Muell", 2, "de", earlier="Müll") == ["repeat"]
    assert codes("Muell", 2, "en", earlier="Müll") == []


def test_r15_directions_are_taken_from_this_games_players():
    players = ("Zoë", "Mary Ann", "Amber")
    for text in ("above Zoe", "near Mary", "MaryAnn's guess", "by ZOË"):
        assert codes(text, 2, players=players) == ["steering"]
    for text in ("above Ben", "Amber", "dark Amber", "Zoë's scarf"):
        assert codes(text, 2, players=players) == []


def test_r15_a_name_steers_only_beside_another_word_that_points():
    assert codes("Ben Cy", 2) == []
    assert codes("North shore", 2, players=("Ana", "North", "Cy")) == []
    assert codes("the top hat of Ben", 2, variants=STORIES) == []


def test_r15_steering_is_found_within_a_story():
    assert codes("a lake just left of Ben", 2, variants=STORIES) == ["steering"]
    assert codes("a lake that Ben swam across", 2, variants=STORIES) == []


def test_r15_a_part_of_the_board_is_not_also_called_a_move():
    assert codes("top left", 2) == ["location"]
    for move in ("left", "two left", "left right"):
        assert codes(move, 2) == ["location", "steering"]


def test_each_broken_rule_is_reported_once_whatever_the_languages():
    assert codes("darker orange red", 2, "en+fr+de") == ["word-count", "color-name", "steering"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("navy Blue", "'Blue' names a basic color; name a thing of that color instead."),
        ("r3d", "'r3d', read as 'red', names a basic color; name a thing of that color instead."),
        ("sea #00F", "'#00F' is a color code; name a thing of that color instead."),
        ("row C", "'row C' points to a place on the board; describe the color instead."),
        ("paler sky", "'paler' steers from the first guesses; describe the color afresh instead."),
        ("Zebra", "'Zebra' was given earlier in this game; find a new clue."),
        ("old wet moss", "'old wet moss' is 3 words; use at most 2."),
        ("?!", "That clue has no word in it; give at least one."),
    ],
)
def test_a_message_quotes_the_offence_and_says_what_to_do(text, message):
    [violation] = hc.check_clue(game(2), text)
    assert violation.message == message
    assert isinstance(violation.message, hc.Message)


@pytest.mark.parametrize(
    ("language", "text", "start"),
    [
        ("ru", "Серый", "'Серый' names"),
        ("ja", "赤いりんご", "'赤いりんご' names"),
        (
            "zh",
            "雨后森林里的苔藓",
            "'雨后森林里的苔藓' is too long for 1 word; a word has at most 5 ",
        ),
    ],
)
def test_a_message_in_another_script_quotes_the_clue_as_typed(language, text, start):
    [violation] = hc.check_clue(game(1, language), text)
    assert violation.message.startswith(start)


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("#00F sea", "'#00F' is"),
        ("sea rgb 255 mist", "'rgb 255' is"),
        ("bl ue", "'bl ue' names"),
        ("the sea is r e d", "'r e d' names"),
        ("t0p", "'t0p', read as 'top', points"),
        ("a less intense sky", "'less intense' steers"),
        ("lake ab0ve Ben", "'ab0ve Ben' steers"),
        ("move down", "'move down' steers"),
        ("d4rker sea", "'d4rker', read as 'darker', steers"),
        ("a lake by Zed's guess", '"Zed\'s guess" steers'),
    ],
)
def test_a_message_quotes_all_of_the_offence_and_no_more(text, quoted):
    [violation] = hc.check_clue(game(2, variants=STORIES), text)
    assert violation.message.startswith(quoted)


def test_a_clue_is_stored_as_typed_with_its_spaces_tidied():
    state = hc.apply(game(2), hc.GiveClue("Ana", " \tCrème\n\u00a0BRÛLÉE! "))
    assert state.clues[-1] == "Crème BRÛLÉE!"


def test_sixty_characters_are_allowed_and_spare_spaces_do_not_count():
    assert codes("ab" * 30) == codes("  " + "ab" * 30 + "\n") == []
    assert codes("ab" * 30 + "c") == ["too-long"]


@pytest.mark.parametrize("unit", ["red ", "\x00", "é"])
def test_a_huge_clue_is_refused_before_it_is_read(unit, monkeypatch):
    state = game()
    monkeypatch.setattr("huescues._plugins.rulings.clue_words", pytest.fail)
    found = hc.check_clue(state, unit * (10_000_000 // len(unit)))
    assert [violation.code for violation in found] == ["too-long"]


@pytest.mark.parametrize("character", "\x00\x07\x1b\x1c\x7f\x9b\u202a\u202e\u2066\ud800")
def test_controls_overrides_and_lone_surrogates_are_unprintable(character):
    assert codes(f"plum{character}") == ["unprintable"]


@pytest.mark.parametrize("character", "\t\n\r\x0b\x0c\x85\u2028")
def test_tabs_and_line_breaks_are_spaces(character):
    assert codes(f"ripe{character}plum") == ["word-count"]
    assert codes(f"ripe{character}plum", 2) == []


def test_a_waived_rule_leaves_the_others_in_force():
    kids = (Waiving(("color-name",)),)
    assert codes("red", variants=kids) == []
    assert codes("redder", 2, variants=kids) == ["steering"]


def test_length_and_printability_cannot_be_waived():
    variants = (Waiving(("too-long", "unprintable")),)
    assert codes("a" * 61, variants=variants) == ["too-long"]
    assert codes("a\x00", variants=variants) == ["unprintable"]
