"""Learns the weights of acts.py from examples.yml: `python -m catrec_component.read.learn`."""

import hashlib
import random
from pathlib import Path

import numpy as np
import yaml
from safetensors.numpy import save_file

from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.read import amounts, english
from catrec_component.read.acts import UNKNOWN_WORD, WEIGHTS, ActModel, features
from catrec_component.read.lexicon import Lexicon
from catrec_component.read.tokens import expand, tokenize

EXAMPLES = Path(__file__).with_name("examples.yml")
PER_PATTERN = 12  # examples drawn from one pattern in an epoch
EPOCHS, RATE, DECAY, DROPOUT = 40, 0.15, 0.004, 0.3
_PADDING = ("ok", "so", "well", "oh", "hmm", "um", "and", "but", "actually", "yeah", "then", "please", "lol", "now")

Pattern = tuple[str, list[list[str]]]  # an act, and the clauses that one pattern stands for


def read_examples() -> list[Pattern]:
    """The examples, as the words and symbols that the reader would make of them."""
    lexicon = Lexicon(Catalog.of([Item("", "")]), Vocabulary(), {}, lambda _: True)

    def words(text: str) -> list[str]:
        tokens = [
            token._replace(word=typed) if (typed := text[token.start : token.end]).isupper() else token
            for token in tokenize(text)
        ]
        tokens = amounts.tag_places_and_counts(lexicon.tagged(amounts.tag_amounts(tokens, 5)))
        return [UNKNOWN_WORD if token.word == "X" else token.word for token in tokens]

    sections = yaml.load(EXAMPLES.read_bytes(), yaml.CBaseLoader)
    return [(act, list(map(words, expand(one)))) for act, patterns in sections.items() for one in patterns.split(",")]


def digest(patterns: list[Pattern]) -> str:
    return hashlib.sha256(repr((patterns, english.word_classes())).encode()).hexdigest()


def learn(patterns: list[Pattern]) -> ActModel:
    """Softmax regression. Words are hidden and padding is added at random, so that no one word is relied on."""
    acts = list(dict.fromkeys(act for act, _ in patterns))
    clauses = [words for _, variants in patterns for words in variants]
    known = {word for words in clauses for word in words}
    names = sorted({feature for words in clauses for feature in features(words, known)})
    rows = {name: row for row, name in enumerate(names)}
    weights = np.zeros((len(names), len(acts)), dtype=np.float32)
    chance = random.Random(0)
    for epoch in range(EPOCHS):
        for act, words in _drawn(patterns, chance):
            found = [rows[name] for name in features(words, known) if name in rows and chance.random() > DROPOUT]
            scores = weights[found].sum(axis=0)
            error = np.exp(scores - scores.max())
            error /= error.sum()
            error[acts.index(act)] -= 1
            weights[found] -= RATE * (1 - epoch / EPOCHS) * (error + DECAY * weights[found])
    return ActModel(acts, rows, weights, digest(patterns))


def _drawn(patterns: list[Pattern], chance: random.Random) -> list[tuple[str, list[str]]]:
    """One epoch. The shortest clauses are always in it, since they have the least else to go by."""
    drawn = []
    for act, variants in patterns:
        sample = chance.sample(variants, min(len(variants), PER_PATTERN))
        drawn += [(act, _varied(words, chance)) for words in sample]
        drawn += [(act, words) for words in variants if len(words) <= 2]
    chance.shuffle(drawn)
    return drawn


def _varied(words: list[str], chance: random.Random) -> list[str]:
    words = list(words)
    if len(words) > 3 and chance.random() < 0.2:
        at = chance.randrange(len(words))
        words[at] = words[at] if words[at].isupper() else UNKNOWN_WORD
    if chance.random() < 0.25:
        words.insert(chance.choice((0, len(words))), chance.choice(_PADDING))
    if len(words) > 2 and chance.random() < 0.2:
        words.insert(chance.randrange(len(words) + 1), chance.choice((UNKNOWN_WORD, "really", "just", "so", "even")))
    return words


def main() -> None:
    model = learn(read_examples())
    steps = np.round(model.weights / np.abs(model.weights).max() * 127).astype(np.int8)  # only the order counts
    kept = {name: row for name, row in model.rows.items() if " " not in name or np.abs(steps[row]).max() > 2}
    notes = {"acts": " ".join(model.acts), "features": "\n".join(kept), "source": model.source}
    save_file({"weights": steps[list(kept.values())]}, WEIGHTS, notes)


if __name__ == "__main__":
    main()
