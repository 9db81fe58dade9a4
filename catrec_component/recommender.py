"""The recommender: a model folder, and the path of a message through it."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path

from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.masks import Masks
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.conversation import MAX_CHARACTERS, CommandName, Conversation, as_turns
from catrec_component.errors import CatRecError
from catrec_component.profile.fold import Profiles
from catrec_component.rank.evidence_method import message_of
from catrec_component.rank.ranker import Ranker
from catrec_component.read.lexicon import rating_scale
from catrec_component.read.message_reader import read
from catrec_component.read.near import NearWords
from catrec_component.read.reading import Reading
from catrec_component.read.tagger import Tagger
from catrec_component.read.titles import TitleFinder
from catrec_component.reply.respond import Responder
from catrec_component.reply.wording import DEFAULT_WORDS, Responses, Wording
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.result import Answer, Chip, Move, Plan, Result, Taste
from catrec_component.types import Floats, Utterance


class Recommender:
    """Every method is a function of the conversation that it is given. Caches only save time.

    A conversation is one user message, a list of messages or turns, or `{"turns": [...]}`.
    """

    def __init__(self, folder: ModelFolder) -> None:
        self.catalog = catalog = folder.catalog
        self.fingerprint = folder.fingerprint
        vocabulary = Vocabulary.read(folder.path / "vocabulary.yml")
        with ThreadPoolExecutor(1) as pool:  # checking and opening the weights mostly runs outside the interpreter
            ranker, titles = pool.submit(Ranker, folder), TitleFinder(catalog)
        self._ranker = ranker.result()
        near = None if vocabulary.categories else NearWords(self._ranker)
        tagger = Tagger(catalog, vocabulary, titles, self._ranker.topics, near)
        masks = Masks(catalog, self._ranker.topics, vocabulary.unsuitable)
        self._read = lru_cache(maxsize=2048)(partial(read, tagger, catalog))
        self._profiles = Profiles(self._read, titles, masks)
        self._responder = Responder(self._ranker, masks, rating_scale(catalog))
        commonest = catalog.categories[int(catalog.flags.sum(axis=1).argmax())]
        self._words = {**DEFAULT_WORDS, "example": f'"{commonest}"', **vocabulary.say}

    @classmethod
    def load(cls, path: str | os.PathLike[str] | None = None) -> "Recommender":
        """Open a model folder; by default the shipped film model. Every file is read before this returns."""
        return cls(ModelFolder.open(SHIPPED_MODEL if path is None else Path(path)))

    def recommend(self, conversation: Conversation, n: int | None = None) -> Result:
        """Rank, whatever the last message is. Without `n`, as many items as the user asked for, or one."""
        result = self.offer(conversation, n).result
        assert result is not None
        return result

    def offer(self, conversation: Conversation, n: int | None = None) -> Answer:
        """The same as `recommend`, with the words that the bot would say."""
        if n is not None and n < 1:
            raise CatRecError(f"n is {n}: ask for at least one item.")
        turns = as_turns(conversation)
        if (longest := max((len(turn.text) for turn in turns), default=0)) > MAX_CHARACTERS:
            raise CatRecError(f"A message has {longest:,} characters: shorten it to {MAX_CHARACTERS:,}.")
        return self._responder.recommend(Wording(self._words), self._profiles.of(turns), n)

    def answer(
        self, conversation: Conversation, responses: Responses | None = None, move: Move | None = None
    ) -> Answer:
        """The bot's reply to the last message. Append its `turn` to the conversation before the next one.

        `responses` are a Rasa domain's, and override the wording. `move` overrides the plan's.
        """
        turns = as_turns(conversation)
        profile = self._profiles.of(turns)
        say = Wording(self._words, responses, variant=len(profile.mentioned))
        return self._responder.answer(say, profile, move or profile.heard.move)

    def plan(self, conversation: Conversation) -> Plan:
        """What `answer` would do, and the profile so far."""
        profile = self._profiles.of(as_turns(conversation))
        wants = profile.wants
        chips = tuple(Chip(wish.key, wish.label, wish.refused) for wish in wants.wishes if wish.firm)
        taste = Taste(self._responder.preferences(wants), chips, wants.blocked)
        return Plan(profile.heard.move, profile.heard.confident, taste)

    def verdicts(self, conversation: Conversation) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The ids of the offered items that the last message accepts, and of those that it declines."""
        profile = self._profiles.of(as_turns(conversation))
        heard = profile.heard
        accepted = heard.rows if heard.move == "accept" else heard.judged("liked", "similar")
        plain_no = heard.move == "recommend" and heard.reading.does("no") and not heard.opinions
        declined = profile.focus if plain_no else heard.judged("disliked")
        ids = self.catalog.columns["id"]
        yes, no = (tuple(ids[row] for row in rows if profile.offer_of(row)) for rows in (accepted, declined))
        return yes, no

    def read(self, text: str) -> Reading:
        """What one message says. One that is too long says nothing."""
        return self._read(text) if len(text) <= MAX_CHARACTERS else Reading()

    def encode(self, text: str) -> Floats:
        """The vector of a user's message as the model sees it: without what it refuses, and with its titles masked."""
        reading = self.read(text)
        return self._ranker.encode(message_of(Utterance("user", reading.evidence, titles=reading.title_spans)))

    def button_title(self, name: CommandName, responses: Responses | None = None) -> str:
        """For "another", "seen", "dislike", "like", "accept", "why", "drop" or "reset"."""
        return Wording(self._words, responses)(f"button_{name}")
