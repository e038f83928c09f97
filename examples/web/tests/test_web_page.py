"""Slips, mishaps and second thoughts that only a browser can show."""

import re

from playwright.sync_api import Locator, Page, WebSocketRoute, expect

import huescues as hc
from huescues.narration import Narrator
from web_client import Dial, ask, configure, open_room, play, ready, seat_table, sit
from web_pages import PHONE, SMALL_PHONE, Arrive, guess, press, tick, turn_of, type_line
from web_process import Server

DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError"); } })"""


def double_click(target: Locator) -> None:
    """As a hand does it: the page has time to change between the two clicks."""
    target.hover()
    for count in 1, 2:
        target.page.mouse.down(click_count=count)
        target.page.mouse.up(click_count=count)
        target.page.wait_for_timeout(200)


def names(page: Page) -> Locator:
    return page.locator("#seats bdi")


def rules_of(server: Server, page: Page) -> dict[str, object]:
    return {spec["name"]: spec["options"] for spec in server.saved(page.url)["options"]["variants"]}


def test_a_double_click_does_what_one_does(server: Server, arrive: Arrive, dial: Dial) -> None:
    page = arrive(None).page
    page.get_by_role("textbox", name="Your name").fill("Ana")
    double_click(page.get_by_role("button", name="Take a seat"))
    eve = arrive("Eve").page
    ben, cy = seat_table(link := page.url, dial, "Ben", "Cy")
    double_click(page.get_by_role("button", name="Add a bot"))
    expect(names(page)).to_have_text(["Ana", "Eve", "Ben", "Cy", "Dot"])
    double_click(page.get_by_role("button", name="Remove Eve"))
    expect(names(page)).to_have_text(["Ana", "Ben", "Cy", "Dot"])
    expect(eve.locator("#unseated")).to_contain_text("The host removed you.")
    page.get_by_role("button", name="Remove Dot").click()
    page.locator("#start").click()

    turn_of(page, "choose")
    page.locator("#confirm").click()
    type_line(turn_of(page, "give your clue"), "moss")
    expect(page.locator("#clues q")).to_have_text("moss")
    for socket, square in (ben, "A1"), (cy, "A2"):
        play(socket, "guess", square=square)
    double_click(page.get_by_role("button", name="Skip the clue"))
    page.get_by_role("button", name="Ready").click()
    expect(page.locator("#apart")).to_have_text("The next round waits for Ben and Cy.")

    for socket in ben, cy:
        ready(socket)
    play(ben, "choose", square=str(server.state(link).card[0]))
    play(ben, "give_clue", text="plum")
    play(cy, "guess", square="A1")
    turn_of(page, "make").locator("#board-H15").click()
    double_click(page.locator("#loupe-G17"))
    expect(page.locator("#confirm")).to_have_text("Guess G17")
    page.keyboard.press("Enter")
    expect(page.locator("#board-G17 .mark.own")).to_be_visible()
    play(ben, "give_clue", text="ripe plum")
    turn_of(page, "make").locator("#board-H15").click()
    double_click(page.locator("#confirm"))
    play(cy, "guess", square="A2")
    expect(page.locator("#ready button")).to_have_text("Ready")
    assert page.locator("#error").text_content() == ""


def test_a_double_tap_does_what_one_does_where_taps_are_not_counted(arrive: Arrive) -> None:
    page = arrive("Ana", PHONE).page
    page.evaluate("""async () => {
      for (const _ of [1, 2]) {
        document.querySelector("#add-bot").dispatchEvent(new MouseEvent("click", { detail: 1 }));
        await new Promise((done) => setTimeout(done, 100));
      }
    }""")
    page.locator("#preset-kids").press("Enter")
    expect(page.locator("#lobby-rules")).to_contain_text("Kids")
    expect(names(page)).to_have_text(["Ana", "Dot"])


