"""The taste panel does what it shows."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.browser import ask, on_the_server, press, share


def test_bars_are_raised_lowered_blocked_and_allowed(page):
    ask(page, "I loved Toy Story")
    start = share(page, "Comedy")
    press(page, page.get_by_role("button", name="Less Comedy"))
    lowered = share(page, "Comedy")
    press(page, page.get_by_role("button", name="More Comedy"))
    assert start > lowered < share(page, "Comedy")
    assert "Comedy" not in press(page, page.get_by_role("button", name="Block Comedy"))["items"][0]["categories"]
    expect(page.locator("#wishes")).to_contain_text("No Comedy")
    press(page, page.get_by_role("button", name="Allow Comedy"))
    expect(page.locator("#wishes")).not_to_contain_text("No Comedy")


def test_a_chip_is_removed(page):
    ask(page, "a western from the 60s")
    expect(page.locator("#wishes li")).to_have_count(2)
    press(page, page.get_by_role("button", name="Drop “Western”"))
    expect(page.locator("#wishes li")).to_have_text([re.compile("1960")])


def test_steps_undo_each_other_and_move_no_row(page):
    def places():
        place = "one => [one.firstElementChild.innerText, one.offsetTop + one.offsetParent?.offsetTop].join()"
        return page.locator(".bar").evaluate_all(f"all => all.map({place})")

    expect(page.locator("#bars")).not_to_contain_text("%")
    ask(page, "a comedy from the 90s in French under two hours")
    start, before = share(page, "Comedy"), places()
    for name in ("More Comedy", "Less Comedy", "Less Comedy", "More Comedy"):
        press(page, page.get_by_role("button", name=name))
    assert share(page, "Comedy") == start
    for name in ("Drama", "Romance", "Comedy"):
        press(page, page.get_by_role("button", name=f"Block {name}"))
    expect(page.get_by_role("button", name="Less Drama")).to_be_disabled()
    assert places() == before


def test_clicks_after_a_double_click_are_further_steps(page):
    page.get_by_role("button", name="More Drama").click(click_count=4)
    assert on_the_server(page) == ["More Drama"] * 3


def test_a_row_that_was_lowered_is_not_folded_away(page):
    ask(page, "I loved Alien")
    for _ in range(6):
        press(page, page.get_by_role("button", name="Less Thriller"))
    page.mouse.move(0, 0)
    expect(page.locator(".bar:visible")).to_have_count(13)
    expect(page.locator(".bar:visible").last).to_contain_text("Thriller")


def test_a_shop_has_its_prices_and_images_and_all_its_30_categories(browser, shop):
    def check_bars():
        view = page.request.get(f"{page.url}conversation").json()
        shares = {name: one for name, one in view["taste"]["preferences"].items() if one != view["starting"][name]}
        shown = dict(
            page.locator(".bar:visible").evaluate_all(
                "all => all.map(one => [...one.children].slice(0, 2).map(part => part.textContent))"
            )
        )
        assert len(shown) == 30
        assert {name: int(text[:-1]) for name, text in shown.items() if text} == pytest.approx(
            {name: 100 * one for name, one in shares.items()}, abs=0.51
        )

    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(shop.url)
        page.get_by_role("button", name="Show all 30").click()
        lowest = page.locator(".bar .name").last.inner_text()
        for verb in ("Less", "More", "More", "Less", "Less"):
            press(page, page.get_by_role("button", name=f"{verb} {lowest}"))
            check_bars()
        ask(page, "something like Model 7 under $40")
        check_bars()
        expect(page.locator(".card").last).to_contain_text(re.compile(r"price \$[123]\d\.50"))
        expect(page.locator(".cover img").last).to_have_attribute("src", f"{page.url}icon.svg")
