"""Chromium on the web chat. `python -m tests.server.browser` takes docs/web-chat.png anew."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from catrec_component.resources import PROJECT
from tests.server.services import catrec_serve
from tests.servers import trained_project

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
WIDTH, LEAST_HEIGHT = 1180, 900
MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
SHOWN_MESSAGES = ["Hi!", "I loved Interstellar. Something else set in space, but no horror?"]


@contextmanager
def chromium(executable: str | None) -> Iterator[Browser]:
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=executable, args=FLAGS) as browser:
        yield browser


def ask(page: Page, message: str) -> dict[str, Any]:
    """Type a message, and give the reply once the page shows it."""
    count = page.locator(".bot").count()
    page.get_by_label("Your message").fill(message)
    with page.expect_response("**/messages") as response:
        page.keyboard.press("Enter")
    expect(page.locator(".bot")).to_have_count(count + 1)
    return response.value.json()["messages"][0]


def press(page: Page, button: Locator) -> dict[str, Any]:
    """The reply to pressing a button."""
    button.wait_for()
    count = page.locator(".bot").count()
    with page.expect_response("**/messages") as response:
        button.click()
    expect(page.locator(".bot")).to_have_count(count + 1)
    return response.value.json()["messages"][0]


def on_the_server(page: Page) -> list[str]:
    """What the visitor has said, once the page has nothing left to send."""
    expect(page.locator("#outbox .message")).to_have_count(0)
    messages = page.request.get(f"{page.url}conversation").json()["messages"]
    return [message["text"] for message in messages if message["speaker"] == "user"]


def share(page: Page, category: str) -> int:
    return int(page.get_by_role("meter", name=category, exact=True, include_hidden=True).get_attribute("aria-valuenow"))


def click_twice(page: Page, button: Locator, waits: bool) -> None:
    """A double click. If it `waits`, the reply comes between its two clicks."""
    count = page.locator(".bot").count()
    button.hover()
    for click in (1, 2):
        page.mouse.down(click_count=click)
        page.mouse.up(click_count=click)
        if waits:
            expect(page.locator(".bot")).to_have_count(count + 1)


def take_screenshot(path: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        catrec_serve(trained_project(Path(scratch))) as server,
        chromium(shutil.which("chromium")) as browser,
    ):
        page = browser.new_page(device_scale_factor=1.5, color_scheme="dark", reduced_motion="reduce")
        page.set_viewport_size({"width": WIDTH, "height": LEAST_HEIGHT})
        page.goto(server.url)
        for message in SHOWN_MESSAGES:
            ask(page, message)
        hidden = page.locator("#scroller").evaluate("node => node.scrollHeight - node.clientHeight")
        page.set_viewport_size({"width": WIDTH, "height": LEAST_HEIGHT + hidden})
        page.screenshot(path=path)


if __name__ == "__main__":
    take_screenshot(PROJECT / "docs" / "web-chat.png")