def test_two_tabs_share_one_seat_and_one_set_of_rules(server: Server, arrive: Arrive) -> None:
    first = arrive(None).page
    second = first.context.new_page()
    second.goto(first.url)
    expect(second.get_by_role("textbox", name="Your name")).to_be_visible()
    first.get_by_role("textbox", name="Your name").fill("Ana")
    first.keyboard.press("Enter")
    expect(second.locator("#identity")).to_have_text("Playing as Ana")
    tick(first, "kids")
    expect(second.locator("#lobby-rules")).to_contain_text("Kids")
    tick(second, "strict")
    expect(first.locator("input[name=strict]")).to_be_checked()
    tick(first, "race")
    for seats in 2, 3:
        first.locator("#add-bot").click()
        expect(names(first)).to_have_count(seats)
    first.reload()
    tick(first)
    first.get_by_role("textbox", name="Points to win").press_sequentially("15")
    first.locator("#start").dispatch_event("click")  # As on a phone, where the field keeps focus.
    expect(second.locator("#standings")).to_have_text("Race to 15 points")
    assert list(rules_of(server, first)) == ["abandon", "drop-in", "kids", "race", "strict"]


def test_nothing_is_lost_silently_when_the_connection_fails(server: Server, arrive: Arrive) -> None:
    swallowing = []

    def relay(socket: WebSocketRoute) -> None:
        upstream = socket.connect_to_server()
        socket.on_message(lambda text: None if swallowing else upstream.send(text))

    def prepare(page: Page) -> None:
        page.clock.install()
        page.route_web_socket("**/socket?*", relay)

    page = arrive("Ana", prepare=prepare).page
    tick(page, "kids")
    expect(page.locator("#lobby-rules")).to_contain_text("Kids")
    swallowing.append(True)
    tick(page, "blind")
    page.clock.fast_forward(10_000)
    expect(page.locator("#error")).to_contain_text("may be lost")
    expect(page.locator("input[name=blind]")).not_to_be_checked()
    swallowing.clear()
    expect(page.locator("#offline")).to_be_hidden()

    server.stop()
    expect(page.locator("#offline")).to_be_visible()
    page.locator("input[name=strict]").click()
    expect(page.locator("#error")).to_contain_text("was not sent")
    expect(page.locator("input[name=strict]")).not_to_be_checked()
    assert list(rules_of(server, page)) == ["abandon", "drop-in", "kids"]


def test_each_ready_made_game_can_start_from_one_click_on_a_phone(
    arrive: Arrive, dial: Dial
) -> None:
    page = arrive("Ana", SMALL_PHONE).page
    seat_table(page.url, dial, "Ben", "Cy", "Di")
    games = ["solo", "printed", "quick", "party", "kids"]
    games += ["impostor", "all-hint", "captains", "herd"]
    expect(page.locator("#presets button")).to_have_count(len(games))
    for name in games:
        page.locator(f"#preset-{name}").click()
        expect(page.locator("#presets [aria-pressed=true]")).to_have_id(f"preset-{name}")
        expect(page.locator("#problem")).to_have_text("Ready when you are.")
        page.wait_for_timeout(350)  # After a scroll, the next click could count as a double tap.


def test_a_guest_can_read_a_long_list(arrive: Arrive) -> None:
    ana, guest = arrive("Ana").page, arrive(None, SMALL_PHONE).page
    tick(ana, "taboo")
    ana.locator("textarea:visible").fill(words := ", ".join(f"word{n}" for n in range(200)))
    shown = guest.locator("#lobby-rules li", has_text="Banned words")
    expect(shown).to_contain_text(f"Banned words: {words}")
    assert shown.evaluate("node => node.scrollHeight - node.clientHeight") == 0
    assert guest.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]


