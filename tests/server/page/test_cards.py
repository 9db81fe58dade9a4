"""What a card shows, and what its buttons do."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from catrec_component.resources import PROJECT
from tests.server.browser import MARKUP, ask, press


def test_a_card_has_the_facts_a_link_and_the_reasons_to_scale(page):
    (item,) = ask(page, "I loved Alien, something like it from the 80s")["items"]
    card = page.get_by_role("article", name=item["title"])
    for fact in (item["year"], f"{item['rating']:.1f}", item["people"][0], *item["categories"]):
        expect(card).to_contain_text(str(fact))
    for fact in (item["line"], item["facts"]["certificate"], item["facts"]["language"][0], "from the 1980s"):
        expect(card).to_contain_text(fact)
    assert page.locator(".bot").inner_text().count(item["line"]) == 1
    expect(card.locator("img")).to_have_count(0)
    expect(card.get_by_role("link", name=item["title"])).to_have_attribute("href", item["link"])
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


def test_an_old_card_is_explained_after_starting_over(page):
    (item,) = ask(page, "a western")["items"]
    ask(page, "start over")
    page.reload()
    press(page, page.get_by_role("button", name="Why?"))
    expect(page.locator(".bot").last).to_contain_text(f"I picked {item['title']}")
    expect(page.locator(".bot").last).to_contain_text("looking for Western")


def test_a_question_comes_with_its_buttons(page):
    press(page, page.get_by_role("button", name="Help me choose"))
    first = page.locator(".bot .choices button").first
    answer = first.inner_text()
    press(page, first)
    expect(page.locator("#wishes")).to_contain_text(answer)


def test_what_is_taken_forms_a_list_to_download(page):
    items = ask(page, "two westerns")["items"]
    press(page, page.get_by_role("button", name="I'll take it").nth(1))
    page.get_by_role("button", name="List 1").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the list").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["Title"], row["Id"]) for row in rows] == [(items[1]["title"], items[1]["id"])]


@pytest.mark.parametrize("has_logo", [False, True])
def test_a_poster_shows_with_its_credit_once_its_host_is_on(browser, served, has_logo):
    """The browser is handed the poster here, and asks no other host."""

    def turned_on(route):
        route.fulfill(json=route.fetch().json() | {"image_hosts": ["image.tmdb.org"]})

    with browser.new_context(bypass_csp=True) as context:
        page = context.new_page()
        page.route(re.compile("^https:"), lambda route: route.fulfill(path=PROJECT / "bot/page/icon.svg"))
        page.route("**/conversation", turned_on)
        if has_logo:
            page.route("**/tmdb.svg", lambda route: route.fulfill(path=PROJECT / "bot/page/icon.svg"))
        page.goto(served.url)
        (item,) = ask(page, "a western")["items"]
        expect(page.locator(".cover img")).to_have_attribute("src", item["image"])
        expect(page.get_by_text("not endorsed or certified by TMDB")).to_be_visible()
        expect(page.get_by_alt_text("TMDB")).to_have_count(int(has_logo))


def test_messages_and_catalogue_text_stay_text(page):
    def with_markup(route):
        body = route.fetch().json()
        reply = body["messages"][0]
        reply["text"] = body["taste"]["wishes"][0]["label"] = MARKUP
        reply["items"][0] |= {"title": MARKUP, "people": [MARKUP], "categories": [MARKUP], "link": "javascript:void 0"}
        reply["items"][0] |= {
            "line": f"{MARKUP}.",
            "highlights": [{"name": MARKUP, "value": MARKUP}],
            "image": "javascript:0",
        }
        reply["items"][0]["contributions"] = [{"kind": "message", "label": MARKUP, "value": 1}]
        route.fulfill(body=json.dumps(body))

    page.route("**/messages", with_markup)
    ask(page, f"a western {MARKUP}")
    assert page.locator("body").text_content().count(MARKUP) >= 10
    expect(page.locator("#scroller, aside").locator("img, b, a")).to_have_count(0)
