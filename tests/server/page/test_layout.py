"""The page with a keyboard, on a phone, and in the dark."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.browser import ask


def test_the_keyboard_is_enough(page):
    page.keyboard.type("a western\n")
    expect(page.locator(".card")).to_have_count(1)
    for _ in range(12):
        page.keyboard.press("Shift+Tab")
        if page.locator(":focus").inner_text() == "Seen it":
            break
    page.keyboard.press("Enter")
    expect(page.locator(".card").nth(1)).to_be_focused()
    page.keyboard.press("w")
    expect(page.get_by_label("Your message")).to_have_value("w")
    page.get_by_role("button", name="Less Western").press("Enter")
    expect(page.locator(".bot")).to_have_count(3)
    expect(page.get_by_role("button", name="Less Western")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Your message")).to_be_focused()


def test_the_focus_outlasts_catching_up(page):
    ask(page, "a western")
    page.get_by_role("button", name="Seen it").focus()
    page.request.post(f"{page.url}messages", data={"message": "a comedy"})
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".card").nth(1)).to_be_focused()


@pytest.mark.parametrize("size", ["100%", "200%"])
@pytest.mark.parametrize("font", ["font-family: serif", "font-family: monospace; letter-spacing: 0.25em"])
def test_it_fits_a_small_phone(page, font, size):
    """The spaced letters are wider than those of any real font."""

    def check_fit():
        for part in ("html", "header", "main", "#scroller", "#taste", "#composer", ".card"):
            assert page.locator(part).evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)"), part
        for name in ("Send", "New chat", "Your taste"):
            expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=0.99)
        assert page.locator("#scroller").bounding_box()["height"] > 60

    page.set_viewport_size({"width": 320, "height": 600})
    rules = [f"html {{ font-size: {size} }}", f"body * {{ {font.replace(';', ' !important;')} !important }}"]
    page.evaluate("rules => rules.forEach(rule => document.styleSheets[0].insertRule(rule))", rules)
    check_fit()
    ask(page, "a western from the 60s " + "o" * 200)
    assert page.locator(".reasons .name").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
    check_fit()
    expect(page.locator("#bars")).to_be_hidden()
    page.get_by_role("button", name="Your taste").click()
    if size != "100%":
        page.get_by_role("button", name="Less Western").scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Less Western")).to_be_in_viewport()
    check_fit()


def test_it_follows_the_systems_light_or_dark(page):
    def brightness(scheme):
        page.emulate_media(color_scheme=scheme)
        return int(re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])

    assert brightness("dark") < 50 < 200 < brightness("light")
