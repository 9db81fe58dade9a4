"""What each of Rasa's own connectors takes and delivers, under `rasa run` and `catrec serve`."""

import asyncio
import json

import aiohttp

from tests.server.services import FRIEND, client, proxy_for

TEN = "recommend ten comedies like Groundhog Day and Toy Story"
MARKED = "who directed B*A*P*S?"
CONNECT, EVENT = "40", "42"  # how Socket.IO's packets begin


def assert_whole_list(texts, longest):
    assert max(map(len, texts)) <= longest
    assert all(f"\n{place}. " in "\n".join(texts) for place in range(1, 11))


def test_telegram_greets_helps_and_takes_a_button(telegram):
    for command in "/start", "/start@our_bot from-a-link", "/get_started":
        assert telegram(command)[0]["text"].startswith("Hello!")
    assert "Western" in telegram("/help")[0]["text"]
    [offer] = telegram("a western")
    *_, [why] = json.loads(offer["reply_markup"])["inline_keyboard"]
    assert "parse_mode" not in offer
    assert telegram(pressed=why["callback_data"])[0]["text"].startswith("I picked ")
    assert_whole_list([message["text"] for message in telegram(TEN)], 4096)


def test_slack_gets_a_list_within_its_limits(slack):
    messages = slack(TEN)
    assert_whole_list([message["text"] for message in messages], 3000)
    assert messages[-1]["blocks"][1]["elements"]


def test_slacks_escapes_are_read_and_written(slack):
    [offer] = slack("I loved Thelma &amp; Louise")
    assert "Thelma &amp; Louise (1991)" in offer["text"]
    assert slack(pressed=offer["blocks"][1]["elements"][-1])[0]["text"].startswith("I picked ")


def test_facebook_gets_every_button_and_a_whole_list(facebook):
    [offer] = facebook(text="a western")
    assert len(offer["quick_replies"]) == 4
    assert all(len(reply["title"]) <= 20 for reply in offer["quick_replies"])
    assert facebook(text="Why?", quick_reply=offer["quick_replies"][-1])[0]["text"].startswith("I picked ")
    assert_whole_list([message["text"] for message in facebook(text=TEN)], 2000)


def test_twilio_gets_one_message_for_an_offer(twilio):
    [offer] = twilio("a western")
    assert "/catrec" not in offer
    assert_whole_list(twilio(TEN), 1600)


def test_mattermost_takes_a_button_and_gets_titles_as_text(mattermost):
    [offer] = mattermost("a western")
    why = offer["props"]["attachments"][0]["actions"][-1]
    assert mattermost(pressed=why)[0]["message"].startswith("I picked ")
    assert r"B\*A\*P\*S (1997)" in mattermost(MARKED)[0]["message"]
    assert_whole_list([message["message"] for message in mattermost(TEN)], 4000)


def test_rocketchat_takes_a_button_and_gets_titles_as_text(rocketchat):
    [offer] = rocketchat("a western")
    assert rocketchat(offer["attachments"][0]["actions"][-1]["msg"])[0]["text"].startswith("I picked ")
    assert r"B\*A\*P\*S (1997)" in rocketchat(MARKED)[0]["text"]
    assert_whole_list([message["text"] for message in rocketchat(TEN)], 5000)


def test_botframework_gets_a_text_and_a_card_with_its_own_kind_of_button(botframework):
    offer, card = botframework("<at>Alfred</at> a western")
    buttons = card["attachments"][0]["content"]["buttons"]
    assert "Western" in offer["text"] and "Alfred" not in offer["text"]
    assert [button["type"] for button in buttons] == ["messageBack"] * 4
    assert botframework(buttons[-1]["text"])[0]["text"].startswith("I picked ")
    assert r"B\*A\*P\*S (1997)" in botframework(MARKED)[0]["text"]
    assert_whole_list([message["text"] for message in botframework(TEN)], 7000)


def test_google_chat_greets_takes_a_button_and_gets_one_message(google_chat):
    def widgets(message):
        [card] = message["cards"]
        return card["sections"][0]["widgets"]

    for space in {"type": "DM"}, {"type": "ROOM", "displayName": "Film club"}:
        assert google_chat(kind="ADDED_TO_SPACE", space=space)["text"].startswith("Hello!")
    _, row = widgets(google_chat("a western"))
    assert "I picked " in json.dumps(google_chat(kind="CARD_CLICKED", **row["buttons"][-1]["textButton"]["onClick"]))
    assert_whole_list([widgets(google_chat(TEN))[0]["textParagraph"]["text"]], 4096)


def test_webex_gets_plain_text(webex):
    [offer] = webex("a western")
    assert "/catrec" not in offer["text"] and "markdown" not in offer
    assert "B*A*P*S (1997)" in webex(MARKED)[0]["text"]
    assert_whole_list([message["text"] for message in webex(TEN)], 7439 // 3)


def test_a_caller_is_greeted_and_hears_an_offer_again_after_silence(phone):
    assert phone(CallStatus="ringing")[0].startswith("Hello!")
    [offer] = phone(SpeechResult="I loved Thelma and Louise.")
    assert "Thelma & Louise" in offer
    assert phone(CallStatus="in-progress") == [offer]
    assert_whole_list(phone(SpeechResult=TEN), 3000)


def test_socketio_works_by_polling_too(bot, user):
    """Widgets begin so, and stay with it where a websocket is blocked."""
    web, url = client(), f"{bot.url}/socket.io/?EIO=4&transport=polling"
    web.headers["Origin"] = FRIEND
    url += "&sid=" + json.loads(web.get(url).text[1:])["sid"]

    def exchange(packet):
        assert web.post(url, data=packet).ok
        response = web.get(url, timeout=20)
        assert response.headers["Access-Control-Allow-Origin"] == FRIEND
        return response.text

    exchange(CONNECT)
    exchange(EVENT + json.dumps(["session_request", {"session_id": f"widget-{user}"}]))
    message = {"message": "a western", "session_id": f"widget-{user}"}
    assert "quick_replies" in exchange(EVENT + json.dumps(["user_uttered", message]))


def test_socketio_keeps_a_session_over_a_websocket_through_our_nginx(bot, tmp_path, user):
    """Socket.IO's Python client needs a later aiohttp than Rasa allows, so this speaks the protocol itself."""

    async def visit(url, text):
        async with (
            aiohttp.ClientSession() as web,
            web.ws_connect(f"{url}/socket.io/?EIO=4&transport=websocket", origin=FRIEND) as wire,
        ):

            async def exchange(packet):
                await wire.send_str(packet)
                return await wire.receive_str(timeout=20)

            async def emit(*event):
                return json.loads((await exchange(EVENT + json.dumps(event))).removeprefix(EVENT))[1]

            await wire.receive_str(timeout=20)
            await exchange(CONNECT)
            session = await emit("session_request", {"session_id": f"widget-{user}"})
            return await emit("user_uttered", {"message": text, "session_id": session})

    with proxy_for(bot, tmp_path) as proxy:
        assert asyncio.run(visit(proxy.url, "a western"))["quick_replies"]
        assert asyncio.run(visit(proxy.url, "why?"))["text"].startswith("I picked ")
