"""`huescues check` tests a variant, and says what was played and what its players read."""

import re
import sys
from pathlib import Path

import pytest

from huescues.narration import po
from huescues.testing import trials

BRIEFLY = ("--games=3", "--players=3")


@pytest.fixture(autouse=True)
def without_shrinking(monkeypatch):
    monkeypatch.setattr(trials, "_MOVES_FOR_SHRINKING", 0)


def under(heading, out):
    section = next(part for part in out.split("\n\n") if part.startswith(heading))
    return [line.strip() for line in section.splitlines()[1:]]


def test_moves_that_never_happen_internal_names_and_unexplained_topics_are_listed(run):
    code, out, err = run("check", "authored:Sloppy", *BRIEFLY)
    assert (code, out.splitlines()[-1], err) == (0, "authored:Sloppy passed.", "")
    assert any(re.fullmatch(r"Ask 'mood' +\d+", line) for line in under("Played in 3 games", out))
    assert under("Planned, but never", out) == ["Offer 'late'", "Offer 'again'"]
    assert under("Named in its code", out) == ["Lift"]
    internal = [line.split(",")[0] for line in under("Players would read", out)]
    assert sorted(internal) == ["'last_seen'", "'max_tries'", "'sloppy'", "'so_so'"]
    assert under("The rulebook has", out) == ["'round', which it changes"]


def test_a_language_lists_a_catalogs_entries_and_what_cannot_have_one(run):
    code, out, _ = run("check", "authored:Sloppy", *BRIEFLY, "--language=it")
    assert code == 1
    assert under("No catalog can", out) == ["'Ana is up'"]
    assert 'msgid "One life"\nmsgid_plural "{count} lives"\nmsgstr[0] ""' in out
    assert {"It does things.", "How are you?", "fine"} < set(re.findall('msgid "(.*)"', out))
    assert "Waiting for" not in out


def test_the_entries_once_filled_in_satisfy_the_check_and_show_in_a_preview(run):
    command = "check", "authored:Translated", *BRIEFLY, "--language=fr"
    entries = re.search("# Entries.*msgstr ..", run(*command)[1], re.DOTALL)[0]
    catalog = entries.replace('msgstr ""', 'msgstr "Traduit"')
    assert set(po.parse(catalog)) == {"Plain", "A rule.", 'Say "hi"\\'}
    Path("locale").mkdir()
    Path("locale/fr.po").write_text(catalog)
    assert run(*command)[0] == 0
    run("preview", "--variant=authored:Translated", "--language=fr", "--html=out.html")
    assert "Traduit" in Path("out.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("forms", "code"),
    [
        (["{player} en a un.", "{player} en a {count}."], 0),
        (["{joueur} en a un.", "{player} en a {count}."], 1),
        (["{player} en a un.", "{player} en a {count."], 1),
        (["{player} en a un."], 1),
    ],
)
def test_an_entry_that_would_stay_english_is_listed_again(forms, code, run):
    catalog = ['msgid "A rule." msgstr "Règle."', 'msgid "Counted" msgstr "Compté"']
    catalog += ['msgid "{player} has one." msgid_plural "{player} has {count}."']
    catalog += [f'msgstr[{index}] "{form}"' for index, form in enumerate(forms)]
    Path("locale").mkdir()
    Path("locale/fr.po").write_text("\n".join(catalog), "utf-8")
    got, out, _ = run("check", "authored:Counted", *BRIEFLY, "--language=fr")
    assert (got, "has a wrong parameter" in out) == (code, bool(code))


@pytest.mark.parametrize(
    ("spec", "shown", "verdict"),
    [
        ("authored:Leaky", "Warning: 'row' leaks", "has 1 warning."),
        (
            "authored:Failing",
            "state = hc.apply(",
            "is faulty. failing: huescues_score_round raised",
        ),
        ("authored:Failing:hook=start", "", "is faulty. failing: huescues_start_round raised"),
    ],
)
def test_a_warning_or_a_fault_fails_and_the_last_line_says_so(spec, shown, verdict, run):
    code, out, _ = run("check", spec, *BRIEFLY)
    assert (code, shown in out) == (1, True)
    assert out.splitlines()[-1].startswith(f"{spec} {verdict}")


@pytest.mark.parametrize(
    "arguments", ["nothing", "authored:Nothing", "coop --alongside=teams", "race --language=?"]
)
def test_a_wrong_command_is_told_apart_from_a_faulty_variant(arguments, run):
    code, out, err = run("check", *arguments.split())
    assert (code, out, err.startswith("huescues: ")) == (2, "", True)


def test_without_hypothesis_it_names_the_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    assert "huescues[testing]" in run("check", "race")[2]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["impostor", "puzzle", "themes", "challenge"])
def test_a_built_in_has_nothing_to_report(name, run):
    code, out, _ = run("check", name, "--games=7", "--language=de")
    assert (code, out.split("\n\n")[1:]) == (0, [f"{name} passed.\n"])
