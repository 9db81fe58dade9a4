"""How well and how fast titles are found in ReDial's messages, typed in lower case and without years.

python benchmarks/titles.py redial.zip [--part validation] [--errors] [--growth]
"""

import re
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean, median

import click
import numpy as np

from catrec_component.catalog.dialogue_file import read_dialogues
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog
from catrec_component.read.titles import TitleFinder, TitleMention
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.training.titles.examples import HELD_OUT, Example, Title, dialogue_examples


def typed(name: str, _row: int | None) -> str:
    return " ".join(re.sub(r"\(\d{4}\)\s*$", "", name).lower().split())


def overlap(title: Title, mention: TitleMention) -> bool:
    return title.start < mention.end and mention.start < title.end


def written_as_title(text: str, mention: TitleMention) -> bool:
    """Whether the writer gave it a capital that no sentence needs. The finder saw only lower case."""
    opens_sentence = text[: mention.start].rstrip()[-1:] in ("", ".", "!", "?")
    return any(map(str.isupper, text[mention.start + opens_sentence : mention.end]))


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
            counts["capitals"] += fault == "unmarked" and written_as_title(example.text, mention)
            if errors:
                print(f"{fault}: [{example.text[mention.start : mention.end]}] as {name}: {example.text!r}")
        for title in missed if errors else ():
            print(f"missed: [{example.text[title.start : title.end]}]: {example.text!r}")
    print(f"{len(found):,} messages, {counts['marked']:,} marked titles, {counts['found']:,} found")
    for label, key in (("title", "right"), ("very film, among namesakes too", "exact")):
        print(f"{label}: precision {counts[key] / counts['found']:.1%}, recall {counts[key] / counts['marked']:.1%}")
    print(f"wrong finds: {counts['unmarked']} in unmarked text, {counts['other film']} of another film")
    print(
        f"ReDial leaves some titles unmarked. Setting aside the {counts['capitals']} unmarked finds that their writers "
        f"capitalised, precision is {counts['right'] / (counts['found'] - counts['capitals']):.1%}"
    )


def measure_growth(catalog: Catalog, texts: list[str]) -> None:
    """The time of a message of 4,000 characters, and of usual ones among 100 times the titles."""
    finder, joined = TitleFinder(catalog), " ".join(texts)
    long_ones = [joined[at : at + 4000] for at in range(0, 200_000, 4000)]
    print(f"4,000 characters: {median(timed(finder, text)[1] for text in long_ones):.1f} ms")
    random, words = Random(0), " ".join(catalog.columns["title"]).split()
    made_up = (" ".join(random.choices(words, k=random.randint(3, 5))) for _ in range(99 * len(catalog)))
    grown = catalog.take(np.tile(np.arange(len(catalog)), 100))
    finder = TitleFinder(grown.with_columns(title=[*catalog.columns["title"], *made_up]))
    print(f"100 times the titles: {median(timed(finder, text)[1] for text in texts):.3f} ms a message (median)")


def timed(finder: TitleFinder, text: str) -> tuple[tuple[TitleMention, ...], float]:
    started = time.process_time()
    return finder.find(text), 1000 * (time.process_time() - started)


def measure(redial: Path, part: str, errors: bool, catalog: Catalog, growth: bool = False) -> None:
    dialogues = read_dialogues(redial)
    examples = dialogue_examples(dialogues.test if part == "test" else dialogues.train[-HELD_OUT:], catalog, typed)
    started = time.process_time()
    finder = TitleFinder(catalog)
    built = time.process_time() - started
    mentions, times = zip(*(timed(finder, example.text.lower()) for example in examples), strict=True)
    found = list(zip(examples, mentions, strict=True))
    measure_titles(catalog, found, errors)
    print(f"built in {1000 * built:.0f} ms; a message takes {median(times):.3f} ms (median), {mean(times):.3f} (mean)")
    if growth:
        measure_growth(catalog, [example.text.lower() for example in examples])


@click.command(help=__doc__)
@click.argument("redial", type=click.Path(exists=True, path_type=Path))
@click.option("--part", type=click.Choice(["test", "validation"]), default="test")
@click.option("--errors", is_flag=True, help="Print each mistake.")
@click.option("--growth", is_flag=True, help="Also time long messages and a large catalogue (2 GB).")
def main(redial: Path, part: str, errors: bool, growth: bool) -> None:
    measure(redial, part, errors, ModelFolder.open(SHIPPED_MODEL).catalog, growth)


if __name__ == "__main__":
    main()
