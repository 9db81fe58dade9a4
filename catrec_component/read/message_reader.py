"""Reads one message: tags what it names, finds what each clause does, and gathers both in a `Reading`."""

from catrec_component.catalog.item_table import Catalog
from catrec_component.read.checks import acts_of
from catrec_component.read.clauses import clauses, punctuated
from catrec_component.read.message import Clause, Message
from catrec_component.read.reading import Opinion, Reading
from catrec_component.read.scope import stances
from catrec_component.read.tagger import Tagger

_EMOJI = {"👍": "perfect", "👎": "not for me", "👋": "hello"}


def read(tagger: Tagger, catalog: Catalog, text: str) -> Reading:
    text = _EMOJI.get(text.strip(), text)
    tagged, mentions = tagger.tag(text)
    tokens = punctuated(tagged)
    things = stances(tokens)
    taken = {thing.at: thing.stance for thing in things}
    parts = [
        Clause(span, *acts_of([tokens[at].word for at in span], {taken[at] for at in span if at in taken}))
        for span in clauses(tokens)
    ]
    found = {mention.start: mention.stance for mention in mentions}
    opinions: dict[int, Opinion] = {
        at: found.get(token.start) or tagger.titles.stance(text, token.start, token.end)
        for at, token in enumerate(tokens)
        if token.word == "TITLE"
    }
    return Message(text, tokens, parts, things, opinions).reading(catalog)
