import gettext
import io
import logging
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

import huescues as hc
from huescues._plugins import discovery
from huescues.narration import Narrator, po

ROOT = Path(__file__).parents[2]
SCRIPT = runpy.run_path(ROOT / "scripts/docs/update_catalogs.py")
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
SPELLINGS = {
    r'"a\303\261o"': "año",
    r'"a\xc3\xB1o"': "año",
    '"a\\303"\n"\\261o"': "año",
    r'"\x41 \x0041 \1012 \501"': "A A A2 A",
    r'"\a\b\f\n\r\t\v\"."': '\a\b\f\n\r\t\v".',
    r'"\\303"': r"\303",
    '"Ho" "la"': "Hola",
    '"Ho""la"': "Hola",
    '\n"Hola"': "Hola",
    '"Ho\\\nla"': "Hola",
    '"#1" # a "comment"': "#1",
    '"Hola" msgid "b" msgstr "c"': "Hola",
}
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")


def run_gettext(*command, catalog):
    return subprocess.run([*command, "-"], input=catalog, stdout=subprocess.PIPE, check=True).stdout


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def shipped_catalogs():
    for path in sorted([*ROOT.glob("src/**/*.po"), *ROOT.glob("examples/**/locale/**/*.po")]):
        yield pytest.param(path.read_bytes(), id=path.relative_to(ROOT).as_posix())
    sample = re.search(rb'(?s)catalog = r"""(.*?)"""', (ROOT / "docs/translations.md").read_bytes())
    yield pytest.param(sample[1], id="the manual")


@pytest.fixture(scope="module")
def wanted():
    return SCRIPT["templates"]()


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_its_parameters(code, wanted):
    catalog = SCRIPT["read"](SCRIPT["LOCALE"] / f"{code}.po")
    assert list(SCRIPT["faults"](catalog, wanted)) == [], "run scripts/docs/update_catalogs.py"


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


@needs_gettext
@pytest.mark.parametrize("catalog", list(shipped_catalogs()))
def test_msgfmt_finds_no_fault_in_a_catalog(catalog, capfd):
    run_gettext("msgfmt", "--check", "--output-file=-", catalog=catalog)
    assert capfd.readouterr().err == ""


@needs_gettext
def test_a_catalog_that_msgcat_escaped_is_read_the_same():
    catalog = (SCRIPT["LOCALE"] / "es.po").read_bytes()
    written = run_gettext("msgcat", "--escape", catalog=catalog).decode()
    assert r"\303\261" in written
    escaped, plain = po.parse(written), po.parse(catalog.decode())
    assert [escaped[key].forms for key in plain] == [plain[key].forms for key in plain]


@pytest.mark.parametrize(("spelling", "text"), SPELLINGS.items())
def test_escapes_and_adjacent_strings_are_read(spelling, text):
    assert po.parse(f'msgid "a" msgstr {spelling}')["a"].forms == (text,)


@needs_gettext
@pytest.mark.parametrize(("spelling", "text"), SPELLINGS.items())
def test_msgfmt_reads_those_spellings_alike(spelling, text):
    header = 'msgid "" msgstr "Content-Type: text/plain; charset=UTF-8"'
    catalog = f'{header}\nmsgid "a" msgstr {spelling}\n'.encode()
    compiled = run_gettext("msgfmt", "--output-file=-", catalog=catalog)
    assert gettext.GNUTranslations(io.BytesIO(compiled)).gettext("a") == text


@pytest.mark.parametrize(
    ("catalog", "cause"),
    [
        ('msgid "a"\nmsgstr "año"'.encode("latin-1"), "it is not in UTF-8"),
        ('msgid "a"\nmsgstr "año"'.encode("utf-16"), "it is not in UTF-8"),
        (b'msgid "a"\nmsgstr "a\\361o"', "it is not in UTF-8"),
        (b'msgid "a"\nmsgstr "a\\u00f1o"', "line 2 starts a text with an unknown escape"),
        (b'msgid "a"\nmsgstr "b"\nmsgstr "c"', "line 3 gives an entry a second msgstr"),
        (b'msgid "a"\nmsgid "b"\nmsgstr "c"', "line 2 gives an entry a second msgid"),
        (b'msgid "a"\nmsgstr "b\nc"', "line 2 is not a keyword with a quoted text"),
    ],
)
def test_a_catalog_that_would_be_misread_is_refused_with_the_cause(tmp_path, catalog, cause):
    (tmp_path / "es.po").write_bytes(catalog)
    with pytest.raises(hc.SetupError, match=rf"es\.po: {cause}"):
        Narrator("es", translations=tmp_path)


def test_a_folder_of_ones_own_may_be_laid_out_as_babel_does(tmp_path):
    files = {
        "it/LC_MESSAGES/messages.po": 'msgid "red" msgstr "rosso" msgid "blue" msgstr "azzurro"',
        "it/LC_MESSAGES/other.po": 'msgid "green" msgstr "verde"',
        "it/LC_MESSAGES/._messages.po": "macOS keeps a file's attributes here",
        "it_CH/LC_MESSAGES/messages.po": 'msgid "pink" msgstr "rosa"',
        "it.po": 'msgid "blue" msgstr "blu"',
    }
    write(tmp_path, files)
    say = Narrator("it-CH", translations=tmp_path).text
    assert list(map(say, ["red", "green", "pink", "blue"])) == ["rosso", "verde", "rosa", "blu"]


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


@pytest.mark.parametrize("spanish", ["es.po", "es/LC_MESSAGES/messages.po"])
def test_an_installed_plugin_brings_translations(tmp_path, monkeypatch, caplog, request, spanish):
    request.addfinalizer(lambda: sys.modules.pop("huescues_rhyme"))
    (tmp_path / "huescues_rhyme.py").write_text(
        "import attrs, pathlib, huescues as hc\n"
        "@attrs.frozen\n"
        "class Rhyme:\n"
        "    name = 'rhyme'\n"
        "    translations = pathlib.Path(__file__).with_name('words')\n"
        "@hc.hookimpl\n"
        "def huescues_variants(): return [Rhyme]\n"
    )
    files = {
        "rhyme-1.dist-info/METADATA": "Name: rhyme\nVersion: 1\n",
        "rhyme-1.dist-info/entry_points.txt": "[huescues]\nrhyme = huescues_rhyme\n",
        f"words/{spanish}": 'msgid "Rhyme!"\nmsgstr "Rima."\nmsgid "red"\nmsgstr "colorado"',
        "words/de.po": "nonsense",
    }
    write(tmp_path, files)
    monkeypatch.syspath_prepend(tmp_path)
    assert not discovery.installed().faults
    assert Narrator("es").error(hc.Violation("rhyme", "Rhyme!")) == "Rima."
    assert Narrator("es").text("red") == "rojo"
    with caplog.at_level(logging.WARNING):
        assert Narrator("de").text("red") == "Rot"
    assert "de.po: line 1" in caplog.text
