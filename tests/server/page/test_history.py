"""A watch history in the page, and erasing."""

from playwright.sync_api import expect

from tests.server.browser import MARKUP, ask, press


def test_a_history_is_added_and_removed_and_everything_erased(page):
    ratings = f"Name,Year,Rating\nAlien,1979,5\n{MARKUP.replace(chr(34), '')},2001,3\n".encode()
    page.locator("#file").set_input_files({"name": "ratings.csv", "mimeType": "text/csv", "buffer": ratings})
    expect(page.locator("#history")).to_contain_text("1 of 2")
    expect(page.locator("#unmatched")).to_contain_text("<b>bold</b> (2001)")
    press(page, page.get_by_role("button", name="Just pick one"))
    expect(page.locator(".bot").last).to_contain_text("you rated Alien (1979) 5 stars")
    page.get_by_role("button", name="Remove my history").click()
    expect(page.locator("#history")).to_be_empty()
    expect(page.locator("#history-pane")).to_be_focused()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Erase everything").click()
    expect(page.locator("#welcome")).to_be_visible()


def test_erasing_reaches_a_second_tab(page):
    ask(page, "a western")
    page.get_by_role("button", name="New chat").click()
    expect(page.locator("#back")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    other.on("dialog", lambda dialog: dialog.accept())
    other.get_by_role("button", name="History", exact=True).click()
    other.get_by_role("button", name="Erase everything").click()
    expect(page.locator("#back")).to_be_hidden()


def test_a_file_that_is_too_large_is_not_sent(page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.locator("#file").evaluate("""input => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([new Uint8Array(10_000_001)], "holiday.zip"));
        input.files = chosen.files;
        input.dispatchEvent(new Event("change"));
    }""")
    expect(page.get_by_role("alert")).to_contain_text("over 10 MB")
    assert not sent
