"""The page in a real Chromium."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from catrec_component.resources import PROJECT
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


def lose_the_reply(route):
    route.fetch()
    route.abort()


def on_the_server(page):
    """What the visitor has said, once the page has nothing left to send."""
    expect(page.locator("#outbox .message")).to_have_count(0)
    messages = page.request.get(f"{page.url}conversation").json()["messages"]
    return [message["text"] for message in messages if message["speaker"] == "user"]


def share(page, category):
    return int(page.get_by_role("meter", name=category, include_hidden=True).get_attribute("aria-valuenow"))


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
    page.get_by_role("button", name="Back to the previous chat").click()
    expect(page.locator(".card")).to_have_count(2)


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
    page.route("**/messages", lose_the_reply, times=1)
    page.keyboard.type("a western\n")
    expect(page.get_by_role("alert")).to_contain_text("away")
    page.get_by_label("Your message").fill("a western")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator(".bot")).to_have_count(1)
    ask(page, "why?")
    expect(page.locator(".user")).to_have_text(["a western", "why?"])
    page.reload()
    expect(page.locator(".user")).to_have_text(["a western", "why?"])


def test_a_failed_message_stays_beside_what_is_typed_next_and_both_outlast_a_reload(page):
    page.route("**/messages", lambda route: route.abort())
    page.keyboard.type("a western\nn")
    page.reload()
    expect(page.locator(".unsent")).to_contain_text("a western")
    expect(page.get_by_label("Your message")).to_have_value("n")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    page.unroute("**/messages")
    assert on_the_server(page) == ["a western"]


def test_a_press_that_gets_a_502_is_tried_again(page):
    ask(page, "a western")
    page.route("**/messages", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), times=1)
    page.get_by_role("button", name="Seen it").click()
    expect(page.locator(".card")).to_have_count(2)
    assert len(on_the_server(page)) == 2


@pytest.mark.parametrize("pause", [0, 400])
def test_a_double_click_is_one_action(page, pause):
    """With the pause, the reply comes between the two clicks."""
    ask(page, "a western from the 60s, no horror")
    for count, name in enumerate(["Seen it", "Drop “Western”", "Allow Horror"], 2):
        page.get_by_role("button", name=name).hover()
        for click in (1, 2):
            page.mouse.down(click_count=click)
            page.mouse.up(click_count=click)
            page.wait_for_timeout(pause * (click == 1))
        assert len(on_the_server(page)) == count
    expect(page.locator("#wishes li")).to_have_text([re.compile("1960")])


def test_it_catches_up_and_accepts_nothing_that_it_has_not_shown(page):
    ask(page, "a western")
    reply = page.request.post(f"{page.url}messages", data={"message": "a comedy"}).json()
    page.keyboard.type("I'll take it\n")
    expect(page.get_by_role("article", name=reply["messages"][0]["items"][0]["title"])).to_be_visible()
    expect(page.locator(".unsent")).to_contain_text("moved on")
    expect(page.locator("#accepted li")).to_have_count(0)
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("#accepted li")).to_contain_text([reply["messages"][0]["items"][0]["title"]])


def test_a_second_tab_keeps_up(page):
    other = page.context.new_page()
    other.goto(page.url)
    ask(other, "a western")
    expect(page.locator(".card")).to_have_count(1)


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


def test_the_panel_has_just_the_categories_of_the_latest_reply(page):
    def with_many(route):
        body, names = route.fetch().json(), [f"Kind {number}" for number in range(30)]
        body["taste"]["preferences"], body["starting"] = dict.fromkeys(names, 0.5), dict.fromkeys(names, 0.1)
        route.fulfill(json=body)

    page.route("**/messages", with_many)
    ask(page, "a western")
    page.get_by_role("button", name="Show all 30").click()
    expect(page.locator(".bar:visible .share")).to_have_text(["50%"] * 30)


def test_what_is_taken_forms_a_list_to_download(page):
    items = ask(page, "two westerns")["items"]
    press(page, page.get_by_role("button", name="I'll take it").nth(1))
    page.get_by_role("button", name="List 1").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the list").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["Title"], row["Id"]) for row in rows] == [(items[1]["title"], items[1]["id"])]


def test_a_history_is_added_and_removed_and_everything_erased(page):
    ratings = f"Name,Year,Rating\nAlien,1979,5\n{MARKUP.replace(chr(34), '')},2001,3\n".encode()
    page.locator("#file").set_input_files({"name": "ratings.csv", "mimeType": "text/csv", "buffer": ratings})
    expect(page.locator("#history")).to_contain_text("1 of 2")
    expect(page.locator("#unmatched")).to_contain_text("<b>bold</b> (2001)")
    press(page, page.get_by_role("button", name="Just pick one"))
    expect(page.locator(".bot").last).to_contain_text("you rated Alien (1979) 5 stars")
    page.get_by_role("button", name="Remove my history").click()
    expect(page.locator("#history")).to_be_empty()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Erase everything").click()
    expect(page.locator("#welcome")).to_be_visible()


def test_a_poster_shows_with_its_credit_once_its_host_is_on(browser, served):
    """The browser is handed the poster here, and asks no other host."""

    def turned_on(route):
        route.fulfill(json=route.fetch().json() | {"image_hosts": ["image.tmdb.org"]})

    with browser.new_context(bypass_csp=True) as context:
        page = context.new_page()
        page.route(re.compile("^https:"), lambda route: route.fulfill(path=PROJECT / "bot/page/icon.svg"))
        page.route("**/conversation", turned_on)
        page.goto(served.url)
        (item,) = ask(page, "a western")["items"]
        expect(page.locator(".cover img")).to_have_attribute("src", item["image"])
        expect(page.get_by_text("not endorsed or certified by TMDB")).to_be_visible()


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


def test_a_message_past_the_body_limit_is_handed_back(page):
    page.get_by_label("Your message").fill("a" * 70_000)
    page.keyboard.press("Enter")
    expect(page.locator(".unsent")).to_contain_text("too long")
    page.get_by_role("button", name="Edit").click()
    expect(page.get_by_label("Your message")).to_have_value("a" * 70_000)


def test_it_says_when_the_server_is_away_and_carries_on_when_it_is_back(page, served):
    page.request.post(f"{page.url}history", data=b"Name,Year,Rating\nUnforgiven,1992,5\n")
    page.reload()
    expect(page.locator(".bot")).to_have_count(1)
    ask(page, "a western")
    served.kill()
    try:
        page.keyboard.type("seen it\n")
        expect(page.get_by_role("alert")).to_contain_text("away")
        expect(page.locator(".unsent")).to_contain_text("seen it")
    finally:
        served.start()
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator(".card")).to_have_count(2)
    expect(page.locator(".card").last).to_contain_text("history")
