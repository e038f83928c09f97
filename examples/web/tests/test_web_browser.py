"""Whole games in Chromium."""

import json

import pytest
from playwright.sync_api import expect

import huescues as hc
from huescues.narration import Narrator
from web_client import Dial, play, ready, seat_table
from web_pages import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SMALL_PHONE,
    Arrive,
    guess,
    guess_by_keyboard,
    guess_by_touch,
    press,
    tick,
    turn_of,
    type_line,
)
from web_process import Server
from web_secrets import leaks

MARKUP = "<img src=x>{0}]]>"
CLUES = ("lagoon", "plum", "moss", "brick", "ember", "sand")


def test_three_people_play_a_whole_game_and_no_secret_leaks(server: Server, arrive: Arrive) -> None:
    people = ana, ben, cy = arrive("Ana"), arrive(MARKUP), arrive("Cy", PHONE)
    watcher, link = arrive(None), ana.page.url
    place = {ana: guess, ben: guess_by_keyboard, cy: guess_by_touch}
    ana.page.get_by_label("Pause at a reveal").select_option("60")
    ana.page.get_by_role("button", name="Start the game").press("Enter")

    for number, clue in enumerate(CLUES):
        giver, *guessers = (people[(number + seat) % 3] for seat in range(3))
        turn_of(giver.page, "choose").keyboard.press("ArrowRight")
        giver.page.keyboard.press("Enter")
        turn_of(giver.page, "give your clue")
        state = server.state(link)
        target = state.card[1]
        assert state.target == target
        if number == 0:
            type_line(giver.page, "blue")
            reason = hc.check_clue(state, "blue")[0].message
            expect(giver.page.locator("#refusal")).to_have_text(reason)
            giver.page.reload()
            expect(giver.page.locator("#target")).to_contain_text(f"Your secret color: {target} ")
            giver.page.keyboard.press("ControlOrMeta+a")
        type_line(giver.page, clue)
        expect(watcher.page.locator("#clues q")).to_have_text(clue)

        # Cy always takes the best square that is left, so there is no tie.
        squares = sorted(state.settings.board, key=target.distance)
        near, far = iter(squares), reversed(squares)
        for guesser in guessers:
            place[guesser](guesser.page, next(near if guesser is cy else far))
        turn_of(giver.page, "give a second clue")
        if number % 2:
            type_line(giver.page, f"wet {clue}")
            for guesser in reversed(guessers):
                place[guesser](guesser.page, next(near if guesser is cy else far))
        else:
            press(giver.page.get_by_role("button", name="Skip the clue"))

        expect(watcher.page.locator("#target")).to_contain_text(f"Target: {target} ")
        if number == 1:
            server.stop()
            expect(cy.page.locator("#offline")).to_be_visible()
            server.start()
            expect(watcher.page.locator("#offline")).to_be_hidden()
        for person in people if clue != CLUES[-1] else ():
            expect(person.page.locator("#offline")).to_be_hidden()
            expect(person.page.get_by_role("button", name="Ready")).to_be_focused()
            press(person.page.locator("#ready button"))

    game = server.state(link)
    tokens = {seat.name: seat.user for seat in server.room(link).seats}
    assert (game.winners, len(game.history)) == (("Cy",), 6)
    for person in (*people, watcher):
        expect(person.page.locator("#task")).to_contain_text("The winner is Cy")
        scores = sorted(game.scores.values(), reverse=True)
        expect(person.page.locator(".score")).to_have_text([str(score) for score in scores])
        expect(person.page.locator("#scores")).to_contain_text(MARKUP)
        screens = [json.loads(frame).get("screen", {}) for frame in person.frames]
        games = [screen["view"] for screen in screens if screen.get("view")]
        views = [view for view in games if "history_length" in view]
        assert {view["round"] for view in views if view["clues"]} == {1, 2, 3, 4, 5, 6}
        assert len(games) - len(views) == 2 + (person is ana)  # The start, a restart, a reload.
        for frame in person.frames:
            assert leaks(frame, person.name, game) == set()
            assert {name for name, token in tokens.items() if token in frame} <= {person.name}
    assert any(leaks(frame, "Cy", game) for frame in ana.frames), "The search is blind."
    assert cy.page.evaluate("document.documentElement.scrollWidth") == 390


