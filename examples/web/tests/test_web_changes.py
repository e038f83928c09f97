"""The page while things change under a visitor's hands."""

from pathlib import Path

from playwright.sync_api import Browser, Route, expect

from web_client import Dial, ask, configure, move, open_room, play, seat_table
from web_pages import (
    PHONE,
    Arrive,
    Person,
    give_first_clue,
    guess,
    host,
    stop_time,
    tick,
    turn_of,
    type_line,
)
from web_process import Server


def test_no_tap_lands_on_a_question_that_has_just_appeared(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    [ana] = seat_table(link := open_room(server), dial, "Ana")
    page = arrive("Ben", PHONE, lambda page: page.clock.install(), link).page
    table = {"Ana": ana, "Cy": seat_table(link, dial, "Cy")[0]}
    configure(ana, "wager")
    ask(ana, "start")
    for _ in range(2):
        move(server, link, table)
    guess(page, "H15")
    expect(page.locator("#board .own")).to_be_visible()
    stop_time(page)
    move(server, link, table)
    stake = page.locator("#answers button").last
    expect(stake).to_have_text("2")
    box = stake.bounding_box()
    for _ in range(4):  # For longer than a button that no one taps is held back.
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.clock.run_for(500)
    page.clock.resume()
    page.locator("#answers button").first.tap()
    expect(page.locator("#standings")).to_have_text("You staked 0 points")


def test_a_ready_made_game_keeps_what_the_host_set_and_takes_away_what_it_brought(
    server: Server, arrive: Arrive
) -> None:
    page = arrive("Ana").page
    timer, seats = page.locator("#turn_seconds"), page.locator("#seats bdi")

    def pick(name: str) -> None:
        page.locator(f"#preset-{name}").click()
        expect(page.locator("#presets [aria-pressed=true]")).to_have_id(f"preset-{name}")

    pick("party")
    expect(timer).to_have_value("45")
    pick("quick")
    expect(timer).to_have_value("0")
    timer.select_option("20")
    page.locator("#reveal_seconds").select_option("60")
    page.locator("#add-bot").click()
    expect(seats).to_have_count(2)
    pick("solo")
    expect(seats).to_have_count(4)
    pick("party")
    expect(seats).to_have_text(["Ana", "Dot"])
    expect(page.locator("#problem")).to_contain_text("Add a bot, or invite someone")
    options = server.saved(page.url)["options"]
    assert (options["turn_seconds"], options["reveal_seconds"]) == (20, 60)
    expect(page.locator("#replaced")).to_be_hidden()

    pick("printed")
    tick(page, "taboo")
    page.locator("textarea:visible").fill("sea, sky")
    expect(page.locator("#lobby-rules")).to_contain_text("sea, sky")
    page.locator("input[name=taboo]").uncheck()
    expect(page.locator("#lobby-rules")).not_to_contain_text("sea, sky")
    page.locator("input[name=taboo]").press("Space")
    expect(page.locator("#lobby-rules")).to_contain_text("sea, sky")
    pick("kids")
    expect(page.locator("#replaced-rules")).to_have_text("Turned off or reset: Taboo.")
    expect(page.locator("#replaced-rules")).to_be_in_viewport()
    page.get_by_role("button", name="Go back to my rules").click()
    expect(page.locator("#lobby-rules")).to_contain_text("sea, sky")
    expect(page.locator("#replaced")).to_be_hidden()


def test_a_ready_made_game_may_take_the_words_of_its_house_rule(arrive: Arrive) -> None:
    def add_one(route: Route) -> None:
        script = route.fetch()
        line = 'PRESETS.push({ name: "wager", variants: rules("wager") });'
        route.fulfill(response=script, body=script.text() + line)

    page = arrive("Ana", prepare=lambda p: p.route("**/presets.js", add_one), locale="es").page
    page.locator("#presets").get_by_role("button", name="Apuesta").click()
    expect(page.locator("#lobby-rules")).to_contain_text("Apuesta máxima: 2")
    tick(page)
    expect(page.locator(".inputs:visible", has_text="Apuesta")).to_contain_text("(de 1 a 100)")


def test_someone_who_was_removed_is_offered_no_seat_until_the_host_relents(arrive: Arrive) -> None:
    ana, ben = arrive("Ana").page, arrive("Ben").page
    ana.get_by_role("button", name="Remove Ben").click()
    for _ in range(2):  # Before and after a reload.
        expect(ben.locator("#unseated")).to_contain_text("The host removed you.")
        expect(ben.locator("#join")).to_be_hidden()
        ben.reload()
    ana.get_by_role("button", name="Let them back in").click()
    expect(ben.locator("#identity")).to_have_text("Playing as Ben")
    expect(ben.locator("#lobby-notices")).to_have_text("Ben sat down.")
    expect(ana.locator("#seats bdi")).to_have_text(["Ana", "Ben"])


def test_the_host_shuffles_the_seats(server: Server, arrive: Arrive, dial: Dial) -> None:
    page = arrive("Ana").page
    seat_table(page.url, dial, *(names := ["Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]))
    expect(page.locator("#seats bdi")).to_have_text(["Ana", *names])
    page.get_by_role("button", name="Shuffle seats").click()
    expect(page.locator("#lobby-notices")).to_have_text("The seats were shuffled.")
    expect(page.locator("#seats bdi")).not_to_have_text(["Ana", *names])
    expect(page.locator("#seats bdi")).to_have_text([s.name for s in server.room(page.url).seats])


def test_the_hosts_dialog_follows_the_game(server: Server, arrive: Arrive, dial: Dial) -> None:
    page, link, table = host(arrive, dial, others=("Ben", "Cy", "Di"))
    give_first_clue(page)
    page.get_by_role("button", name="Options for Ben").click()
    choices, bot = page.locator("#choices button"), "Let a bot play for them"
    expect(choices).to_have_text(["Skip this turn", bot, "Remove them from the game"])
    move(server, link, table)
    expect(choices).to_have_text([bot, "Remove them from the game"])
    ask(table["Di"], "leave")
    expect(choices).to_have_text([bot, "Remove them, which ends the game"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("grid")).to_be_focused()
    page.get_by_role("button", name="Options for Ben").click()
    ask(table["Ben"], "leave")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_focus_stays_when_the_selected_square_is_taken(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    [ana] = seat_table(link := open_room(server), dial, "Ana")
    page = arrive("Ben", link=link).page
    table = {"Ana": ana, "Cy": seat_table(link, dial, "Cy")[0]}
    configure(ana, "simultaneous")
    ask(ana, "start")
    for _ in range(2):
        move(server, link, table)
    turn_of(page, "make").locator("#board-H15").click()
    page.locator("#confirm").focus()
    play(table["Cy"], "guess", square="H15")
    expect(page.locator("#confirm")).to_have_text("H15 is taken")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    expect(page.locator("#confirm")).to_be_focused()
    guess(page, "H16")
    expect(page.locator("#board .own")).to_be_visible()
    play(ana, "give_clue", text="wet sand")
    turn_of(page, "make your second").locator("#board-H16").click(force=True)
    expect(page.locator("#confirm")).to_have_text("Your marker is on H16")


def test_a_name_is_kept_if_the_game_starts_while_it_is_typed(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    ana, _, _ = seat_table(link := open_room(server), dial, "Ana", "Ben", "Cy")
    page = arrive(None, link=link).page
    expect(page.locator("#name")).to_be_focused()
    page.keyboard.type("Dia")
    ask(ana, "start")
    expect(page.locator("#late-name")).to_be_focused()
    type_line(page, "na")
    expect(page.locator("#identity")).to_have_text("Playing as Diana")


def test_the_page_warns_while_the_room_cannot_be_saved(tmp_path: Path, browser: Browser) -> None:
    with Server(tmp_path) as server:
        person = Person(browser, "Ana", PHONE, "en-US")
        person.enter(server.url)
        expect(person.page.locator("#unsaved")).to_be_hidden()
        server.rooms.rename(tmp_path / "elsewhere")
        person.page.locator("#add-bot").tap()
        expect(person.page.locator("#unsaved")).to_be_visible()
        person.page.context.close()
