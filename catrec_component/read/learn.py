"""Learns the weights of acts.py from examples.yml: `python -m catrec_component.read.learn`."""

import hashlib
import random
from pathlib import Path

import numpy as np
import yaml
from safetensors.numpy import save_file

from catrec_component.model.catalog import Catalog, Item
from catrec_component.read import amounts
from catrec_component.read.acts import UNKNOWN_WORD, WEIGHTS, ActModel, features
from catrec_component.read.lexicon import Lexicon
from catrec_component.read.tokens import expand, tokenize
from catrec_component.read.vocabulary import Vocabulary

EXAMPLES = Path(__file__).with_name("examples.yml")
MOST_PER_PATTERN = 12
EPOCHS, RATE, DECAY = 24, 0.25, 0.002
PADDING = (
    "ok",
    "so",
    "well",
    "oh",
    "hmm",
    "um",
    "and",
    "but",
    "actually",
    "yeah",
    "then",
    "please",
    "lol",
    "now",
    "though",
)

Example = tuple[list[str], str]


def read_examples() -> list[Example]:
    """Each example as the words and symbols that the reader would make of it, with its act."""
    lexicon = Lexicon(Catalog.of([Item("", "")]), Vocabulary(), {}, lambda _: True)
    chance = random.Random(0)
    examples = []
    for act, patterns in yaml.load(EXAMPLES.read_bytes(), yaml.CBaseLoader).items():
        for pattern in patterns.split(","):
            texts = expand(pattern)
            for text in chance.sample(texts, min(len(texts), MOST_PER_PATTERN)):
                tokens = [
                    token._replace(word=typed) if (typed := text[token.start : token.end]).isupper() else token
                    for token in tokenize(text)
                ]
                tokens = amounts.tag_places_and_counts(lexicon.tagged(amounts.tag_amounts(tokens, 5)))
                examples.append(([UNKNOWN_WORD if token.word == "X" else token.word for token in tokens], act))
    return examples


def digest(examples: list[Example]) -> str:
    return hashlib.sha256(repr(examples).encode()).hexdigest()


def learn(examples: list[Example]) -> ActModel:
    """Softmax regression. Words are hidden and padding is added at random, so that no one word is relied on."""
    acts = list(dict.fromkeys(act for _, act in examples))
    known = {word for words, _ in examples for word in words}
    names = sorted({feature for words, _ in examples for feature in features(words, known)})
    rows = {name: row for row, name in enumerate(names)}
    weights = np.zeros((len(names), len(acts)), dtype=np.float32)
    chance = random.Random(0)
    for epoch in range(EPOCHS):
        rate = RATE * (1 - epoch / EPOCHS)
        for words, act in chance.sample(examples, len(examples)):
            found = [rows[name] for name in features(_varied(words, chance), known) if name in rows]
            found = [row for row in found if chance.random() > 0.2]
            scores = weights[found].sum(axis=0)
            error = np.exp(scores - scores.max())
            error /= error.sum()
            error[acts.index(act)] -= 1
            weights[found] -= rate * (error + DECAY * weights[found])
    return ActModel(acts, rows, weights, digest(examples))


def _varied(words: list[str], chance: random.Random) -> list[str]:
    words = list(words)
    if len(words) > 3 and chance.random() < 0.2:
        at = chance.randrange(len(words))
        words[at] = words[at] if words[at].isupper() else UNKNOWN_WORD
    if chance.random() < 0.25:
        words.insert(chance.choice((0, len(words))), chance.choice(PADDING))
    return words


def main() -> None:
    model = learn(read_examples())
    notes = {"acts": " ".join(model.acts), "features": "\n".join(model.rows), "source": model.source}
    steps = np.round(model.weights / np.abs(model.weights).max() * 127)  # only the largest score matters
    save_file({"weights": steps.astype(np.int8)}, WEIGHTS, notes)


if __name__ == "__main__":
    main()
