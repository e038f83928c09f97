"""Choosing languages, and adding one."""

import pickle
import subprocess
import sys

import attrs
import numpy as np
import pytest
from clue_cases import PLAYERS, codes, game

import huescues as hc
from huescues._referee import BUILT_IN, judge, language_objections, languages
from huescues._referee.languages import counted, swapped, words

PLUGIN = """
import huescues as hc

@hc.hookimpl
def huescues_languages():
    return [
        hc.Language(
            code="nl",
            colors=["rood", "rode", "*blauw"],
            shades=["donker"],
            places=["rij", "hoek"],
            numbers={"drie": 3, "veertig": 40},
            fillers=["de"],
            steering=["lichter", "meer *"],
            directions=["boven"],
            markers=["pion"],
            ordinary=["ijsblauw"],
        ),
        hc.Language(code="ru", colors=["красный", "серо"], places=["угол"]),
        hc.Language(code="bare"),
        hc.Language(code="pt-BR", colors=["banana"]),
        hc.Language(code="en", colors=["banana"]),
    ]
"""


@attrs.frozen
class Speaking:
    name = "speaking"
    languages: tuple[str, ...]

    @hc.hookimpl
    def huescues_settings(self):
        return {"languages": self.languages}


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    (tmp_path / "more_languages.py").write_text(PLUGIN, "utf-8")
    info = tmp_path / "more_languages-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: more-languages\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[huescues]\nlanguages = more_languages\n")
    monkeypatch.syspath_prepend(tmp_path)
    game.cache_clear()
    yield
    game.cache_clear()
    sys.modules.pop("more_languages", None)


@pytest.mark.parametrize(
    ("text", "refusing"),
    [("rose", ["fr"]), ("rot", ["de"]), ("red", ["en"]), ("azul", ["es", "pt"]), ("Brot", [])],
)
def test_r12_only_the_chosen_languages_apply(text, refusing):
    assert [code for code in ("en", "es", "fr", "de", "pt") if codes(text, 1, code)] == refusing


@pytest.mark.usefixtures("plugin")
@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("nl", "R00D", ["color-name"]),
        ("nl", "donkerrood", ["color-name"]),
        ("nl", "hemelsblauw", ["color-name"]),
        ("nl", "rij drie", ["location"]),
        ("nl", "de hoek", ["location"]),
        ("nl", "lichter gras", ["steering"]),
        ("nl", "meer gras", ["steering"]),
        ("nl", "boven Ben", ["steering"]),
        ("nl", "Bens pion", ["steering"]),
        *[("nl", text, []) for text in ("brood", "ijsblauw", "rij veertig", "meer", "red")],
        ("en+nl", "red", ["color-name"]),
        ("ru", "КРАСНЫЙ", ["color-name"]),
        ("ru", "серо", ["color-name"]),
        ("ru", "угол", ["location"]),
        ("ru", "море", []),
        ("bare", "H15", ["location"]),
        ("bare", "#ff0000", ["color-name"]),
        ("bare", "red", []),
    ],
)
def test_huescues_languages_adds_a_language_with_data_alone(language, text, expected):
    assert codes(text, 2, language) == expected


@pytest.mark.usefixtures("plugin")
def test_a_plugin_cannot_replace_a_built_in_language():
    assert codes("banana", 1, "en+bare") == []
    assert codes("red", 1, "en+bare") == ["color-name"]


@pytest.mark.usefixtures("plugin")
@pytest.mark.parametrize("language", ["nl", "nl-BE"])
def test_a_plugin_replaces_a_language_that_was_built_in_after_release_0_1(language):
    assert codes("rood", 1, language) == ["color-name"]
    assert codes("groen", 1, language) == []


@pytest.mark.usefixtures("plugin")
@pytest.mark.parametrize(
    ("language", "refused"),
    [("pt-BR", "banana"), ("pt_br", "banana"), ("pt-PT", "azul"), ("pt", "azul")],
)
def test_an_exact_code_wins_over_a_tags_fallback(language, refused):
    assert [text for text in ("banana", "azul") if codes(text, 1, language)] == [refused]


def verdict(text, language, number=2, players=PLAYERS):
    """Judge a clue in a language that a variant brings."""
    state = game(number, "nl", players=players)
    clue = hc.Clue(player="Ana", text=text, words=hc.clue_words(text), number=number)
    offered = (attrs.evolve(language, code="nl"),)
    return [violation.code for violation in judge(clue, state, offered)]


@pytest.mark.usefixtures("plugin")
def test_a_variants_language_wins_over_a_plugins_in_its_own_game_alone():
    own = hc.Language(code="nl", colors=["banaan"])
    assert [text for text in ("banaan", "rood") if verdict(text, own)] == ["banaan"]
    assert [text for text in ("banaan", "rood") if codes(text, 2, "nl")] == ["rood"]


def test_a_variants_language_wins_over_english():
    state, clue = game(), hc.Clue(player="Ana", text="red", words=("red",), number=1)
    offered = (hc.Language(code="en"),)
    assert language_objections(state.settings, offered) == []
    assert judge(clue, state, offered) == []
    assert [violation.code for violation in judge(clue, state)] == ["color-name"]


