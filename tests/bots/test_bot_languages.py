import re

import attrs
import pytest

import huescues as hc
from huescues.bots import LexiconBot, first_legal
from huescues.bots.atlas import atlas_of
from huescues.bots.colors import SHADES, point
from huescues.bots.guessing import is_understood
from huescues.bots.hints import hints_of
from huescues.bots.lexicon import data_lines, key_of, shipped
from huescues.bots.translation import read
from huescues.bots.vocabulary import vocabulary_of, words_of

BOARD = hc.Board.standard()
OTHERS = ["es", "fr", "de", "pt"]


def aimed(*variants):
    state = hc.new_game(["Ana", "Ben", "Cy"], seed=1, deck=[["H4"]], variants=variants)
    return hc.apply(state, hc.Choose("Ana", "H4"))


def choices(state, languages):
    """Give a bot's choices as if the game had these languages, which the referee need not know."""
    view = hc.view(state, state.awaiting[0])
    settings = attrs.evolve(view.settings, languages=tuple(languages.split()))
    return LexiconBot(1).choices(attrs.evolve(view, settings=settings))


def guess(clue, languages="en"):
    return next(choices(hc.apply(aimed("spoken"), hc.GiveClue("Ana", clue)), languages)).square


def offered(languages):
    return [action.text for action in list(choices(aimed(), languages))[:-1]]


def hints(language):
    return list(hints_of(shipped(), atlas_of(BOARD), language, 2).outward(0))


def test_the_class_names_the_languages_that_it_speaks():
    assert LexiconBot.languages == ("en", "es", "fr", "de", "pt")


@pytest.mark.parametrize(
    ("language", "clue", "english"),
    [
        ("es", "sangre", "blood"),
        ("es", "¡LIMONES!", "lemon"),
        ("es", "sandia", "watermelon"),
        ("es", "azul marino", "navy"),
        ("es", "verde botella", "bottle green"),
        ("es", "hojas secas", "dead leaves"),
        ("es", "plátano podrido", "rotten banana"),
        ("es", "menta-oscura", "dark mint"),
        ("es", "zumo de uva", "grape juice"),
        ("es", "ranitas", "frog"),
        ("es", "vaquita", "cow"),
        ("es", "Bob Esponja", "spongebob"),
        ("es", "zanaoria", "carrot"),
        ("es", "labanda", "lavender"),
        ("fr", "jaune d’œuf", "yolk"),
        ("fr", "l'ocean", "ocean"),
        ("fr", "pommes de terre", "potato"),
        ("fr", "chevaux", "horse"),
        ("fr", "bleu canard", "teal"),
        ("fr", "lavande fanée", "wilted lavender"),
        ("fr", "pêche", "peach"),
        ("fr", "péché", "sin"),
        ("fr", "peche", "peach"),
        ("fr", "bordeau", "burgundy"),
        ("fr", "cookie monster", "cookie monster"),
        ("de", "Frösche", "frog"),
        ("de", "Kuerbis", "pumpkin"),
        ("de", "dunkles Moos", "dark moss"),
        ("de", "Kirschkuchen", "cherry cake"),
        ("de", "moosgrün", "moss green"),
        ("de", "Blutorangensaft", "blood orange"),
        ("de", "Milkakuh", "milka cow"),
        ("de", "Rotweinfleck", "red wine"),
        ("de", "sandfarben", "sand"),
        ("de", "Gift", "poison"),
        ("de", "Türkies", "turquoise"),
        ("pt", "limões", "lime"),
        ("pt", "girassóis", "sunflower"),
        ("pt", "pôr do sol", "sunset"),
        ("pt", "moranguinho", "strawberry"),
        ("pt", "céu noturno", "night sky"),
        ("pt", "xiclete", "bubblegum"),
        ("pt", "Psyduck", "psyduck"),
    ],
)
def test_a_clue_means_what_its_translation_does(language, clue, english):
    assert is_understood(read(clue, [language], shipped()))
    assert guess(clue, language) == guess(english)


def test_in_a_clash_the_word_that_describes_the_other_wins():
    assert guess("fresa de limón", "es") == guess("lemon strawberry")
    assert guess("Erdbeerzitrone", "de").distance(guess("strawberry lemon")) <= 1
    assert guess("lemon strawberry").distance(guess("strawberry lemon")) > 2


@pytest.mark.parametrize(("language", "word"), [("es", "hola"), ("de", "Bereiche"), ("pt", "zzqx")])
def test_a_word_that_only_looks_like_a_known_one_is_not_trusted(language, word):
    assert not is_understood(read(word, [language], shipped()))


