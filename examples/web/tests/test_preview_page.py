"""The page of `huescues preview`. It is tested here, since these tests have a browser."""

from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, expect

from huescues.cli import main

AUTHORED = Path(__file__).parents[3] / "tests" / "cli"


def preview(variant: str, browser: Browser, folder: Path) -> Page:
    main(["preview", f"--variant={variant}", f"--html={folder / 'out.html'}"])
    page = browser.new_context(offline=True, viewport={"width": 1280, "height": 800}).new_page()
    page.goto((folder / "out.html").as_uri())
    return page


def test_keys_and_the_slider_step_through_screens_whose_texts_stay_text(
    browser: Browser, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.syspath_prepend(AUTHORED)
    page = preview("authored:Marked", browser, tmp_path)
    panels, place = page.locator("#seats > section"), page.locator("#place")
    assert len({panel.bounding_box()["y"] for panel in panels.all()}) == 1
    page.keyboard.press("ArrowRight")
    expect(panels.nth(1).locator(".buttons")).to_contain_text("</script><img src=x")
    expect(page.locator("#plan")).to_contain_text("and 469 more")
    expect(page.locator("img")).to_have_count(0)
    for key, text in ("PageDown", "round 2"), ("PageUp", "Move 0 "), ("End", "round 8"):
        page.keyboard.press(key)
        expect(place).to_contain_text(text)
    page.get_by_role("slider").fill("7")
    page.reload()
    expect(place).to_contain_text("Move 7 ")
    page.context.close()


@pytest.mark.parametrize("hook", ["score", "start"])
def test_it_opens_at_a_failure(
    hook: str, browser: Browser, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.syspath_prepend(AUTHORED)
    page = preview(f"authored:Failing:hook={hook}", browser, tmp_path)
    expect(page.locator("#failure")).to_be_in_viewport()
    expect(page.locator("#failure")).to_contain_text("ZeroDivisionError")
    page.context.close()