def test_a_table_goes_on_without_an_absent_player_and_plays_again(
    server: Server, arrive: Arrive
) -> None:
    ana, ben, cy = (arrive(name).page for name in ("Ana", "Ben", "Cy"))
    expect(cy.locator("#copy")).to_be_focused()
    ana.locator("#start").click()
    turn_of(ana, "choose").keyboard.press("Enter")
    expect(arrive(None).page.locator("#apart")).to_contain_text("This game is under way.")
    turn_of(ana, "give your clue").keyboard.type("lago")
    ana.reload()
    expect(ana.locator("#clue-text")).to_have_value("lago")
    type_line(ana, "on")
    expect(ana.get_by_role("grid")).to_be_focused()
    expect(ben.locator("#clues q")).to_have_text("lagoon")

    ben.goto("about:blank")
    ana.get_by_role("button", name="Ben is away").click()
    ana.get_by_role("button", name="Let a bot play").click()
    state = server.state(ana.url)
    turn_of(cy, "make")
    free = hc.legal_actions(server.state(ana.url), "Cy")
    guess(cy, free[0].square)
    ben.goto(ana.url)
    ben.get_by_role("button", name="Take my seat back").click()
    ana.get_by_role("button", name="Skip the clue").click()
    for page in ana, ben, cy:
        page.get_by_role("button", name="Ready").click()
    turn_of(ben, "choose")
    cy.get_by_role("button", name="Round 1").click()
    expect(cy.locator("#target")).to_contain_text(f"Target: {state.target} ")
    expect(cy.locator("#scores")).to_contain_text(str(free[0].square))
    cy.keyboard.press("Enter")
    expect(cy.locator("#task")).to_contain_text("Waiting for Ben")

    ana.get_by_role("button", name="Options for Cy").click()
    ana.get_by_role("button", name="which ends the game").click()
    expect(cy.locator("#apart")).to_contain_text("The host removed you.")
    ana.get_by_role("button", name="Options for Ben").click()
    ana.get_by_role("button", name="Skip this turn").click()
    expect(cy.locator("#log")).to_contain_text("The host removed Cy from the game.")
    ben.get_by_role("button", name="Play again").click()
    expect(names(ben)).to_have_text(["Ana", "Ben"])
    expect(ana.locator("#task")).to_contain_text("Too few players")
    ana.get_by_role("button", name="Play again").click()
    expect(ana.locator("#start")).to_be_visible()


