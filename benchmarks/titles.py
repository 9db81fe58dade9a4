"""How well and how fast titles are found in ReDial's messages, typed in lower case and without years.

python benchmarks/titles.py redial.zip [--part validation] [--errors]
"""

import re
import time
from collections import Counter
from pathlib import Path
from statistics import mean, median

import click

from catrec_component.model.catalog import Catalog
from catrec_component.model.folder import ModelFolder
from catrec_component.read.titles import TitleFinder, TitleMention
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.training.reading.examples import HELD_OUT, Example, Title, redial_examples


def typed(name: str, _row: int | None) -> str:
    return " ".join(re.sub(r"\(\d{4}\)\s*$", "", name).lower().split())


def overlap(title: Title, mention: TitleMention) -> bool:
    return title.start < mention.end and mention.start < title.end


def measure_titles(catalog: Catalog, found: list[tuple[Example, tuple[TitleMention, ...]]], errors: bool) -> None:
    """A find is right where it overlaps a marked title and names that film, or a film of that very title."""
    counts: Counter[str] = Counter()
    for example, mentions in found:
        counts.update(marked=len(example.titles), found=len(mentions))
        missed = list(example.titles)
        for mention in mentions:
            title = next((title for title in missed if overlap(title, mention)), None)
            name = typed(catalog[mention.row].title, None)
            if title and (title.row == mention.row or name == example.text[title.start : title.end]):
                missed.remove(title)
                counts.update(right=1, exact=title.row == mention.row)
                continue
            fault = "other film" if any(overlap(title, mention) for title in example.titles) else "unmarked"
            counts[fault] += 1
            if errors:
                print(f"{fault}: [{example.text[mention.start : mention.end]}] as {name}: {example.text!r}")
        for title in missed if errors else ():
            print(f"missed: [{example.text[title.start : title.end]}]: {example.text!r}")
    print(f"{len(found):,} messages, {counts['marked']:,} marked titles, {counts['found']:,} found")
    for label, key in (("title", "right"), ("very film, among namesakes too", "exact")):
        print(f"{label}: precision {counts[key] / counts['found']:.1%}, recall {counts[key] / counts['marked']:.1%}")
    print(f"wrong finds: {counts['unmarked']} in unmarked text, {counts['other film']} of another film")


def measure(redial: Path, part: str, errors: bool, catalog: Catalog) -> None:
    examples = redial_examples(redial, "test" if part == "test" else "train", catalog, typed)
    if part == "validation":
        latest = set(sorted({example.dialogue for example in examples})[-HELD_OUT:])
        examples = [example for example in examples if example.dialogue in latest]
    started = time.process_time()
    finder = TitleFinder(catalog)
    built = time.process_time() - started
    found, times = [], []
    for example in examples:
        started = time.perf_counter()
        found.append((example, finder.find(example.text.lower())))
        times.append(1000 * (time.perf_counter() - started))
    measure_titles(catalog, found, errors)
    print(f"built in {1000 * built:.0f} ms; a message takes {median(times):.3f} ms (median), {mean(times):.3f} (mean)")


@click.command(help=__doc__)
@click.argument("redial", type=click.Path(exists=True, path_type=Path))
@click.option("--part", type=click.Choice(["test", "validation"]), default="test")
@click.option("--errors", is_flag=True, help="Print each mistake.")
def main(redial: Path, part: str, errors: bool) -> None:
    measure(redial, part, errors, ModelFolder.open(SHIPPED_MODEL).catalog)


if __name__ == "__main__":
    main()
