"""Adds entries to a YAML file as lines of text, so that its comments, order and layout stay as they are."""

import re
from collections.abc import Sequence
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode


def with_entries(text: str, heading: str, entries: Sequence[str]) -> str:
    """The entries go last under the heading. Each is a list's item, with its dash, or a key with its value."""
    newline = "\r\n" if "\r\n" in text else "\n"

    def lines(indent: int, entries: Sequence[str] = entries) -> str:
        return "".join(f"{' ' * indent}{line}{newline}" for entry in entries for line in entry.splitlines())

    text += "" if text.endswith("\n") or not text else newline
    root = yaml.compose(text, yaml.SafeLoader)
    margin = root.start_mark.column if root else 0
    sections = {key.value: (key, value) for key, value in (root.value if root else ())}
    if heading not in sections:
        return text + newline + lines(margin, [f"{heading}:"]) + lines(margin + 2)
    key, value = sections[heading]
    if isinstance(value, ScalarNode) or not value.value:  # nothing, `null`, `[]` or `{}`
        before, end = text[: value.start_mark.index].rstrip(" "), _end_of_line(text, value.end_mark.index)
        return before + text[value.end_mark.index : end] + lines(margin + 2) + text[end:]
    tokens = _written_tokens(text, key, value)
    if value.flow_style:
        end = [token for token in tokens if token.id != ","][-2].end_mark.index
        return text[:end] + "".join(f", {_in_flow(entry)}" for entry in entries) + text[end:]
    first = value.value[0][0] if isinstance(value, MappingNode) else next(one for one in tokens if one.id == "-")
    indent = first.start_mark.column
    end = _after_comments(text, _end_of_line(text, tokens[-1].end_mark.index - 1), indent)
    return text[:end] + lines(indent) + text[end:]


def _written_tokens(text: str, key: Node, value: Node) -> list[Any]:
    """A block's own end lies after the comments that follow it, and an alias's node lies at its anchor."""
    start, end = key.end_mark.index, value.end_mark.index
    if value.start_mark.index < start:
        raise yaml.YAMLError(f"{key.value} is an alias.")
    tokens: list[Any] = list(yaml.scan(text))
    return [token for token in tokens if start <= token.start_mark.index < token.end_mark.index <= end]


def _in_flow(entry: str) -> str:
    value = yaml.safe_load(entry)
    return yaml.safe_dump(value, default_flow_style=True, sort_keys=False, width=1000).strip()[1:-1]


def _end_of_line(text: str, place: int) -> int:
    return text.index("\n", place) + 1


def _after_comments(text: str, place: int, indent: int) -> int:
    """Comments that are indented further belong to the last entry, as an option that was commented out does."""
    comments = re.compile(rf"(?:(?: {{{indent + 1},}}#|# {{{indent + 2},}}\w+:).*\n)*").match(text, place)
    assert comments
    return comments.end()
