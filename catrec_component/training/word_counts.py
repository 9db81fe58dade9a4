"""All that is said of the items, as counts of word stems, and the BM25 weights that follow from them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from scipy import sparse

from catrec_component import types
from catrec_component.catalog.facts import Texts
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.request_file import AnsweredRequest
from catrec_component.catalog.words import plain_words
from catrec_component.rank.search_words import key_of, searched_facts, text_of
from catrec_component.training.settings import Indexing
from catrec_component.types import Floats

TITLE, OTHER_FACTS, DESCRIBED, LISTED = "(title)", "(other facts)", "(described)", "(listed)"
_FIELD_WEIGHTS = {TITLE: 1, OTHER_FACTS: 1, DESCRIBED: 1.2, types.DESCRIPTION: 2, types.KEYWORDS: 2}
_SHORT_FIELD, _LONG_FIELD, _LONG = 1.5, 1.0, 100  # the weight of any other field, by its usual number of words
_SATURATION, _LENGTH_NORM = 1.2, 0.75  # BM25's k1 and b
_USUAL_HITS = 0.2  # before any example: how often a word of a description is in the item's text, beyond chance


class WordCounts:
    """Words are numbered in the order of their keys. `fields` has items by words, weighted and normed for length."""

    def __init__(
        self, catalog: Catalog, searched: Mapping[str, Sequence[str]], requests: Sequence[AnsweredRequest]
    ) -> None:
        self._spellings: Counter[str] = Counter()
        self.requests = requests
        found = {name: self._keys(texts) for name, texts in (_stored_texts(catalog) | dict(searched)).items()}
        asked = self._keys(request.text for request in requests)
        self.keys = np.unique(np.concatenate([keys for keys, _ in (*found.values(), asked)]))
        self.asked = self._matrix(*asked)  # requests by words
        self.counts = {name: self._matrix(*one) for name, one in found.items()}
        pairs = [(number, row) for number, request in enumerate(requests) for row in request.rows]
        self.answers = sparse.csr_matrix(  # requests by items
            (np.ones(len(pairs), np.float32), np.array(pairs, int).reshape(-1, 2).T), (len(requests), len(catalog))
        )
        self.fields = {name: _normed(name, counts) for name, counts in self.counts.items()}
        self.own_fields = list(self.fields)
        for name in DESCRIBED, LISTED:
            if len(chosen := self.requests_in(name)):
                self.fields[name] = _normed(name, self.answers[chosen].T.tocsr() @ self.asked[chosen])

    def requests_in(self, field: str) -> np.ndarray:
        """The numbers of the descriptions of one item, or of those that head a list of items."""
        return np.flatnonzero([one.describes and (len(one.rows) > 1) == (field == LISTED) for one in self.requests])

    def weights(self, fields: Iterable[str]) -> sparse.csr_matrix:
        """Items by words, from 0 to 1 (BM25F)."""
        total = sparse.csr_matrix(sum(self.fields[name] for name in fields), copy=True)
        total.data /= total.data + _SATURATION
        return total

    def spellings(self) -> list[str]:
        """The commonest way to write each word."""
        commonest = {key_of(word): word for word, _ in reversed(self._spellings.most_common())}
        return [commonest[key] for key in self.keys.tolist()]

    def query_weights(self, settings: Indexing) -> Floats:
        """How telling each word is in a description, from 0 to about 1 (Robertson and Spärck Jones 1976).

        Without requests that follows from how rare it is. With them it is also how much likelier the word is in the
        text of a request's answer than in another's, which silences "remember" and "appreciate".
        """
        present = self.weights(self.own_fields).sign()
        items = present.shape[0]
        chance = np.maximum(present.getnnz(axis=0), self.weights(self.fields).getnnz(axis=0) / 2) / items
        said, hits = self.asked.sign(), np.zeros(len(self.keys))
        if self.requests:
            answered = sparse.diags(1 / self.answers.getnnz(axis=1)) @ self.answers @ present
            hits = np.asarray(said.multiply(answered).sum(axis=0)).ravel()
            share = len(self.requests) / (len(self.requests) + 100) / 2  # answers have longer texts than most items
            chance = (1 - share) * chance + share * np.asarray(answered.mean(axis=0)).ravel()
        chance = chance.clip(1 / items, 0.99)
        expected = chance + (1 - chance) * _USUAL_HITS
        rate = (hits + settings.word_doubt * expected) / (said.getnnz(axis=0) + settings.word_doubt)
        odds = np.log(rate / (1 - rate)) - np.log(chance / (1 - chance))
        return (odds.clip(0) / np.log1p(items * _USUAL_HITS / (1 - _USUAL_HITS))).astype(np.float32)

    def _keys(self, texts: Iterable[str]) -> tuple[np.ndarray, list[int]]:
        """The keys of all the texts' words, and how many each text has."""
        parts = []
        for text in texts:
            words = plain_words(text)
            self._spellings.update(words)
            parts.append(np.fromiter(filter(None, map(key_of, words)), np.uint32))
        return np.concatenate([np.zeros(0, np.uint32), *parts]), list(map(len, parts))

    def _matrix(self, keys: np.ndarray, lengths: list[int]) -> sparse.csr_matrix:
        entries = np.ones(len(keys), np.float32), np.searchsorted(self.keys, keys), np.cumsum([0, *lengths])
        matrix = sparse.csr_matrix(entries, (len(lengths), len(self.keys)))
        matrix.sum_duplicates()
        return matrix


def _stored_texts(catalog: Catalog) -> dict[str, Sequence[str]]:
    names = searched_facts(catalog)
    apart = [name for name in names if name == types.KEYWORDS or isinstance(catalog.facts[name], Texts)]
    fields = {name: [name] for name in apart} | {OTHER_FACTS: [name for name in names if name not in apart]}
    texts = {field: [text_of(catalog, facts, row) for row in range(len(catalog))] for field, facts in fields.items()}
    return {TITLE: catalog.columns["title"], **texts}


def _normed(name: str, counts: sparse.csr_matrix) -> sparse.csr_matrix:
    lengths = np.asarray(counts.sum(axis=1)).ravel()
    usual = lengths.sum() / max(np.count_nonzero(lengths), 1) or 1
    weight = _FIELD_WEIGHTS.get(name, _LONG_FIELD if usual > _LONG else _SHORT_FIELD)
    return sparse.diags((weight / (1 - _LENGTH_NORM + _LENGTH_NORM * lengths / usual)).astype(np.float32)) @ counts
