"""Takes the tutorial's picture of `huescues preview`. It needs Chromium on PATH, and Playwright."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from huescues.cli import main

ROOT = Path(__file__).parents[2]

if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "examples/huescues-comeback"))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        html = Path(folder, "preview.html")
        main(["preview", "--variant=huescues_comeback:ExtraMarker", f"--html={html}"])
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 540})
        page.goto(html.as_uri())
        while page.get_by_text("Open to you").count() != 1:
            page.keyboard.press("ArrowRight")
        page.screenshot(path=ROOT / "docs/img/preview.png")
