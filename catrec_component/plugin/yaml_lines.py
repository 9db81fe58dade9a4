"""Adds entries to a YAML file as lines of text, so that its comments, order and layout stay as they are."""

from collections.abc import Sequence

import yaml
from yaml import CollectionNode, MappingNode, Node, ScalarNode


def with_entries(text: str, heading: str, entries: Sequence[str]) -> str:
    """The entries go last under the heading. Each is a list's item, with its dash, or a key with its value."""
    if not entries:
        return text
    text += "" if text.endswith("\n") or not text else "\n"
    root = yaml.compose(text, yaml.SafeLoader)
    sections = {key.value: (key, value) for key, value in (root.value if root else ())}
    if heading not in sections:
        return f"{text}\n{heading}:\n{_lines(entries, 2)}"
    key, value = sections[heading]
    if isinstance(value, ScalarNode) or not value.value:  # nothing, `null`, `[]` or `{}`
        before, after = text[: value.start_mark.index].rstrip(" "), text[value.end_mark.index :]
        comment, _, rest = after.partition("\n")
        return f"{before}{comment}\n{_lines(entries, key.start_mark.column + 2)}{rest}"
    if value.flow_style:
        return _with_flow_entries(text, value, entries)
    end = _end_of(value)
    end = end if text[end - 1] == "\n" else text.index("\n", end) + 1
    line = text[text.rfind("\n", 0, _first(value).start_mark.index) + 1 :]
    return text[:end] + _lines(entries, len(line) - len(line.lstrip(" "))) + text[end:]


def _with_flow_entries(text: str, collection: CollectionNode, entries: Sequence[str]) -> str:
    end = _last(collection).end_mark.index
    return text[:end] + "".join(f", {_in_flow(entry)}" for entry in entries) + text[end:]


def _in_flow(entry: str) -> str:
    value = yaml.safe_load(entry)
    return yaml.safe_dump(value, default_flow_style=True, sort_keys=False, width=1000).strip()[1:-1]


def _first(collection: Node) -> Node:
    return collection.value[0][0] if isinstance(collection, MappingNode) else collection.value[0]


def _last(collection: Node) -> Node:
    return collection.value[-1][1] if isinstance(collection, MappingNode) else collection.value[-1]


def _end_of(node: Node) -> int:
    """A block's own end lies after the comments that follow it, which belong to the next heading."""
    while isinstance(node, CollectionNode) and not node.flow_style:
        node = _last(node)
    return node.end_mark.index


def _lines(entries: Sequence[str], indent: int) -> str:
    return "".join(f"{' ' * indent}{line}\n" for entry in entries for line in entry.splitlines())
