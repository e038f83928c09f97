"""The page at a reveal and at the final scores, and for those who come late."""

from playwright.sync_api import Page, expect

from web_client import (
    Dial,
    ask,
    begin,
    configure,
    end_reveal,
    look,
    move,
    play,
    play_round,
    ready,
    reopen,
    skip,
)
from web_pages import (
    PHONE,
    SMALL_PHONE,
    Arrive,
    give_first_clue,
    guess,
    host,
    press,
    settled,
    stop_time,
    take_over,
    turn_of,
    type_line,
)
from web_process import Server

FIVE = ("Ben", "Cy", "Di", "Ed")


def spills(page: Page, selector: str) -> bool:
    """Whether any of an element's text lies outside its box."""
    return page.locator(selector).evaluate("""(node) => {
      const range = new Range();
      range.selectNodeContents(node);
      const [text, box] = [range.getBoundingClientRect(), node.getBoundingClientRect()];
      return text.top < box.top || text.bottom > box.bottom || text.right > box.right;
    }""")


def test_a_stray_key_does_not_leave_the_final_scores(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    page, link, table = host(arrive, dial, "race", points=1)
    give_first_clue(page)
    play_round(server, link, table)
    turn_of(page, "give a second clue")
    page.keyboard.type("wet")
    ask(table["Ben"], "leave")
    press(page.locator("#offers button"))
    settled(page.locator("#again"))
    expect(page.locator("#task")).to_be_focused()
    for key in "Enter", "Space", "Enter":
        page.keyboard.press(key)
    page.get_by_role("button", name="Round 1").click()
    expect(page.locator("#back")).to_be_visible()  # So the room has answered all that was sent.
    assert server.state(link).phase == "over"


def test_someone_who_is_typing_as_the_game_ends_keeps_the_final_scores(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    link, table = begin(server, dial, "race", points=1)
    page, ana = arrive(None, PHONE, link=link).page, table.pop("Ana")
    take_over(page, ana)
    give_first_clue(page)
    play_round(server, link, table)
    turn_of(page, "give a second clue").keyboard.type("wet")
    ask(table["Ben"], "leave")
    skip(ana, "Ana")
    settled(page.locator("#again"))
    page.keyboard.type(" moss\n")
    page.get_by_role("button", name="Round 1").click()
    expect(page.locator("#back")).to_be_visible()  # So the room has answered all that was sent.
    expect(page.locator("#lobby")).to_be_hidden()


def test_a_second_enter_does_not_pass_a_reveal(server: Server, arrive: Arrive, dial: Dial) -> None:
    page, link, table = host(arrive, dial)
    give_first_clue(page)
    play_round(server, link, table)
    turn_of(page, "give a second clue")
    settled(page.locator("#offers button"))
    stop_time(page)
    page.locator("#offers button").press("Enter")
    expect(page.locator("#ready button")).to_be_focused()
    page.keyboard.press("Enter")
    page.locator("#past button").press("Enter")
    expect(page.locator("#back")).to_be_visible()
    assert "Ana" in server.state(link).awaiting


def test_each_leaves_the_final_scores_in_their_own_time_and_the_lobby_shows_them(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    link, table = begin(server, dial, "race", points=1)
    cy, watcher = (arrive(None, link=link).page for _ in range(2))
    take_over(cy, table["Cy"])
    play_round(server, link, table)
    result = look(table["Ben"])["screen"]["task"]
    expect(cy.locator("#task")).to_have_text(result)
    for name in "Ana", "Ben":
        ask(table[name], "again")
    for page in cy, watcher:
        expect(page.locator("#apart")).to_have_text("Waiting for the next game: Ana and Ben.")
        page.get_by_role("button", name="Round 1").click()
        expect(page.locator("#task")).to_contain_text("The target was")
        page.locator("#back").click()
        expect(page.locator("#task")).to_have_text(result)
    watcher.get_by_role("button", name="On to the next game").click()
    expect(watcher.locator("#last-result")).to_have_text(result)
    expect(watcher.locator("#last-scores li")).to_have_text(["Ana 4", "Ben 3", "Cy 2"])
    reading = watcher.locator("#seats li", has_text="still at the final scores")
    expect(reading.locator("bdi")).to_have_text(["Cy"])
    cy.get_by_role("button", name="Play again").click()
    expect(reading).to_have_count(0)


def test_a_late_arrival_is_told_what_they_can_do(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    def told(link: str, text: str, where: str = "#apart") -> Page:
        page = arrive(None, link=link).page
        expect(page.locator(where)).to_contain_text(text)
        expect(page.get_by_role("button", name="Take a seat")).to_have_count(0)
        return page

    link, table = begin(server, dial, "race", points=1)
    play_round(server, link, table)
    page = told(link, "This game is over. Go on to the next one to take a seat.")
    page.get_by_role("button", name="On to the next game").click()
    expect(page.locator("#name")).to_be_focused()

    for letter in "DEFGHIJ":
        ask(table["Ana"], "add_bot", name=letter)
    told(link, "Every seat is taken.", "#unseated")
    configure(table["Ana"], "drop-in")
    ask(table["Ana"], "start")
    told(link, "Every seat is taken.")

    link, table = begin(server, dial, "drop-in")
    while not (state := server.state(link)).tied:
        skip(table["Ana"], state.awaiting[0])
    told(link, "No one can join during a tie-break.")


def test_a_reveal_for_five_gives_its_reasons_on_a_phone(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    page, link, table = host(arrive, dial, others=FIVE, size=PHONE)
    give_first_clue(page)
    play_round(server, link, table)
    turn_of(page, "give a second clue")
    type_line(page, "wet sand")
    expect(page.locator("#clues q")).to_have_count(2)
    play_round(server, link, table)
    awards = ask(table["Ben"], "recall", round=1)["reveal"]["awards"].values()
    assert len(awards) == 5
    for line in awards:
        expect(page.locator("#scores").get_by_text(line)).to_be_in_viewport(ratio=1)


def test_a_reveal_names_whom_it_waits_for_and_the_host_can_go_on(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    page, link, table = host(arrive, dial)
    give_first_clue(page)
    play_round(server, link, table)
    turn_of(page, "give a second clue")
    page.locator("#offers button").click()
    page.locator("#ready button").click()
    ready(table["Ben"])
    expect(page.locator("#apart")).to_have_text("The next round waits for Cy.")
    page.get_by_role("button", name="Options for Cy").click()
    page.get_by_role("button", name="Skip this turn").click()
    expect(page.locator("#task")).to_have_text("Waiting for Ben to choose a target.")


def test_words_fit_their_buttons_and_swatches_on_a_small_phone(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    page = arrive("Ana", SMALL_PHONE, locale="fr").page
    for seats in 2, 3:
        press(page.locator("#add-bot"))
        expect(page.locator("#seats li")).to_have_count(seats)
    count_lines = """(node) => {
      const range = new Range();
      range.selectNodeContents(node);
      return range.getClientRects().length;
    }"""
    assert page.locator("#start").evaluate(count_lines) == 1

    link, table = begin(server, dial, "free-pick")
    colors = ask(dial(link, query="?language=es"), "hello")["colors"]
    wordiest = max(colors, key=lambda square: len(colors[square]))
    page = arrive(None, SMALL_PHONE, link=link, locale="es").page
    take_over(page, table["Ben"])
    play(table["Ana"], "choose", square=wordiest)
    play_round(server, link, table)
    expect(page.locator("#ready button")).to_be_visible()
    expect(page.locator("#target")).to_contain_text(colors[wordiest])
    assert not spills(page, "#target")


def test_the_scoring_is_shown_until_a_player_has_played_a_round(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    home = arrive(None).page
    expect(home.locator("#lobby-rules")).to_contain_text("These nine squares are called the frame.")
    link, table = begin(server, dial, "drop-in")
    play_round(server, link, table)
    page = arrive(None, SMALL_PHONE, link=link).page
    page.locator("#late-name").fill("Di")
    page.keyboard.press("Enter")
    expect(page.locator("#identity")).to_contain_text("Di")
    end_reveal(server, link, table)
    lesson = page.locator("#lesson")
    expect(lesson).to_be_in_viewport(ratio=0.99)
    expect(lesson).to_contain_text("A marker on the target earns 3 points.")
    assert "".join(lesson.locator(".rings > *").all_text_contents()) == "1111112221123211222111111"
    for _ in range(3):
        move(server, link, table)
    guess(page, "A1" if server.state(link).target.row > 2 else "P1")
    expect(page.locator("#board .own")).to_be_visible()
    play_round(server, link, table)
    end_reveal(server, link, table)
    page.locator("#ready button").tap()
    expect(page.locator("#task")).to_have_text("Waiting for Cy to choose a target.")
    expect(lesson).to_be_hidden()

    link, _ = begin(server, dial, "scoring", exact=7, giver_edge=1)
    lesson = arrive(None, link=link).page.locator("#lesson")
    expect(lesson.locator(".ring-0")).to_have_text("7")
    lesson.page.get_by_role("button", name="Rules").click()
    expect(lesson.page.get_by_role("dialog")).to_contain_text("The giver also earns 1 point")


def test_a_game_of_an_earlier_release_still_shows_its_reveals(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    link, table = reopen("0_1/guessing", server, dial)
    page = arrive(None, link=link).page
    expect(page.locator("#board .mark")).to_have_count(1)
    target = server.state(link).target
    for _ in range(2):
        move(server, link, table)
    expect(page.locator("#task")).to_contain_text(f"The target was {target}")
    page.locator("#back").click()
    expect(page.locator("#task")).to_have_text("Waiting for Ben to choose a target.")


def test_a_past_round_has_its_own_totals_and_each_row_its_markers(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    link, table = begin(server, dial, names=("Ana", "Ben", "constructor"), bots=("Dot",))
    page = arrive(None, link=link).page
    play_round(server, link, table)
    first = server.state(link)
    end_reveal(server, link, table)
    play_round(server, link, table)
    expect(page.locator("#scores .score")).to_have_text(
        [*map(str, server.state(link).scores.values())]
    )
    page.get_by_role("button", name="Round 1").click()
    expect(page.locator("#scores .score")).to_have_text([*map(str, first.scores.values())])
    ben = page.locator("#scores li").nth(1)
    expect(ben).to_contain_text(f"Ben: +3 on the target ({first.history[0].target})")
    expect(ben).to_contain_text(f"marker: {first.history[0].target}")
