"""Nothing that is typed is lost, and nothing counts twice."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.browser import ask, click_twice, on_the_server, press


def lose_the_reply(route):
    route.fetch()
    route.abort()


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


@pytest.mark.parametrize("waits", [False, True])
def test_a_double_click_is_one_action(page, waits):
    ask(page, "a western from the 60s, no horror")
    for count, name in enumerate(["Seen it", "Drop “Western”", "Allow Horror", "More Drama", "Less Drama"], 2):
        click_twice(page, page.get_by_role("button", name=name), waits)
        assert len(on_the_server(page)) == count
    expect(page.locator("#wishes li")).to_have_text([re.compile("1960")])


def test_a_key_that_is_pressed_twice_or_held_is_one_action(page):
    ask(page, "a western from the 60s, no horror")
    for count, name in enumerate(["Seen it", "Drop “Western”", "Allow Horror", "Block Drama"], 2):
        page.get_by_role("button", name=name).press("Enter")
        expect(page.locator(".bot")).to_have_count(count)
        page.keyboard.press("Enter")
        assert len(on_the_server(page)) == count
    page.get_by_role("button", name="More Comedy").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    assert on_the_server(page)[5:] == ["More Comedy"]


def test_it_catches_up_and_accepts_nothing_that_it_has_not_shown(page):
    ask(page, "a western")
    reply = page.request.post(f"{page.url}messages", data={"message": "a comedy"}).json()
    page.keyboard.type("I'll take it\n")
    expect(page.get_by_role("article", name=reply["messages"][0]["items"][0]["title"])).to_be_visible()
    expect(page.locator(".unsent")).to_contain_text("moved on")
    expect(page.locator("#accepted li")).to_have_count(0)
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("#accepted li")).to_contain_text([reply["messages"][0]["items"][0]["title"]])


@pytest.mark.parametrize(
    ("verdict", "reloads"), [("I don't like it", False), ("seen it", False), ("I'll take it", True)]
)
def test_what_is_typed_before_a_reply_passes_no_verdict_on_it(page, verdict, reloads):
    ask(page, "a western")
    waiting, is_open = [], False
    page.route("**/messages", lambda route: route.continue_() if is_open else waiting.append(route))
    with page.expect_request("**/messages"):
        page.keyboard.type("I don't like it\n")
    if reloads:
        with page.expect_request("**/messages"):
            page.reload()
        page.get_by_label("Your message").focus()
    page.keyboard.type(f"{verdict}\nno crime\n")
    is_open = True
    for route in waiting:
        route.continue_()
    expect(page.locator("#wishes")).to_contain_text("No Crime")
    expect(page.locator("#log .user")).to_have_text(["a western", "I don't like it", "no crime"])
    expect(page.locator(".unsent .text")).to_have_text([verdict])
    page.get_by_role("button", name="Retry").click()
    assert on_the_server(page)[3:] == [verdict]


def test_a_second_tab_keeps_up(page):
    other = page.context.new_page()
    other.goto(page.url)
    ask(other, "a western")
    expect(page.locator(".card")).to_have_count(1)


def test_a_new_chat_with_one_bot_leaves_another_on_the_same_host(page, api_bot):
    other = page.context.new_page()
    other.goto(api_bot.url)
    ask(other, "a comedy")
    ask(page, "a western")
    page.get_by_role("button", name="New chat").click()
    expect(page.locator("#welcome")).to_be_visible()
    other.reload()
    expect(other.locator(".user")).to_have_text(["a comedy"])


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


def test_earlier_messages_come_on_request(page, served):
    for number in range(13):
        page.request.post(f"{served.url}/chat/messages", data={"message": f"hello {'!' * number}"})
    page.reload()
    expect(page.locator(".message")).to_have_count(20)
    page.get_by_role("button", name="Earlier messages").click()
    expect(page.locator(".message")).to_have_count(26)
    expect(page.locator(".user").nth(3)).to_be_in_viewport()
    expect(page.get_by_role("button", name="Earlier messages")).to_be_hidden()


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