def test_house_rules_from_the_form_shape_the_page(server: Server, arrive: Arrive) -> None:
    ana, ben, cy = (arrive(name).page for name in ("Ana", "Ben", "Cy"))
    titles = [
        Narrator().variant(info.name) for info in hc.installed_variants() if info.name != "pause"
    ]
    expect(ana.locator("#variants b")).to_have_text(sorted(titles, key=str.lower))
    tick(ana, "dealt", "free-pick")
    expect(ben.locator("#problem")).to_contain_text("cannot be combined")
    expect(ana.get_by_role("button", name="Start the game")).to_be_disabled()
    ana.locator("input[name=dealt]").uncheck()
    tick(ana, "blind", "board", "coop", "spoken", "themes", "taboo")
    ana.get_by_label("Rows", exact=True).fill("4")
    ana.get_by_role("textbox", name="Points to win").fill("500")
    ana.locator("textarea:visible").fill("sea, big sky")
    ana.keyboard.press("Tab")
    expect(ben.locator("#lobby-rules")).to_contain_text("words: sea, big sky")
    ana.reload()
    expect(ana.get_by_label("Rows", exact=True)).to_have_value("4")
    ana.get_by_role("button", name="Start the game").click()

    expect(ben.get_by_role("gridcell")).to_have_count(4 * 15)
    state = server.state(ana.url)
    standing = ["Together: 0 of 500 points", f"Theme: {state.notes[1].value}"]
    expect(ben.locator("#standings li")).to_have_text(standing)
    target = next(square for square in state.settings.board if square not in state.card)
    turn_of(ana, "choose").locator(f"#board-{target}").click()
    ana.get_by_role("button", name=f"Choose {target}").click()
    turn_of(ana, "give your clue").keyboard.press("Enter")
    expect(ben.locator("#clues")).to_have_text("Ana (said aloud)")
    guess(cy, "B2")
    expect(ben.locator("#scores")).to_contain_text("hidden")
    expect(ben.locator("#board .mark")).to_have_count(0)
    guess(ben, "B2")
    expect(ana.locator("#board-B2 .mark")).to_have_text(["C", "B"])
    type_line(turn_of(ana, "give a second clue"), MARKUP)
    expect(ben.locator("#clues q")).to_have_text(MARKUP)
    for page, question in (ben, "Leave this game?"), (cy, "the game ends for everyone"):
        expect(page.locator("#scores .faint", has_text="leaving")).to_have_count(int(page is cy))
        page.locator("#leave").click()
        expect(page.get_by_role("dialog")).to_contain_text(question)
        page.get_by_role("dialog").get_by_role("button", name="Leave the game").click()
    expect(ana.locator("#task")).to_contain_text("Too few players are left to go on.")


@pytest.mark.parametrize(
    ("size", "seats", "locale"),
    [
        (DESKTOP, 3, "fr"),
        (PHONE, 4, "pt"),
        (SMALL_PHONE, 4, "de"),
        (SMALL_PHONE, 8, "en"),
        (SIDEWAYS, 4, "de"),
    ],
)
def test_each_step_of_a_game_fits_the_screen(
    size: tuple[int, int], seats: int, locale: str, server: Server, arrive: Arrive, dial: Dial
) -> None:
    page = arrive("Ana", size, locale=locale).page
    link, names = page.url, ["Alex", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"][: seats - 1]
    others = dict(zip(names, seat_table(link, dial, *names), strict=True))
    tick(page, "length", "shared-squares", "teams")
    page.locator("#turn_seconds").select_option("90")
    page.locator("#start").click()

    def in_sight(*selectors: str) -> None:
        for selector in selectors:
            expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, size[0]]

    scores = f"#scores li:nth-child({min(seats, 5)})"
    expect(page.locator("#card")).to_be_visible()
    while (state := server.state(link)).phase is not hc.Phase.OVER:
        player = state.awaiting[0]
        if state.phase is hc.Phase.CHOOSE:
            move = {"kind": "choose", "square": str(state.card[0])}
        elif state.phase.endswith("clue"):
            move = {
                "kind": "give_clue",
                "text": f"moss{chr(97 + state.round)}{'an'[len(state.clues)]}",
            }
        else:
            move = {"kind": "guess", "square": str(state.target)}
        if player != "Ana":
            assert play(others[player], **move)["type"] == "room"
        elif "text" in move:
            expect(page.locator("#clue-text")).to_be_focused()
            in_sight("#clue", "#target", "#clock", "#board")
            type_line(page, move["text"])
        else:
            expect(page.locator("#confirm")).to_be_visible()
            page.locator(f"#board-{move['square']}").dispatch_event("click")
            in_sight("#confirm", "#clock", "#board", "#task")
            press(page.locator("#confirm"))
        while server.state(link).turn == state.turn and server.state(link).awaiting:
            page.wait_for_timeout(10)
        if player == "Ana" and "Ana" not in server.state(link).awaiting:
            expect(page.locator("#confirm")).to_be_hidden()
        if server.state(link).phase is hc.Phase.PAUSE:
            in_sight("#ready button", "#target", "#loupe", scores, "#standings", "#clock")
            press(page.locator("#ready button"))
            for socket in others.values():
                ready(socket)
            expect(page.locator("#ready button")).to_be_hidden()
    in_sight("#again", "#task", "#briefing", "#scores li:first-child", "#standings")
    assert page.locator("#loupe .mark.own").all_text_contents() == ["An", "An"]
    assert len(set(page.locator("#loupe .mark").all_text_contents())) == seats - 1