def test_a_variants_language_is_known_at_set_up_unless_two_differ():
    settings = hc.Settings(languages=("sv-FI",))
    one, other = hc.Language(code="sv"), hc.Language(code="sv", colors=["röd"])
    assert language_objections(settings, (one, one)) == []
    assert language_objections(settings, (one, other)) == [
        "The variants bring different languages named 'sv'."
    ]
    [reason] = language_objections(hc.Settings(languages=("sve",)), (one,))
    assert isinstance(reason, hc.Message)
    assert reason == "There is no language 'sve'; did you mean 'sv'?"


CZECH = hc.Language(
    code="cs",
    endings={"ý": ["ý", "á", "ého"], "u": ["", "u"]},
    colors=["červen{ý}"],
    misspellings=["červný"],
    shades=["tmavě"],
    places=["roh{u}", "horn{ý} okraj{u}"],
    numbers={"druh{ý}": 2},
    directions=["nad"],
    fillers=["{u}-"],
    name_endings=["a", "ou", "em"],
)
THAI = hc.Language(
    code="th",
    word_length=9,
    colors=["แดง", "*สีแดง*"],
    places=["มุม", "ซ้าย"],
    steering=["*เข้มกว่า*"],
    ordinary=["ผงสีแดง"],
)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (CZECH, "červeného", ["color-name"]),
        (CZECH, "tmavěčervená", ["color-name"]),
        (CZECH, "červný", ["color-name"]),
        (CZECH, "druhá roh", ["location"]),
        (CZECH, "horného okraju", ["location"]),
        (CZECH, "nad Benem", ["steering"]),
        (CZECH, "nad Anou", ["steering"]),
        *[(CZECH, text, []) for text in ("červen", "tmavěčervný", "nad lesem")],
        (THAI, "แดง", ["color-name"]),
        (THAI, "รถสีแดง", ["color-name"]),
        (THAI, "มุมซ้าย", ["location"]),
        (THAI, "เข้มกว่าหญ้า", ["steering"]),
        (THAI, "ท้องฟ้าตอนเย็นริมทะเล", ["word-count"]),
        *[(THAI, text, []) for text in ("มดแดง", "ผงสีแดง", "มุมกาแฟ")],
    ],
)
def test_any_language_has_endings_slips_and_unspaced_text(language, text, expected):
    assert verdict(text, language) == expected


@pytest.mark.parametrize(
    ("language", "players", "text"),
    [
        ("ru", ("Анна", "Иван", "Сергей"), "над Анной"),
        ("ru", ("Анна", "Иван", "Сергей"), "фишка Сергея"),
        ("pl", ("Kasia", "Piotr", "Ola"), "obok Kasi"),
        ("zh", ("小明", "小红", "阿强"), "小红的左边"),
        ("ja", ("太郎", "花子", "ケン"), "花子さんの隣"),
        ("ko", ("민수", "지은", "철수"), "민수 옆에"),
    ],
)
def test_r15_a_name_is_found_with_its_ending_and_in_unspaced_text(language, players, text):
    assert codes(text, 2, language, players=players) == ["steering"]
    assert "steering" not in codes(text, 2, language)


@pytest.mark.parametrize(("language", "word"), [("zh", "山水花鸟鱼"), ("ja", "グレープフルーツ")])
def test_r6_r9_unspaced_text_counts_a_word_for_each_word_length(language, word):
    assert codes(word, 1, language) == codes(word * 2, 2, language) == []
    assert codes(f"{word}虫", 1, language) == codes(f"{word}虫 虫", 2, language) == ["word-count"]
    assert codes(word * 3, 1, language, variants=("words:first=3",)) == []
    assert codes(word * 3, 1, "en") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("黄安全帽", ["color-name"]),
        ("那顶黄工地用帽", ["color-name"]),
        ("黄工地专用帽", []),
        ("黄工地帽店", []),
        ("比香蕉深", ["steering"]),
        ("小蓝那顶帽", []),
    ],
)
def test_a_gap_holds_up_to_three_characters_and_its_entry_ends_the_text(text, expected):
    assert codes(text, 2, "zh", players=("小蓝", "小明", "阿强")) == expected


