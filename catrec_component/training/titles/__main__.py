"""Refit the title finder's files in models/reader: python -m catrec_component.training.titles redial.zip"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import click
from tokenizers import Tokenizer

from catrec_component.catalog.dialogue_file import read_dialogues
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.title_index import NameIndex
from catrec_component.catalog.words import Words
from catrec_component.read.titles.candidates import CandidateSearch
from catrec_component.read.titles.features import Describer
from catrec_component.read.titles.finder import LEXICON, NETWORK
from catrec_component.read.titles.word_levels import COMMON, TOP, WRITTEN, Lexicon
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.training.titles.examples import (
    HELD_OUT,
    Example,
    as_typed,
    composed_examples,
    dialogue_examples,
    plot_examples,
)
from catrec_component.training.titles.title_model import fit_network

COMPOSED = 160_000
ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"  # its tokenizer serves as a list of English words


@click.command()
@click.argument("redial", type=click.Path(exists=True, path_type=Path))
def main(redial: Path) -> None:
    refit(redial, ModelFolder.open(SHIPPED_MODEL).catalog, LEXICON, NETWORK)


def refit(redial: Path, catalog: Catalog, lexicon_file: Path, network_file: Path) -> None:
    random = Random(0)
    dialogues = read_dialogues(redial).train[:-HELD_OUT]
    real = dialogue_examples(
        dialogues, catalog, lambda name, row: name if row is None else as_typed(catalog[row], random)
    )
    plots = plot_examples(catalog, random)
    english = Tokenizer.from_pretrained(ENGLISH).get_vocab()
    composed = list(composed_examples(catalog, count_words(real, english), COMPOSED, random))
    lexicon = count_words(real + composed[: COMPOSED // 16], english)
    labelled = [
        *label(real, catalog, lexicon, untagged_names(real), random),
        *label(composed + plots, catalog, lexicon, frozenset(), random),
    ]
    network = fit_network(labelled)
    lexicon.save(lexicon_file)
    network.save(network_file)
    click.echo(
        f"{len(labelled):,} candidates, {len(network.features):,} features, {len(lexicon.levels):,} words and pairs"
    )


def _outside_titles(examples: Iterable[Example]) -> Iterator[tuple[list[str], list[bool]]]:
    """Each stretch between titles as tokens, and for each token whether it has a capital in the midst of a sentence."""
    for example in examples:
        edges = [0, *(edge for title in example.titles for edge in (title.start, title.end)), len(example.text)]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            words = Words.of(example.text[start:end])
            previous = ["" if start else ".", *words.plain]
            yield (
                words.plain,
                [
                    words.text[at].isupper()
                    and before not in (".", "!", "?")
                    and word not in ("i", "im", "ive", "ill", "id")
                    for (at, _), word, before in zip(words.spans, words.plain, previous, strict=False)
                ],
            )


def count_words(examples: Iterable[Example], english: Iterable[str]) -> Lexicon:
    counts: Counter[str] = Counter()
    for tokens, capitals in _outside_titles(examples):
        words = [word if word.isalnum() and not capital else "" for word, capital in zip(tokens, capitals, strict=True)]
        counts.update(filter(None, words))
        counts.update(" ".join(pair) for pair in pairwise(words) if all(pair))
    levels = {word: WRITTEN for word in english if re.fullmatch("[a-z]{3,}", word)}
    for entry, count in counts.items():
        if count >= (5 if " " in entry else 3):
            levels[entry] = min(int(math.log2(count)) + 1, TOP)
    return Lexicon(levels)


def untagged_names(examples: Iterable[Example]) -> frozenset[tuple[str, ...]]:
    """Phrases that ReDial's writers often give capitals. Many are titles that they typed without marking them."""
    seen: Counter[tuple[str, ...]] = Counter()
    capitalised: Counter[tuple[str, ...]] = Counter()
    for tokens, capitals in _outside_titles(examples):
        for size in (1, 2, 3):
            for at in range(len(tokens) - size + 1):
                phrase = tuple(tokens[at : at + size])
                seen[phrase] += 1
                capitalised[phrase] += capitals[at + size - 1] and (
                    size == 1 or any(capitals[at : at + size - 1]) or tokens[at] == "the"
                )
    return frozenset(phrase for phrase, count in capitalised.items() if count >= 0.3 * seen[phrase])


def label(
    examples: Sequence[Example], catalog: Catalog, lexicon: Lexicon, names: frozenset[tuple[str, ...]], random: Random
) -> Iterator[tuple[list[str], bool]]:
    """The features of each candidate, and whether it is a title. Those that could be either are left out."""
    index = NameIndex(catalog)
    search, describe = CandidateSearch(catalog, index, lexicon), Describer(catalog, index, lexicon)
    marked = {(example.dialogue, title.row) for example in examples for title in example.titles}
    for example in examples:
        if not example.needs_case and random.random() < 0.7 and len(example.text.lower()) == len(example.text):
            example = replace(example, text=example.text.lower())
        words = Words.of(example.text)
        candidates = search(words)
        for candidate, features in zip(candidates, describe(words, candidates), strict=True):
            start, end = words.spans[candidate.first][0], words.spans[candidate.last - 1][1]
            title = next((title for title in example.titles if title.start < end and start < title.end), None)
            if title is None:
                said = candidate.match.words
                unmarked = names and (said[:3] in names or said[-3:] in names or "dated" in features)
                again = (
                    names and (example.dialogue, candidate.match.row) in marked and lexicon.ordinariness(said) < COMMON
                )
                if not (unmarked or again) or "person" in features:
                    yield features, False
            elif start < title.start or end > title.end:
                yield features, False
            elif not any(map(str.isalnum, example.text[title.start : start] + example.text[end : title.end])):
                yield features, True


if __name__ == "__main__":
    main()
