"""The recommender: a model folder, and the path of a message through it: read, profile, rank, explain, reply."""

import os
import random
import zlib
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from catrec_component.catalog.folder import TOPICS, VOCABULARY, ModelFolder
from catrec_component.catalog.item_table import Item
from catrec_component.catalog.masks import Masks
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.conversation import MAX_CHARACTERS, CommandName, Conversation, Turn, as_turns
from catrec_component.errors import CatRecError
from catrec_component.explain import explained, own_categories
from catrec_component.profile import fairness
from catrec_component.profile.choice import Chooser
from catrec_component.profile.fold import Fold
from catrec_component.profile.memory import StateMemory
from catrec_component.profile.moves import Intent, intent_of
from catrec_component.profile.profile import Profile
from catrec_component.profile.questions import CANDIDATES, Question, Questions
from catrec_component.profile.state import RowSet, State
from catrec_component.rank.ranker import Ranker
from catrec_component.read.message_reader import Reader
from catrec_component.reply.replies import Ranking, Replies
from catrec_component.reply.wording import Responses, Wording, words_for
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.result import Answer, Move, Plan, Result, Taste
from catrec_component.types import Mask, Query, Reading, Utterance

if TYPE_CHECKING:  # most runs read no file, and start sooner without these
    from catrec_component.catalog.item_matcher import ItemMatcher
    from catrec_component.catalog.seen_file import SeenFile

_AT_A_TIME = 10  # turns
_WELL_LOVED = 40  # an opening with no taste gets one of the best so many, or of the best tenth


