"""The common allergens and kinds of food, each with all that it covers. They stand in allergens.yml."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from catrec_component.catalog.words import stem


@dataclass(frozen=True)
class FoodGroup:
    name: str
    asked: tuple[str, ...]
    groups: tuple[str, ...]
    members: tuple[str, ...]
    usually: tuple[str, ...]
    unless: tuple[str, ...]
    outside: tuple[str, ...]

    def with_subgroups(self) -> Iterator["FoodGroup"]:
        yield self
        for name in self.groups:
            yield from _by_name()[name].with_subgroups()


@cache
def _by_name() -> dict[str, FoodGroup]:
    entries = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.CBaseLoader)
    keys = ("asked", "groups", "members", "usually", "unless", "not")
    return {
        name: FoodGroup(name, *(tuple(entry[key].split(", ")) if key in entry else () for key in keys))
        for name, entry in entries.items()
    }


@cache
def food_groups() -> dict[str, FoodGroup]:
    """The groups by the stem of each of their names."""
    return {stem(name): group for group in _by_name().values() for name in (group.name, *group.asked)}


@cache
def foods() -> frozenset[str]:
    """The stems of all the groups' members."""
    return frozenset(stem(member) for group in _by_name().values() for member in group.members)