def test_a_game_loads_only_its_own_languages():
    code = (
        "import huescues as hc, huescues._referee.languages as languages;"
        "hc.check_clue(hc.new_game(['Ana', 'Ben', 'Cy'], variants=['language:codes=it']), 'blu');"
        "print(languages.load.cache_info().currsize)"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "1"


def test_a_game_gets_the_language_that_is_installed_when_it_begins(install):
    for color in ("rood", "geel"):
        folder = install(
            f"with-{color}",
            f"""
            @hc.hookimpl
            def huescues_languages():
                return [hc.Language(code="zz", colors=["{color}"])]
            """,
        )
        state = hc.new_game(PLAYERS, variants=["language:codes=zz"])
        sys.path.remove(str(folder))
        assert [text for text in ("rood", "geel") if hc.check_clue(state, text)] == [color]


def test_the_shorthand_of_the_word_lists_is_written_out():
    assert words("roj+o|a+|s en_medio") == ["rojo", "rojos", "roja", "rojas", "en medio"]
    assert counted("un|una dos") == {"un": 1, "una": 1, "dos": 2}
    assert counted("- dos", "- - treinta", "{ten} {ten}_y_{one}") == {
        "treinta": 30,
        "treinta y dos": 32,
    }
    assert swapped("green") == ["geren", "grene"]


@pytest.mark.parametrize("code", BUILT_IN)
def test_every_language_counts_to_99(code):
    assert set(languages.load(code).numbers.values()) == set(range(1, 100))


def test_the_first_five_languages_are_found_without_looking_for_plugins(monkeypatch):
    monkeypatch.setattr(
        "huescues._plugins.discovery.installed", lambda **_: pytest.fail("Looked for plugins")
    )
    state = hc.new_game(PLAYERS, variants=[Speaking(("pt", "fr"))])
    assert [violation.code for violation in hc.check_clue(state, "rouge")] == ["color-name"]


def test_with_no_language_squares_are_still_refused():
    state = hc.new_game(PLAYERS, variants=[Speaking(())])
    assert [violation.code for violation in hc.check_clue(state, "H15")] == ["location"]
    assert hc.check_clue(state, "red") == ()


@pytest.mark.parametrize(
    ("code", "hint"), [("eng", "did you mean 'en'"), ("xx-YY", "choose from de")]
)
def test_an_unknown_language_is_a_setup_error(code, hint):
    with pytest.raises(hc.SetupError, match=f"no language '{code}'; {hint}"):
        hc.new_game(PLAYERS, variants=[f"language:codes=en+{code}"])


def test_a_saved_game_whose_language_is_gone_opens_but_judges_no_clue():
    record = hc.dumps(hc.new_game(PLAYERS, variants=["language:codes=fr"]))
    state = hc.loads(record.replace('"fr"', '"gone"'))
    with pytest.raises(hc.PluginError, match=r"needs a language plugin.*'gone'") as caught:
        hc.check_clue(state, "plum")
    assert caught.value.plugin == "gone"


def test_a_language_is_a_frozen_value_however_its_lists_are_given():
    language = hc.Language(code="nl", colors={"rood", "geel"}, numbers={"een": 1})
    same = hc.Language(code="nl", colors=iter(["geel", "rood"]), numbers={"een": 1})
    assert language == same == pickle.loads(pickle.dumps(language))
    assert hash(language) == hash(same)
    assert (language.colors, repr(language)) == (("geel", "rood"), "<Language 'nl'>")
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        language.code = "af"
    with pytest.raises(TypeError):
        language.numbers["twee"] = 2


def test_a_language_takes_integers_of_any_type():
    language = hc.Language(code="th", numbers={"สอง": np.uint8(2)}, word_length=np.int64(9))
    assert language == hc.Language(code="th", numbers={"สอง": 2}, word_length=9)
    assert type(language.numbers["สอง"]) is type(language.word_length) is int


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"code": "en+nl"}, "code is ASCII letters"),
        ({"code": None}, "code is ASCII letters"),
        ({"colors": "rood"}, "colors must be a list of words, not 'rood'"),
        ({"places": None}, "places must be a list of words"),
        ({"shades": ["licht", 3]}, "shades holds 3, which is not a word"),
        ({"fillers": ["?"]}, "fillers holds '\\?', which is not a word"),
        ({"colors": ["blauw*"]}, "a \\* may only"),
        ({"places": ["*hoek"]}, "a \\* may only"),
        ({"numbers": ["een"]}, "numbers must be a mapping"),
        ({"numbers": {"een": "1"}}, "numbers must map 'een' to a whole number"),
        ({"numbers": {"een": True}}, "numbers must map 'een' to a whole number"),
        ({"spellings": {"ü": ""}}, "spellings must map 'ü' to letters"),
        ({"endings": ["e"], "colors": ["rod{e}"]}, "endings must be a mapping"),
        ({"endings": {"e": "en"}}, "endings must map 'e' to a list of endings"),
        ({"endings": {"e": []}}, "endings must map 'e' to a list of endings"),
        ({"endings": {"e": ["*"]}}, "endings must map 'e' to a list of endings"),
        ({"endings": {"an e": ["e"]}}, "a name may have no space"),
        ({"colors": ["rod{e}"]}, "colors holds 'rod{e}', but endings has no 'e'"),
        ({"colors": ["*赤*"]}, "which needs word_length"),
        ({"word_length": 0}, "word_length must be a whole number above 0"),
        ({"word_length": True}, "word_length must be a whole number above 0"),
    ],
)
def test_bad_data_gives_an_error_that_names_the_field(fields, message):
    with pytest.raises(hc.SetupError, match=message):
        hc.Language(**{"code": "nl", **fields})
