from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component.conversation import Command, CommandName
from catrec_component.plugin.payloads import from_payload, to_payload

commands = st.builds(Command, st.sampled_from(get_args(CommandName)), st.text(max_size=200))


def test_a_payload_is_in_rasas_own_form():
    assert to_payload(Command("seen", "123")) == '/catrec_seen{"v":"123"}'
    assert to_payload(Command("another")) == "/catrec_another"


@settings(derandomize=True)
@given(commands)
def test_any_command_fits_telegram_and_comes_back(command):
    payload = to_payload(command)
    assert len(payload.encode()) <= 64
    assert from_payload(payload, ["another id", command.value]) == command


def test_long_ids_that_differ_only_at_the_end_stay_apart():
    ids = [f"https://shop.example/items/{'x' * 80}/{number}" for number in (1, 2)]
    assert [from_payload(to_payload(Command("like", one)), ids).value for one in ids] == ids


@pytest.mark.parametrize(
    "text",
    ["seen it", "/", "/catrec_", "/catrec_fly", '/catrec_seen{"v":', '/catrec_seen{"v":1}', r'/catrec_seen{"v":"\x"}'],
)
def test_other_text_is_no_command(text):
    assert from_payload(text) is None


@settings(derandomize=True)
@given(st.text())
def test_a_broken_payload_never_raises(tail):
    command = from_payload(f'/catrec_why{{"v":"{tail}"}}')
    assert command is None or (command.name == "why" and isinstance(command.value, str))
