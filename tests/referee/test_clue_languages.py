"""Choosing languages, and adding one."""

import pickle
import sys

import attrs
import pytest
from clue_cases import PLAYERS, codes

import huescues as hc
from huescues._referee.languages import counted, words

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
    yield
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
    assert counted("veinte treinta", 20, 10) == {"veinte": 20, "treinta": 30}


def test_built_in_languages_are_found_without_looking_for_plugins(monkeypatch):
    monkeypatch.setattr(
        "huescues._plugins.discovery.find", lambda *asked: pytest.fail(f"Asked for {asked}")
    )
    state = hc.new_game(PLAYERS, variants=[Speaking(("pt", "fr"))])
    assert [violation.code for violation in hc.check_clue(state, "rouge")] == ["color-name"]


def test_with_no_language_squares_are_still_refused():
    state = hc.new_game(PLAYERS, variants=[Speaking(())])
    assert [violation.code for violation in hc.check_clue(state, "H15")] == ["location"]
    assert hc.check_clue(state, "red") == ()


@pytest.mark.parametrize(("code", "hint"), [("eng", "did you mean 'en'"), ("xx", "choose from de")])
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
        ({"spellings": {"ü": ""}}, "spellings must map 'ü' to letters"),
    ],
)
def test_bad_data_gives_an_error_that_names_the_field(fields, message):
    with pytest.raises(hc.SetupError, match=message):
        hc.Language(**{"code": "nl", **fields})
