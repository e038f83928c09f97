import gettext
import io
import logging
import runpy
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

import huescues as hc
from huescues._plugins import discovery
from huescues.narration import Narrator, po

SCRIPT = runpy.run_path(Path(__file__).parents[2] / "scripts" / "update_catalogs.py")
CODES = ["es", "fr", "de", "pt"]
POLISH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 "
"&& (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "one word"
msgid_plural "up to {count} words"
msgstr[0] "jedno słowo"
msgstr[1] "{count} słowa"
msgstr[2] "{count} słów"

#, fuzzy
msgid "red"
msgstr "zielony"

#, fuzzy
#~ msgid "gone"
#~ msgstr "było"

msgid "Say \"{word}\""
msgstr ""
"Powiedz "
"\"{word}\""

msgid "Hello, {player}."
msgstr "Cześć, {gracz}."

msgid "blue"
msgstr ""
"""


@pytest.fixture(scope="module")
def wanted():
    return SCRIPT["templates"]()


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_its_parameters(code, wanted):
    catalog = SCRIPT["read"](SCRIPT["LOCALE"] / f"{code}.po")
    assert list(SCRIPT["faults"](catalog, wanted)) == [], "run scripts/update_catalogs.py"


def test_a_missing_entry_or_parameter_is_found(tmp_path):
    (tmp_path / "a.py").write_text(
        'Message("Hi, {player}.", player=p); hc.Message("Bye."); Message("{a} ({b})", a=a, b=b)\n'
        'Message("a pin", "{count} pins", count=n)'
    )
    catalog = Catalog("es")
    catalog.add("Hi, {player}.", "Hola.")
    catalog.add(("a pin", "{count} pins"), ("un alfiler", "alfileres"))
    catalog.add("Old.", "Viejo.")
    assert list(SCRIPT["faults"](catalog, SCRIPT["templates"](tmp_path))) == [
        "other parameters: 'Hi, {player}.'",
        "not translated: 'Bye.'",
        "other parameters: 'a pin'",
        "unused: 'Old.'",
    ]


@pytest.mark.parametrize(
    ("source", "reason"),
    [('Message(f"Hi, {x}.")', "must be a literal"), ('Message("Hi, {x}.")', "no value is given")],
)
def test_a_template_that_cannot_work_is_refused(tmp_path, source, reason):
    (tmp_path / "a.py").write_text(source)
    with pytest.raises(ValueError, match=reason):
        SCRIPT["templates"](tmp_path)


@pytest.mark.parametrize("code", CODES)
def test_catalogs_are_read_as_gettext_reads_them(code, wanted):
    path, compiled = SCRIPT["LOCALE"] / f"{code}.po", io.BytesIO()
    write_mo(compiled, SCRIPT["read"](path))
    theirs = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    ours = po.parse(path.read_text("utf-8"))
    assert len(ours) == len(wanted)
    for english, (forms, rule) in ours.items():
        if len(forms) == 1:
            assert forms[0] == theirs.gettext(english)
        else:
            assert [forms[rule(n)] for n in range(4)] == [
                theirs.ngettext(english, "", n) for n in range(4)
            ]


def test_a_folder_of_ones_own_adds_a_language(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH, "utf-8-sig", newline="\r\n")
    say = Narrator("pl-PL", translations=tmp_path).text
    limits = [say(hc.Message("one word", "up to {count} words", count=n)) for n in (1, 2, 5, 22)]
    assert limits == ["jedno słowo", "2 słowa", "5 słów", "22 słowa"]
    assert say(hc.Message('Say "{word}"', word="a")) == 'Powiedz "a"'
    # Fuzzy, empty, and with a wrong parameter.
    assert [say("red"), say("blue")] == ["red", "blue"]
    assert say(hc.Message("Hello, {player}.", player="Ana")) == "Hello, Ana."


def test_an_exact_tag_wins_over_its_language(tmp_path):
    (tmp_path / "pt_PT.po").write_text('msgid "brown"\nmsgstr "castanho"')
    narrator = Narrator("pt-PT", translations=tmp_path)
    assert (narrator.language, narrator.color("#3b2008")) == ("pt-pt", "castanho muito escuro")
    assert Narrator("pt-BR", translations=tmp_path).text("brown") == "marrom"


def test_a_faulty_folder_of_ones_own_is_explained(tmp_path):
    (tmp_path / "es.po").write_text('msgid "a"\nmsgstr b')
    with pytest.raises(hc.SetupError, match=r"es\.po: line 2"):
        Narrator("es", translations=tmp_path)
    with pytest.raises(hc.SetupError, match="is no folder"):
        Narrator("es", translations=tmp_path / "none")


def test_an_installed_plugin_brings_translations(tmp_path, monkeypatch, caplog):
    (tmp_path / "huescues_rhyme.py").write_text(
        "import attrs, pathlib, huescues as hc\n"
        "@attrs.frozen\n"
        "class Rhyme:\n"
        "    name = 'rhyme'\n"
        "    translations = pathlib.Path(__file__).with_name('words')\n"
        "@hc.hookimpl\n"
        "def huescues_variants(): return [Rhyme]\n"
    )
    for name, text in {
        "rhyme-1.dist-info/METADATA": "Name: rhyme\nVersion: 1\n",
        "rhyme-1.dist-info/entry_points.txt": "[huescues]\nrhyme = huescues_rhyme\n",
        "words/es.po": 'msgid "Rhyme!"\nmsgstr "Rima."\nmsgid "red"\nmsgstr "colorado"',
        "words/de.po": "nonsense",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert not discovery.installed().faults
    assert Narrator("es").error(hc.Violation("rhyme", "Rhyme!")) == "Rima."
    assert Narrator("es").text("red") == "rojo"
    with caplog.at_level(logging.WARNING):
        assert Narrator("de").text("red") == "Rot"
    assert "de.po: line 1" in caplog.text