class Recommender:
    """Every method is a function of the conversation that it is given. Caches only save time.

    A conversation is one user message, a list of messages or turns, or `{"turns": [...]}`.
    """

    def __init__(self, folder: ModelFolder) -> None:
        self.catalog = catalog = folder.catalog
        self.fingerprint = folder.fingerprint
        vocabulary, topics = Vocabulary.read(folder.path / VOCABULARY), Topics(catalog, folder.path / TOPICS)
        self._masks = masks = Masks(catalog, topics)
        self._ranker, self._reader = Ranker(folder, masks), Reader(catalog, vocabulary, topics)
        self._questions, self._chooser = Questions(catalog, vocabulary.wording), Chooser(masks, vocabulary)
        self._fold, self._memory = Fold(masks, vocabulary, self._questions), StateMemory()
        self._reading = lru_cache(maxsize=2048)(self._reader.begin)
        self._taste = lru_cache(maxsize=64)(self._infer_taste)
        self._values = vocabulary.wording
        self._words = words_for(catalog, vocabulary)

    @classmethod
    def load(cls, path: str | os.PathLike[str] | None = None) -> "Recommender":
        """Open a model folder; by default the shipped film model. Every file is read before this returns."""
        return cls(ModelFolder.open(SHIPPED_MODEL if path is None else Path(path)))

    def warm_up(self) -> None:
        """Build now the indexes that are otherwise built at first use, so that no user of a server waits for one."""
        self._masks.warm_up()
        self._reader.warm_up()
        _ = self._first_question, self.answer("something good")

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
        state = self._state(turns)
        return self._offer(state, self._replies(state, None), n, _seed_of(turns), can_ask=False)

    def answer(
        self,
        conversation: Conversation,
        responses: Responses | None = None,
        move: Move | str | None = None,
        seed: int | None = None,
    ) -> Answer:
        """The bot's reply to the last message. Append its `turn` to the conversation before the next one.

        `responses` are a Rasa domain's, and override the wording. `move` overrides the plan's. Users with different
        `seed`s get different well-loved items while nothing is known of their taste.
        """
        state = self._state(as_turns(conversation))
        replies, move = self._replies(state, responses), Move(move or state.last.move)
        if move is Move.QUIZ and (question := self._question(state, self._chooser.choose(state, 1).allowed)):
            return replies.quiz(question)
        if move is Move.RECOMMEND and state.last.returns_to:
            return replies.return_to([self._as_offered(state, row) for row in state.last.returns_to])
        if move in (Move.RECOMMEND, Move.QUIZ):
            return self._offer(state, replies, seed=seed)
        if move is Move.EXPLAIN:
            return replies.explain([self._as_offered(state, row) for row in state.asked_about])
        if move is Move.INFORM:
            return replies.inform(state.asked_about)
        return replies.profile(self._own(state.profile)) if move is Move.PROFILE else replies.small_talk(move)

    def plan(self, conversation: Conversation) -> Plan:
        """What `answer` would do, and the profile so far."""
        state = self._state(as_turns(conversation))
        return Plan(state.last.move, state.last.confident, self._taste(state.profile))

    def verdicts(self, conversation: Conversation) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The ids of the offered items that the last message accepts, and of those that it declines."""
        accepted, declined = self._state(as_turns(conversation)).verdicts
        ids = self.catalog.columns["id"]
        return tuple(ids[row] for row in accepted), tuple(ids[row] for row in declined)

    def accepted(self, conversation: Conversation) -> tuple[Item, ...]:
        """All that the user has taken and not turned down since, the earliest first."""
        return tuple(self.catalog[row] for row in self._state(as_turns(conversation)).accepted)

    def read_history(self, content: bytes, name: str = "The file") -> "SeenFile":
        """A watch history from the bytes of a file. Put its `seen` into a user's turn."""
        from catrec_component.catalog.seen_file import read_seen

        return read_seen(content, name, self._matcher)

    def read(self, text: str) -> Reading:
        """What one message says. One that is too long says nothing."""
        return self._reading(text)() if text and len(text) <= MAX_CHARACTERS else Reading()

    def begin_reading(self, text: str) -> None:
        """For a server with other work to do meanwhile: the slow part of `read` goes on in another thread."""
        if len(text) <= MAX_CHARACTERS:
            self._reading(text)

    def begin_ranking(self, text: str) -> None:
        """Likewise for the slow part of ranking for a message, which this reads first."""
        if (reading := self.read(text)).text:
            self._ranker.expect(Utterance("user", reading.text, titles=reading.title_spans))

    def catching_up(self, turns: tuple[Turn, ...]) -> Iterator[None]:
        """Reads a long conversation that is not in memory, a few turns at each step, so that a server can answer
        other users in between."""
        for end in range(self._memory.known(turns) + _AT_A_TIME, len(turns), _AT_A_TIME):
            self._state(turns[:end])
            yield

    def intent(self, text: str) -> Intent:
        """The best single label for a message, whatever came before it."""
        return intent_of(self.read(text))

    def button_title(self, name: CommandName, responses: Responses | None = None) -> str:
        """For any command but "raise", "lower", "block", "unblock" and "history"."""
        return Wording(self._words, responses)(f"button_{name}")

    def _state(self, turns: tuple[Turn, ...]) -> State:
        done, state = self._memory.take(turns)
        for turn in turns[done:]:
            if turn.speaker == "user":
                state = self._fold.after_user(state, turn, self.read("" if turn.command else turn.text))
            else:
                found = self._reader.titles.find(turn.text[:MAX_CHARACTERS]) if turn.items is turn.act is None else ()
                state = self._fold.after_system(state, turn, [(one.row, one.start, one.end) for one in found])
        self._memory.keep(turns, state)
        return state

    def _offer(
        self, state: State, replies: Replies, n: int | None = None, seed: int | None = None, can_ask: bool = True
    ) -> Answer:
        profile, count = state.profile, n or state.count
        choice = self._chooser.choose(state, count, can_ask)
        allowed = choice.allowed
        if not allowed.any():
            return replies.none_found(choice)
        is_opening = can_ask and state.is_opening
        question = self._question(state, allowed) if is_opening and count == 1 else None
        if seed is not None and profile.is_blank:
            best = self._candidates(state, allowed, max(count, min(_WELL_LOVED, np.count_nonzero(allowed) // 10)))
            allowed = RowSet().plus(random.Random(seed).sample(best, min(count, len(best)))).mask(len(allowed))
        ranking = self._ranking(profile, allowed, state.passed, count)
        return replies.offer(ranking, n or state.last.reading.count or count, count, is_opening, question)

    def _question(self, state: State, allowed: Mask) -> Question | None:
        if state.is_untouched:
            return self._first_question
        return self._questions.best(
            np.array(self._candidates(state, allowed, CANDIDATES), dtype=np.intp), state.settled
        )

    def _candidates(self, state: State, allowed: Mask, count: int) -> list[int]:
        if state.is_untouched and count <= CANDIDATES:
            return self._first_candidates[:count]
        return self._ranker.top(self._query(state.profile, allowed), count) if allowed.any() else []

    def _as_offered(self, state: State, row: int) -> Ranking:
        """An item is explained by what was wanted when it was offered."""
        then = state.offer_of(row) or state
        return self._ranking(then.profile, np.arange(len(self.catalog)) == row, then.passed, 1)

    def _ranking(self, profile: Profile, allowed: Mask, passed: tuple[int, ...], count: int) -> Ranking:
        query, liked = self._query(profile, allowed, passed), fairness.liked_by_person(profile, self.catalog)
        if len(liked) > 1:
            ranked = fairness.fairest(self._ranker.rank(query, count + fairness.SHORTLIST), liked, count)
        else:
            ranked = self._ranker.rank(query, count)
        preferences, own = self._taste(profile).preferences, self._own(profile)
        return Ranking([explained(one, preferences, own) for one in ranked], profile, preferences)

    def _query(self, profile: Profile, allowed: Mask, passed: tuple[int, ...] = ()) -> Query:
        preferences = np.fromiter(self._taste(profile).preferences.values(), np.float32)
        wishes = tuple(filter(self._masks.can_check, profile.ranked_wishes))
        return Query(profile.utterances, preferences, allowed, wishes, profile.disliked, passed, seen=profile.seen)

    def _infer_taste(self, profile: Profile) -> Taste:
        return profile.taste(self._ranker.preferences(profile.utterances), self.catalog.categories)

    def _own(self, profile: Profile) -> set[str]:
        return own_categories(profile, self._taste(profile).preferences, self._starting.preferences)

    @cached_property
    def _matcher(self) -> "ItemMatcher":
        from catrec_component.catalog.item_matcher import ItemMatcher

        return ItemMatcher(self.catalog)

    @cached_property
    def _first_candidates(self) -> list[int]:
        return self._ranker.top(self._query(Profile(), self.catalog.presentable), CANDIDATES)

    @cached_property
    def _first_question(self) -> Question | None:
        return self._questions.best(np.array(self._first_candidates, dtype=np.intp), ())

    @cached_property
    def _starting(self) -> Taste:
        return self._infer_taste(Profile())

    def _replies(self, state: State, responses: Responses | None) -> Replies:
        say = Wording(self._words, responses, len(state.mentioned), self._values)
        return Replies(say, self._masks, state, self._taste(state.profile))


def _seed_of(turns: tuple[Turn, ...]) -> int | None:
    """With no user to tell apart, openings in different words get different well-loved items."""
    return zlib.crc32(turns[0].text.encode(errors="replace")) if len(turns) == 1 else None
