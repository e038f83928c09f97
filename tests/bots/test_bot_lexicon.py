import re
from importlib.resources import files

import huescues as hc
from huescues.bots.atlas import atlas_of
from huescues.bots.hints import hints_of
from huescues.bots.lexicon import parts, shipped
from huescues.bots.meaning import senses

CRUDE = re.compile(
    r"\b(poo|poop|pee|ass|crap|turd|ugly|nude)\b|shit|piss|puke|vomit|barf|snot|fuck"
)


def vocabulary():
    return [
        hint.text for hint in hints_of(shipped(), atlas_of(hc.Board.standard()), "en", 2).outward(0)
    ]


def test_crude_names_are_understood_but_never_said():
    assert all(senses(word, shipped()) for word in ("poop", "vomit", "snot"))
    assert [text for text in vocabulary() if CRUDE.search(text)] == []


def test_the_printed_rules_allow_all_that_a_bot_says():
    state = hc.new_game(["Ana", "Ben", "Cy"], deck=[["H15"]])
    for action in (hc.Choose("Ana", "H15"), hc.GiveClue("Ana", "zzqx")):
        state = hc.apply(state, action)
    assert [text for text in vocabulary() if hc.check_clue(state, text)] == []


def test_every_name_is_found_under_its_own_spelling():
    entries = shipped().entries
    assert [e.name for key, e in entries.items() if "".join(parts(e.name)) != key] == []


def test_every_theme_is_one_that_the_variant_draws():
    games = (hc.new_game(list("ABC"), seed=n, variants=["themes"]) for n in range(200))
    drawn = {game.notes[0].value for game in games}
    assert {theme for entry in shipped().entries.values() for theme in entry.themes} == drawn


def test_the_sources_are_credited_beside_the_lexicon():
    credits = files("huescues.bots").joinpath("data/CREDITS.txt").read_text("utf-8")
    for words in ("Randall Munroe", "CC0", "David Aerne", "Permission is hereby", "model-labelled"):
        assert words in credits
