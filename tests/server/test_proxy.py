"""The nginx file that we ship, in a real nginx."""

from tests.server.services import REST, TOKEN, client, eventually, files_with, proxy_for


def test_no_log_keeps_the_token(api_bot, tmp_path):
    """One of the two servers is away, and one body is too large: nginx reports both as errors."""
    with proxy_for(api_bot, tmp_path) as proxy:
        for message, status in ("hi", 200), ("hi", 200), ("a" * 70_000, 413):
            response = client().post(f"{proxy.url}{REST}?token={TOKEN}", json={"sender": "ann", "message": message})
            assert response.status_code == status
        eventually(lambda: (tmp_path / "access.log").read_text().count(REST) == 3, seconds=10)
    assert not files_with(TOKEN, tmp_path.rglob("*"))


def test_visitors_behind_another_proxy_each_have_their_own_limit(api_bot, tmp_path):
    def status(visitor):
        return client().get(f"{proxy.url}/chat/nothing", headers={"X-Forwarded-For": visitor}).status_code

    with proxy_for(api_bot, tmp_path) as proxy:
        assert any(status("203.0.113.1") == 429 for _ in range(2000))
        assert 429 not in [status("203.0.113.2") for _ in range(10)]
