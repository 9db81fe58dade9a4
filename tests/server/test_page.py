"""The page in a real Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.server.browser import ask, chromium
from tests.server.services import program

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
expect.set_options(timeout=10_000)


@pytest.fixture(scope="module")
def browser():
    with chromium(program("chromium", "chromium")) as browser:
        yield browser


@pytest.fixture
def page(browser, served):
    """A new visitor. No script may fail, and nothing may be asked of another host."""
    faults, addresses = [], []
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: addresses.append(request.url))
        page.goto(served.url)
        expect(page.locator("#welcome")).to_be_visible()
        yield page
    assert not faults
    assert all(address.startswith(served.url) for address in addresses)


def press(page, button):
    """The reply to pressing a button."""
    count = page.locator(".bot").count()
    with page.expect_response("**/messages") as response:
        button.click()
    expect(page.locator(".bot")).to_have_count(count + 1)
    return response.value.json()["messages"][0]


def share(page, category):
    return int(page.get_by_role("meter", name=category, include_hidden=True).get_attribute("aria-valuenow"))


def test_a_card_has_the_facts_a_link_and_the_reasons_to_scale(page):
    (item,) = ask(page, "I loved Alien, something like it from the 80s")["items"]
    card = page.get_by_role("article", name=item["title"])
    for fact in (item["year"], f"{item['rating']:.1f}", item["people"][0], *item["categories"]):
        expect(card).to_contain_text(str(fact))
    expect(card.get_by_role("link")).to_have_attribute("href", item["link"])
    values = [abs(value) for value in sorted((term["value"] for term in item["contributions"]), reverse=True)]
    values = [value for value in values if value >= 0.05]
    widths = [fill.evaluate("fill => fill.getBoundingClientRect().width") for fill in card.locator(".fill").all()]
    assert widths == pytest.approx([value * max(widths) / max(values) for value in values], abs=1)


@pytest.mark.parametrize("title", ["Seen it", "Not for me", "More like this"])
def test_a_cards_buttons_bring_another(page, title):
    (first,) = ask(page, "a western")["items"]
    (second,) = press(page, page.locator(".card").get_by_role("button", name=title))["items"]
    assert second["id"] != first["id"]
    expect(page.locator(".user").last).to_have_text(f"{title}: {first['title']}")


def test_why_is_about_the_card_that_was_pressed(page):
    items = ask(page, "three westerns")["items"]
    reply = press(page, page.locator(".card").nth(1).get_by_role("button", name="Why"))
    assert [item["id"] for item in reply["items"]] == [items[1]["id"]]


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


def test_a_reload_keeps_everything_and_a_new_chat_nothing(page):
    press(page, page.locator("#starters button").first)
    press(page, page.locator(".card").get_by_role("button", name="Seen it"))
    before = page.locator("body").inner_text()
    page.reload()
    expect(page.locator("body")).to_have_text(before, use_inner_text=True)
    page.get_by_role("button", name="New chat").click()
    expect(page.locator("#welcome")).to_be_visible()
    expect(page.locator(".message, #wishes li")).to_have_count(0)


def test_the_keyboard_is_enough(page):
    page.keyboard.type("a western\n")
    expect(page.locator(".card")).to_have_count(1)
    for _ in range(12):
        page.keyboard.press("Shift+Tab")
        if page.locator(":focus").inner_text() == "Seen it":
            break
    page.keyboard.press("Enter")
    expect(page.locator(".card")).to_have_count(2)
    page.get_by_role("button", name="Less Western").press("Enter")
    expect(page.locator(".bot")).to_have_count(3)
    expect(page.get_by_role("button", name="Less Western")).to_be_focused()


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
    check_fit()
    expect(page.locator("#bars")).to_be_hidden()
    page.get_by_role("button", name="Your taste").click()
    if size != "100%":
        page.get_by_role("button", name="Less Western").scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Less Western")).to_be_in_viewport()
    check_fit()


def test_earlier_messages_come_on_request(page, served):
    for number in range(13):
        page.request.post(f"{served.url}/chat/messages", data={"message": f"hello {'!' * number}"})
    page.reload()
    expect(page.locator(".message")).to_have_count(20)
    page.get_by_role("button", name="Earlier messages").click()
    expect(page.locator(".message")).to_have_count(26)
    expect(page.locator(".user").nth(3)).to_be_in_viewport()
    expect(page.get_by_role("button", name="Earlier messages")).to_be_hidden()


def test_a_message_whose_reply_was_lost_counts_once(page):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/messages", lose_the_reply, times=1)
    page.keyboard.type("a western\n")
    expect(page.get_by_role("alert")).to_contain_text("away")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator(".bot")).to_have_count(1)
    ask(page, "why?")
    expect(page.locator(".user")).to_have_text(["a western", "why?"])
    page.reload()
    expect(page.locator(".user")).to_have_text(["a western", "why?"])


def test_it_follows_the_systems_light_or_dark(page):
    def brightness(scheme):
        page.emulate_media(color_scheme=scheme)
        return int(re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])

    assert brightness("dark") < 50 < 200 < brightness("light")


def test_messages_and_catalogue_text_stay_text(page):
    def with_markup(route):
        body = route.fetch().json()
        reply = body["messages"][0]
        reply["text"] = body["taste"]["wishes"][0]["label"] = MARKUP
        reply["items"][0] |= {"title": MARKUP, "people": [MARKUP], "categories": [MARKUP], "link": "javascript:void 0"}
        reply["items"][0]["contributions"] = [{"kind": "message", "label": MARKUP, "value": 1}]
        route.fulfill(body=json.dumps(body))

    page.route("**/messages", with_markup)
    ask(page, f"a western {MARKUP}")
    assert page.locator("body").inner_text().count(MARKUP) >= 7
    expect(page.locator("main, aside").locator("img, b, a")).to_have_count(0)


def test_a_message_past_the_body_limit_is_handed_back(page):
    page.get_by_label("Your message").fill("a" * 70_000)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("too long")
    expect(page.get_by_label("Your message")).to_have_value("a" * 70_000)


def test_it_says_when_the_server_is_away_and_carries_on_when_it_is_back(page, served):
    ask(page, "a western")
    served.kill()
    try:
        page.keyboard.type("seen it\n")
        expect(page.get_by_role("alert")).to_contain_text("away")
        expect(page.get_by_label("Your message")).to_have_value("seen it")
    finally:
        served.start()
    expect(page.get_by_role("alert")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator(".card")).to_have_count(2)
