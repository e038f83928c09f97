"""Each visitor reads in their own language, and the host picks that of the clues."""

import ast
import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

import huescues as hc
import wording
from huescues.narration import Narrator
from web_client import Dial, ask, configure, look, open_room, play, seat_table, until
from web_pages import PHONE, Arrive, type_line
from web_process import Server

STATIC = Path(wording.__file__).with_name("static")
TRANSLATED = [code for code in wording.NARRATORS if code != "en"]


def parameters(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)\}", text))


def page_words(code: str) -> dict[str, list[str]]:
    entries = re.findall(r"(?m)^  (\w+): (.*),$", (STATIC / "words" / f"{code}.js").read_text())
    values = {key: ast.literal_eval(value) for key, value in entries}
    return {key: [value] if isinstance(value, str) else value for key, value in values.items()}


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_sentence_of_the_page_is_translated_with_its_parameters(code: str) -> None:
    english, other = (
        {key: [parameters(form) for form in forms if form] for key, forms in words.items()}
        for words in (page_words("en"), page_words(code))
    )
    assert other == english


def test_the_page_uses_each_of_its_sentences_and_no_other() -> None:
    table = set(page_words("en"))
    code = "".join(path.read_text() for path in STATIC.glob("*.*"))
    assert set(re.findall(r'(?:\bt\(|data-text=|data-label=)"(\w+)"', code)) <= table
    assert {key.removesuffix("Summary") for key in table} <= set(re.findall(r'"(\w+)"', code))


def test_the_page_names_no_house_rule_but_in_its_list_of_games() -> None:
    scripts = [path for path in STATIC.glob("*.js") if path.name != "presets.js"]
    code = "".join(path.read_text() for path in scripts)
    named = set(re.findall(r'"([\w-]+)"', code)) & {info.name for info in hc.installed_variants()}
    assert named == {"board", "language", "pause"}  # Two of its elements, and a phase of the game.


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_sentence_of_the_room_is_translated_once_with_its_parameters(code: str) -> None:
    calls = ast.walk(ast.parse("".join(path.read_text() for path in STATIC.parent.glob("*.py"))))
    templates = {
        node.args[0].value
        for node in calls
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Message"
    }
    for template in templates:
        translated = wording.NARRATORS[code].text(template)
        assert translated != template
        assert parameters(translated) == parameters(template)
    ours = re.findall(r'msgid "(.+)"', (wording.LOCALE / f"{code}.po").read_text())
    library = Narrator(code)
    assert set(ours) == {template for template in templates if library.text(template) == template}


def test_each_socket_is_answered_in_its_own_language(server: Server, dial: Dial) -> None:
    link = open_room(server)
    ana, _, _ = seat_table(link, dial, "Ana", "Ben", "Cy")
    view = ask(ana, "start")["screen"]["view"]
    play(ana, "choose", square=view["card"][0])
    for code in (*TRANSLATED, "xx"):
        narrator = wording.NARRATORS.get(code, Narrator())
        room = ask(socket := dial(link, query=f"?language={code}"), "hello")
        assert room["screen"]["task"] == narrator.task(hc.view(server.state(link)))
        chose = hc.Message("{player} chose a target.", player="Ana")
        assert socket.told[-1] == narrator.text(chose)
        assert room["colors"]["B3"] == narrator.color(view["settings"]["board"][1][2])
        assert ask(socket, "start")["message"] == narrator.text("Only the host can do that.")
        assert ask(socket, "join", name="")["message"] == narrator.text("A name cannot be blank.")
    token = look(ana)["token"]
    ask(again := dial(link, query="?language=es"), "hello", token=token)
    refused = play(again, "give_clue", text="red")
    assert "color básico" in refused["message"]
    assert refused["violations"][0]["message"] == refused["message"]
    lost = dial(f"{server.url}/rooms/nowhere", query="?language=es")
    assert until(lost, "code")["message"].startswith("Esa sala no existe.")
    rules = httpx.get(f"{server.url}/variants?language=es", trust_env=False).json()
    wager = next(rule for rule in rules if rule["name"] == "wager")
    assert (wager["title"], wager["options"][0]["label"]) == ("Apuesta", "Apuesta máxima")


def test_a_visitor_reads_in_the_browsers_language_and_can_change_it(arrive: Arrive) -> None:
    ana, ben = arrive("Ana", PHONE, locale="es-MX").page, arrive("Ben", locale="ja").page
    expect(ben.locator("html")).to_have_attribute("lang", "en")
    expect(ben.get_by_label("Language of the clues").first).to_have_value("es")
    ana.get_by_role("button", name="Añadir bot").tap()
    ana.get_by_role("button", name="Empezar").tap()
    ana.get_by_role("button", name="Elegir").tap()
    expect(ana.locator("#clue-text")).to_be_focused()
    type_line(ana, "rojo")
    expect(ana.locator("#refusal")).to_contain_text("nombra un color básico")
    expect(ben.locator("#task")).to_have_text("Waiting for Ana to give a clue.")

    ana.get_by_label("Idioma", exact=True).select_option("de")
    for _ in range(2):  # Before and after a reload.
        expect(ana.locator("html")).to_have_attribute("lang", "de")
        expect(ana.locator("#identity")).to_have_text("Du spielst als Ana")
        expect(ana.locator("#log")).to_contain_text("Runde 1 beginnt.")
        expect(ana.locator("#rules")).to_contain_text(Narrator("de").variant("drop-in"))
        expect(ana.locator("#clue-text")).to_have_value("rojo")
        ana.reload()


def test_the_host_picks_the_language_of_the_clues_and_hears_if_bots_lack_it(
    server: Server, arrive: Arrive
) -> None:
    page = arrive("Ana").page
    picker = page.locator("#clue-language")
    for code in picker.locator("option").evaluate_all("all => all.map((each) => each.value)"):
        hc.new_game(["A", "B", "C"], variants=[{"name": "language", "options": {"codes": [code]}}])
    picker.select_option(label="Japanese")
    page.locator("#preset-solo").click()
    expect(page.locator("#warnings")).to_contain_text("The bots do not speak this language")
    expect(page.locator("#presets [aria-pressed=true]")).to_have_id("preset-solo")
    picker.select_option(label="French")
    expect(page.locator("#warnings")).to_be_hidden()
    page.locator("#start").click()
    expect(page.locator("#card")).to_be_visible()
    assert server.state(page.url).settings.languages == ("fr",)


def test_the_house_rule_for_languages_takes_the_place_of_the_picker(
    server: Server, dial: Dial
) -> None:
    ana, _, _ = seat_table(open_room(server), dial, "Ana", "Ben", "Cy")
    assert configure(ana, "language", codes=["de", "ja"])["lobby"]["options"]["language"] is None
    assert ask(ana, "start")["screen"]["view"]["settings"]["languages"] == ["de", "ja"]
