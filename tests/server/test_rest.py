"""REST on `catrec serve` as it starts by default."""

import json
import socket

import psutil
import pytest

from tests.server.services import REST, client


def test_it_listens_on_loopback_and_says_where(served):
    sockets = psutil.Process(served.process.pid).net_connections()
    assert {tuple(one.laddr) for one in sockets if one.status == "LISTEN"} == {("127.0.0.1", served.port)}
    assert served.chat("a comedy")[0].items
    assert f"{served.url}/chat/" in served.log
    assert served.url + REST in served.log
    assert "DeprecationWarning" not in served.log


def test_the_http_api_is_off(served):
    assert client().get(f"{served.url}/conversations/default/tracker").status_code == 404


@pytest.mark.parametrize(
    "message",
    [
        "",
        " \n",
        "🍿🍿",
        "恐怖映画",
        "\x00\x1b[2J",
        "\ud800",
        "/",
        "/nothing",
        '/greet{"',
        '/catrec_seen{"v":',
        "a " * 3000,
    ],
    ids=lambda message: ascii(message[:20]),
)
def test_any_text_gets_a_reply_and_the_conversation_goes_on(served, message):
    odd, usual = served.chat(message, "a western")
    assert odd.text
    assert "went wrong" not in odd.text
    assert "Western" in usual.items[0]["categories"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"hello",
        b"\xff\xfe",
        b"[]",
        b'{"sender": "ann"}',
        b'{"message": 1917}',
        b'{"message": "hi", "sender": "a\\u0000"}',
        b'{"message": "hi", "sender": "%s"}' % (b"a" * 256),
        b'{"message": "hi", "sender": "ann", "metadata": "text"}',
        b'{"message": "hi"}',
        b'{"message": "hi", "sender": null}',
        b'{"message": "hi", "sender": " "}',
        b'{"message": "hi", "sender": {}}',
        b'{"message_id": [], "message": "hi", "sender": "ann"}',
    ],
    ids=lambda body: ascii(body[:45]),
)
def test_a_malformed_body_is_told_what_is_wrong(served, body):
    response = client().post(served.url + REST, data=body)
    assert response.status_code == 400
    assert "must be" in response.json()["error"]


@pytest.mark.parametrize("path", [REST, "/chat/messages"])
@pytest.mark.parametrize("depth", [31, 500, 30_000])
def test_deeply_nested_json_is_refused(served, path, depth):
    body = '{"sender": "deep", "message": "hi", "metadata": {"a": ' + "[" * depth + "]" * depth + "}}"
    response = client().post(served.url + path, data=body)
    assert response.status_code == 400
    assert "nested" in response.json()["error"]


def test_brackets_in_a_message_are_no_nesting(served):
    assert served.chat("a western " + "[{" * 500)[0].items


@pytest.mark.parametrize("path", [REST, "/chat/messages"])
def test_a_large_body_is_refused_before_it_is_sent(served, path):
    with socket.create_connection(("127.0.0.1", served.port), timeout=20) as connection:
        connection.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 65537\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(("size", "status"), [(65_536, 200), (65_537, 413), (10_000_000, 413)])
def test_the_limit_is_64_kb(served, size, status):
    body = b'{"sender": "large", "message": "hi"}'.ljust(size)
    assert client().post(served.url + REST, data=body).status_code == status


def test_the_limit_holds_for_a_body_of_unstated_size(served):
    assert client().post(served.url + REST, data=iter([b" " * 40_000] * 2)).status_code == 413


@pytest.mark.parametrize("header", [{"Origin": "https://other.example"}, {"Origin": "null"}, {"Host": "other.example"}])
def test_other_sites_can_neither_send_nor_read(served, header):
    response = client().post(served.url + REST, json={"message": "hi"}, headers=header)
    assert response.status_code == 403
    assert "Access-Control-Allow-Origin" not in response.headers


def test_replies_can_be_streamed_as_from_rasas_channel(served):
    response = client().post(served.url + REST + "?stream=true", json={"sender": "stream", "message": "a western"})
    text, result = map(json.loads, response.text.splitlines())
    assert result["custom"]["catrec"]["items"][0]["title"] in text["text"]


@pytest.mark.parametrize("payload", ["/restart", "/session_start"])
def test_a_restart_is_not_apologised_for(served, payload):
    assert "went wrong" not in served.chat("a western", payload)[1].text


def test_no_answered_turn_is_lost_to_kill_9(served):
    messages = ["a comedy from the 90s, no romance", "seen it", "another", "who is in it?", "another"]
    expected = [served.say("killed", message).text for message in [*messages, "/restart"]][:-1]
    before = [served.say("killed", message, message_id=place).text for place, message in enumerate(messages[:3])]
    served.kill()
    served.start()
    assert served.say("killed", messages[2], message_id=2).text == before[2]
    assert before + [served.say("killed", message).text for message in messages[3:]] == expected