def test_a_late_arrival_sits_down_and_questions_are_buttons(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    sit(ana := dial(link := open_room(server)), "Ana")
    ben = arrive("Ben", SMALL_PHONE, link=link).page
    sit(cy := dial(link), "Cy")
    configure(ana, "challenge drop-in")
    view = ask(ana, "start")["screen"]["view"]
    di = arrive(None, PHONE).page
    di.locator("#late-name").fill("Di")
    di.keyboard.press("Enter")
    expect(di.locator("#identity")).to_have_text("Playing as Di")
    expect(ben.locator("#latest")).to_contain_text("Di sat down.")
    play(ana, "choose", square=view["card"][0])
    play(ana, "give_clue", text="moss")
    ben.get_by_role("button", name="Challenge the clue").tap()
    asked = ben.get_by_role("group", name="Strike the clue?")
    expect(asked).to_be_focused()
    expect(asked.get_by_role("button")).to_have_text(["no", "yes"])
    press(ben.get_by_role("button", name="yes"))
    expect(ben.locator("#answers button")).to_have_count(0)
    question = server.state(link).plan[0].name
    play(cy, "answer", question=question, value=True)
    expect(ben.locator("#task")).to_have_text("Waiting for Ana to give a clue.")
    expect(ben.locator("#latest")).to_have_text('The clue "moss" was struck.')
    expect(ben.locator("#clues s")).to_have_text("moss")
    for line in "Ben challenged the clue.", "Ben voted to strike the clue.":
        expect(di.locator("#log")).to_contain_text(line)


def test_a_wrong_address_gets_a_message_and_a_way_on(server: Server, arrive: Arrive) -> None:
    page = arrive(None).page
    wrong = {"/rooms/": "no page", "/room/abc": "no page", "/rooms/abc": "no such room"}
    for path, message in wrong.items():
        page.goto(server.url + path)
        expect(page.locator("#home-problem")).to_contain_text(message)
        expect(page.locator("#home li")).to_have_count(3)
    page.get_by_role("button", name="Open a room").click()
    expect(page.get_by_role("textbox", name="Your name")).to_be_visible()


def test_a_game_needs_no_clipboard_no_storage_and_no_luck_with_the_catalog(
    server: Server, arrive: Arrive
) -> None:
    def prepare(page: Page) -> None:
        page.add_init_script(f"delete Navigator.prototype.clipboard; {DENY_STORAGE}")
        page.route("**/variants?*", lambda route: route.abort())

    page = arrive("Ana", prepare=prepare).page
    expect(page.locator("#error")).to_contain_text("blocks storage")
    expect(page.locator("#catalog-problem")).to_contain_text("did not load")
    page.unroute("**/variants?*")
    page.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))")
    page.locator("#copy").click()
    expect(page.locator("#copy")).to_have_text("Copied")
    assert page.evaluate("[navigator.clipboard, window.copied]") == [None, page.url]
    expect(page.locator("#copy")).to_have_text("Copy")
    page.locator("#preset-solo").click()
    expect(names(page)).to_have_count(4)
    tick(page, "race", "tie-breaks", "board")
    for option, value in ("Points to win", "1"), ("Rows", "3"), ("Columns", "3"):
        page.get_by_role("textbox", name=option, exact=True).fill(value)
    page.locator("#start").click()
    turn_of(page, "choose").keyboard.press("Enter")
    turn_of(page, "give your clue")
    server.stop()
    server.start()
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#identity")).to_have_text("Playing as Ana")
    type_line(turn_of(page, "give your clue"), "lagoon")
    page.get_by_role("button", name="Skip the clue").click()
    expect(page.locator("#task")).to_contain_text("win")


def test_a_screen_reader_hears_the_turn_the_clue_the_colors_and_the_reveal(
    server: Server, arrive: Arrive
) -> None:
    ana, ben, cy = (arrive(name).page for name in ("Ana", "Ben", "Cy"))
    ana.locator("#start").click()
    turn_of(ana, "choose")
    state = server.state(ana.url)

    def color(square: hc.Square | str) -> str:
        return Narrator().color(state.settings.board[square])

    def hears(page: Page, text: str) -> None:
        """The text must be in the accessibility tree of the live region that was there before."""
        region = page.locator("#status [aria-live=polite][data-seen]")
        expect(region).to_contain_text(text)
        assert text in region.aria_snapshot()

    for page in ana, ben:
        page.locator("#status [aria-live]").evaluate("node => node.dataset.seen = true")
    for number, square in enumerate(state.card, 1):
        name = f"{number} · {square} {color(square)}"
        expect(ana.get_by_role("radio", name=name, exact=True)).to_be_attached()
    hears(ben, "Waiting for Ana to choose a target.")
    ana.keyboard.press("3")
    ana.keyboard.press("Enter")
    type_line(turn_of(ana, "give your clue"), "moss")
    hears(ben, "moss")
    hears(ben, "Ben, make your first guess.")

    ben.keyboard.press("Home")
    active = ben.get_by_role("grid").get_attribute("aria-activedescendant")
    expect(ben.locator(f"#{active}")).to_have_accessible_name(re.compile(f"^I1, {color('I1')}$"))
    expect(ben.locator("#preview")).to_have_text(f"I1 {color('I1')}")
    guess(ben, target := state.card[2])
    guess(cy, max(state.settings.board, key=target.distance))
    ana.locator("#offers button").click()
    hears(ben, f"The target was {target} ({color(target)}).")
    hears(ben, f"Ben: +3 on the target ({target})")
