"""Puts together the columns that a file spreads over several: a shop's options, and "Genre 1", "Genre 2"."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from catrec_component.catalog.cells import is_unknown
from catrec_component.catalog.columns.headings import heading
from catrec_component.catalog.columns.source import Source
from catrec_component.catalog.item_table import SEPARATOR

_OPTION = re.compile(r"(?:product)?(?:option|attribute|variation)(\d*)(name|type|value|description)s?(\d*)")
_MANY = re.compile(r"(str )?(genre|category|tag|keyword|type|cuisine|ingredient|allergen|star|actor|author)s?( name)?")


def gathered(sources: Sequence[Source]) -> list[Source]:
    return _with_title(_with_options(_with_numbered(sources)))


def _with_title(sources: list[Source]) -> list[Source]:
    """A list of cars or cameras names them by make and model."""
    named = {source.heading.key: source for source in sources}
    make = next((named[key] for key in ("make", "brand", "manufacturer") if key in named), None)
    titled = any(source.heading.rank("title") is not None for key, source in named.items() if key != "model")
    if not make or "model" not in named or titled:
        return sources
    pairs = zip(make.cells, named["model"].cells, strict=True)
    cells = [model if model.startswith(maker) else f"{maker} {model}".strip() for maker, model in pairs]
    return [Source(heading("title"), cells, parts=(make.heading.text, named["model"].heading.text)), *sources]


def _with_numbered(sources: Sequence[Source]) -> list[Source]:
    siblings: dict[object, list[Source]] = defaultdict(list)
    for source in sources:
        shared = source.heading.unnumbered
        siblings[shared if _MANY.fullmatch(shared) else source].append(source)
    result = []
    for name, group in siblings.items():
        if len({source.heading.name for source in group}) == 1:
            result += group
            continue
        rows = zip(*(source.cells for source in group), strict=True)
        cells = [SEPARATOR.join(cell for cell in row if not is_unknown(cell)) for row in rows]
        parts = tuple(source.heading.text for source in group)
        result.append(Source(heading(str(name).removeprefix("str ")), cells, parts=parts))
    return result


def _with_options(sources: Sequence[Source]) -> list[Source]:
    """The pair "Option1 Name" and "Option1 Value" becomes a column for each name, such as "Size"."""
    pairs: dict[str, dict[str, Source]] = defaultdict(dict)
    for source in sources:
        if part := _OPTION.fullmatch(source.heading.key):
            pairs[part[1] or part[3]][part[2]] = source
    options: dict[str, Source] = {}
    rest = list(sources)
    for pair in pairs.values():
        names, values = pair.get("name") or pair.get("type"), pair.get("value") or pair.get("description")
        if not names or not values:
            continue
        rest = [source for source in rest if source not in pair.values()]
        name = ""
        for row, value in enumerate(values.cells):
            name = names.cells[row] or name  # only a product's first row has it
            if value and (key := _key(name)) not in ("", "title"):
                if key not in options:
                    plain = next((source for source in rest if _key(source.heading.text) == key), None)
                    rest = [source for source in rest if source is not plain]
                    cells = list(plain.cells) if plain else [""] * len(values.cells)
                    options[key] = Source(heading(name), cells, option=True)
                options[key].cells[row] = value
                if values.heading.text not in options[key].parts:
                    options[key] = replace(options[key], parts=(*options[key].parts, values.heading.text))
    return [*rest, *options.values()]


def _key(name: str) -> str:
    return heading(name).key.replace("colour", "color").removeprefix("primary")
