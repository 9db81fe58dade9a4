"""When `catrec serve` refuses to start. Nothing here binds any address but loopback."""

import socket

import pytest
from click.testing import CliRunner

from catrec_component.cli import main
from catrec_component.errors import CatRecError
from catrec_component.server.access import Access
from tests.server.services import TOKEN

OUTWARD = ["0.0.0.0", "::", "", "0", "192.0.2.7", "bot.example", "localhost.example", "127.0.0.1.example"]


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("CATREC_TOKEN", raising=False)


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.0.2", "::1", "localhost", "LOCALHOST"])
def test_loopback_needs_no_token(host):
    assert Access.for_server(host, api=False).token is None


@pytest.mark.parametrize("host", OUTWARD)
def test_any_other_address_needs_one(host, monkeypatch):
    with pytest.raises(CatRecError, match="set CATREC_TOKEN"):
        Access.for_server(host, api=False)
    monkeypatch.setenv("CATREC_TOKEN", TOKEN)
    assert Access.for_server(host, api=False).token == TOKEN


@pytest.mark.parametrize("token", ["", "secret"])
def test_an_empty_or_short_token_does_not_count(token, monkeypatch):
    monkeypatch.setenv("CATREC_TOKEN", token)
    with pytest.raises(CatRecError, match="16 characters"):
        Access.for_server("0.0.0.0", api=False)


@pytest.mark.parametrize("offered", ["", TOKEN[:-1], TOKEN + "x", "jeton-é", "\udcff"])
def test_only_the_token_is_the_token(offered):
    assert Access(TOKEN).is_token(TOKEN)
    assert not Access(TOKEN).is_token(offered)
    assert not Access(None).is_token(offered)


def test_the_http_api_needs_a_token_even_on_loopback():
    result = CliRunner().invoke(main, ["serve", "--enable-api"])
    assert result.exit_code == 1
    assert "set CATREC_TOKEN" in result.output


def test_a_port_in_use_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["serve", "--port", str(taken.getsockname()[1])])
    assert result.exit_code == 1
    assert len(result.output.splitlines()) == 1
    assert "choose another --host or --port" in result.output
