"""Cuts a message into clauses, at marks and where a new clause plainly begins."""

from itertools import pairwise

from catrec_component.read import english
from catrec_component.read.tokens import Token

MARKS = frozenset(".?,")


def punctuated(tokens: list[Token]) -> list[Token]:
    """The tokens, with a comma wherever the writer left one out between two clauses."""
    words = ["START", *(token.word for token in tokens)]
    joining = english.word_set("joining")
    cuts = set()
    for start, end, heading in english.phrases("starters").scan(words):
        if heading == "after":
            cuts.add(end - 1)
        elif heading == "clause" and (words[start] == "but" or words[start - 1] not in joining):
            cuts.add(start - 1)
    result: list[Token] = []
    for at, token in enumerate(tokens):
        if at in cuts and at and token.word not in MARKS and result[-1].word not in MARKS:
            result.append(Token(",", token.start, token.start))
        result.append(token)
    return result


def clauses(tokens: list[Token]) -> list[range]:
    """The stretches between the marks."""
    marks = [-1, *(at for at, token in enumerate(tokens) if token.word in MARKS), len(tokens)]
    return [range(mark + 1, end) for mark, end in pairwise(marks) if end > mark + 1]