@pytest.mark.parametrize("clue", ["", "de", "l'", "草莓", "ß" * 500, "de la " * 200, "²_\u0301"])
def test_any_text_gets_a_guess(clue):
    state = hc.apply(aimed("spoken", "words:first=1000"), hc.GiveClue("Ana", clue))
    assert len(list(choices(state, "es fr de pt en"))) == len(BOARD)


@pytest.mark.parametrize("tag", ["es-MX", "es_419", "ES"])
def test_a_tag_counts_as_its_language(tag):
    assert guess("sangre", tag) == guess("blood")
    assert offered(tag) == offered("es")


def test_it_reads_all_of_the_games_languages():
    for clue in ("frog", "rana", "Frosch"):
        assert guess(clue, "en es de") == guess("frog")
    assert guess("dark rana", "en es") == guess("dark frog")


def test_the_earlier_language_wins_a_word_that_two_share():
    assert guess("salsa", "pt es") == guess("parsley")
    assert guess("salsa", "es pt") == guess("sauce")
    assert guess("raisin", "fr en") == guess("grape")
    assert guess("raisin", "en fr") == guess("raisin")


def test_it_gives_clues_in_the_first_language_that_it_speaks():
    assert offered("ja de en") == offered("de")
    assert "Tomate" in offered("de")
    assert "tomato" not in offered("de")


def test_in_a_language_that_it_does_not_speak_it_plays_in_english():
    assert offered("ja") == offered("") == offered("en")
    assert guess("banana", "ja") == guess("banana")


@pytest.mark.parametrize("language", OTHERS)
def test_bots_score_nearly_as_much_together_as_in_english(language):
    def total(code):
        variants = ["coop", "length:laps=6", f"language:codes={code}"]
        state, bot = hc.new_game(["Ana", "Ben", "Cy"], seed=1, variants=variants), LexiconBot(1)
        while state.awaiting:
            view = hc.view(state, state.awaiting[0])
            state = hc.apply(state, first_legal(state, bot.choices(view)))
        return sum(state.scores.values())

    assert total(language) >= 0.9 * total("en")


@pytest.mark.parametrize("language", OTHERS)
def test_the_printed_rules_allow_nearly_all_that_a_bot_says(language):
    state = aimed(f"language:codes={language}", "words:first=2")
    said = [hint.text for hint in hints(language)]
    assert len(said) > 1000
    assert sum(bool(hc.check_clue(state, text)) for text in said) < 0.01 * len(said)


@pytest.mark.parametrize("language", OTHERS)
def test_it_reads_each_word_that_it_says_as_the_thing_that_it_meant(language):
    for key, word in vocabulary_of(language).said.items():
        entry = shipped().entries[key]
        assert entry.grade in (2, 3), word
        assert read(word, [language], shipped())[0].colors == entry.colors, word


@pytest.mark.parametrize(
    ("language", "pale", "dark"),
    [
        ("es", "cereza pálida", "tomate oscuro"),
        ("fr", "cerise pâle", "tomate foncé"),
        ("de", "Kirsche blass", "Tomate dunkel"),
        ("pt", "cereja pálida", "tomate escuro"),
    ],
)
def test_it_says_and_reads_shades(language, pale, dark):
    def lightness(clue):
        return point(BOARD[guess(clue, language)])[0]

    assert {pale, dark} <= {hint.text for hint in hints(language)}
    assert lightness(pale) > lightness(pale.split()[0])
    assert lightness(dark) < lightness(dark.split()[0])


@pytest.mark.parametrize(
    ("language", "word"), [("es", "caca"), ("fr", "vomi"), ("de", "Kotze"), ("pt", "meleca")]
)
def test_crude_words_are_understood_but_never_said(language, word):
    assert is_understood(read(word, [language], shipped()))
    assert word not in vocabulary_of(language).said.values()


@pytest.mark.parametrize("language", OTHERS)
def test_each_word_is_listed_once_and_under_a_name_that_the_lexicon_knows(language):
    listed = []
    for line in data_lines(f"{language}.txt"):
        english, said, heard = re.split("[:|]", line)
        key = key_of(english.replace("_", " "))
        assert shipped().thing(key) or key in SHADES or key in shipped().holding, line
        assert len(said.split()) <= 1, line
        listed += ["".join(words_of(word)) for word in (said + heard).split()]
    assert len(listed) == len(set(listed))


@pytest.mark.parametrize(
    ("language", "word"), [("es", "poseidón"), ("fr", "poséidon"), ("pt", "drácula")]
)
def test_a_name_from_english_is_said_with_its_accents(language, word):
    assert any(line.endswith(f": {word} |") for line in data_lines(f"{language}.txt"))
