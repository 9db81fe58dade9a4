"""The NLU component. It also carries the model's weights into Rasa's archive."""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.constants import ACTION_TWO_STAGE_FALLBACK_NAME
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.constants import ENTITIES, INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from catrec_component.catalog.folder import ModelFolder
from catrec_component.conversation import Turn
from catrec_component.errors import CatRecError
from catrec_component.plugin import names, weights
from catrec_component.plugin.channels import as_typed_in_place
from catrec_component.plugin.events import EventDicts
from catrec_component.plugin.history import History
from catrec_component.plugin.last_turn import Floor, floor_after
from catrec_component.plugin.payloads import from_payload
from catrec_component.recommender import Recommender
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.result import Move
from catrec_component.types import Act

MAX_ENTITIES = 3  # published for the bot's own use; the recommender reads them all
_MAX_NESTING = 100  # Rasa's payload parser overflows the stack on deeply nested JSON
_RESERVED = "reserved.json"
# As chat apps send them. Rasa's connector for Google Chat says `/bot_removed` also when a user adds the bot.
_COMMAND = re.compile(r"/(start|get_started|room_added|bot_removed|help)(?:@\w+)?(?:\s.*)?", re.IGNORECASE)
_BARE_ANSWERS = {Act.YES, Act.NO, Act.THANKS, Act.FILLER}

logger = logging.getLogger(__name__)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class CatRecReader(GraphComponent):
    """Alone in a pipeline, it labels every message. After another classifier, it relabels as `catrec_request` the
    messages that ask for a recommendation or follow up on one, and leaves the others untouched."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource
        self._recommender: Recommender
        self._reserved_intents: dict[str, list[str]] = {}  # with the kinds of thing that their examples name
        self._reserved_texts: set[str] = set()

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"model": None, "protected_intents": [], "take_requests": True}

    @staticmethod
    def supported_languages() -> list[str]:
        return ["en"]

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        with as_config_error():
            return ModelFolder.open(_model(config)).fingerprint

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "CatRecReader":
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "CatRecReader":
        reader = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder, as_config_error():
            reader._recommender = weights.unpack(folder)
            reader._reserved_intents, texts = json.loads((folder / _RESERVED).read_bytes())
        reader._reserved_texts = set(texts)
        return reader

    def train(self, training_data: TrainingData) -> Resource:
        with self._storage.write_to(self._resource) as folder, as_config_error():
            self._check_options(training_data)
            self._recommender = weights.pack(_model(self._config), folder)
            (folder / _RESERVED).write_text(json.dumps(self._reserved(training_data)))
        return self._resource

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages:
            try:
                self._label(message, tracker)
            except Exception:
                logger.exception("CatRec could not read a message.")
                if not _intent(message):
                    _set_intent(message, names.REQUEST_INTENT)  # the action then answers or apologises
        return messages

    def _check_options(self, training_data: TrainingData) -> None:
        protected = self._config["protected_intents"]
        if not isinstance(protected, list) or not isinstance(self._config["take_requests"], bool):
            raise CatRecError("In config.yml, make protected_intents a list, and take_requests true or false.")
        if unknown := sorted(set(map(str, protected)) - training_data.intents - {DEFAULT_NLU_FALLBACK_INTENT_NAME}):
            raise CatRecError(f"protected_intents names {', '.join(unknown)}: list only intents that have examples.")

    def _reserved(self, training_data: TrainingData) -> tuple[dict[str, list[str]], list[str]]:
        """The bot's own examples that sound like requests to us, and the intents where most of them do."""
        examples = [one for one in training_data.intent_examples if not one.get(INTENT).startswith(names.PREFIX)]
        alike = [one for one in examples if self._recommender.plan([Turn("user", one.get(TEXT))]).confident]
        sizes = Counter(one.get(INTENT) for one in examples)
        counts = Counter(one.get(INTENT) for one in alike)
        intents = {
            intent: sorted({kind for one in alike if one.get(INTENT) == intent for kind in self._kinds(one.get(TEXT))})
            for intent, count in counts.items()
            if 2 * count > sizes[intent]
        }
        return intents, [one.get(TEXT).casefold() for one in alike]

    def _kinds(self, text: str) -> set[str]:
        return {entity.kind for entity in self._recommender.read(text).entities} or {"nothing"}

    def _label(self, message: Message, tracker: DialogueStateTracker) -> None:
        text = message.get(TEXT) or ""
        message.set(TEXT, text)
        theirs = _intent(message)
        if from_payload(text):
            _hide_payload(message)
            _set_intent(message, names.REQUEST_INTENT)
        elif text.startswith("/"):  # if it is a payload that Rasa knows, its handler sets the intent after us
            if text.count("[") + text.count("{") > _MAX_NESTING:
                _hide_payload(message)
            if not theirs:
                _set_intent(message, _command_intent(text))
        elif not theirs:
            _set_intent(message, self._own_intent(as_typed_in_place(text)))
            self._add_entities(message)
        elif theirs.startswith(names.PREFIX):  # the bot has examples for one of our intents
            self._add_entities(message)
        elif self._is_for_us(as_typed_in_place(text), theirs, tracker):
            _set_intent(message, names.REQUEST_INTENT)
            self._add_entities(message)

    def _own_intent(self, text: str) -> str:
        self._recommender.begin_ranking(text)  # it runs while Rasa asks its policies
        label = str(self._recommender.intent(text))
        if label != names.GREET_INTENT:
            return names.PREFIX + label
        # A rule answers `greet`, so a message that also asks for something must not have that label.
        only_greets = self._recommender.plan([Turn("user", text)]).move is Move.GREET
        return names.GREET_INTENT if only_greets else names.REQUEST_INTENT

    def _is_for_us(self, text: str, their_intent: str, tracker: DialogueStateTracker) -> bool:
        in_a_form = tracker.active_loop_name not in (None, ACTION_TWO_STAGE_FALLBACK_NAME)
        if in_a_form or their_intent in self._config["protected_intents"] or text.casefold() in self._reserved_texts:
            return False
        # A classifier gives any message one of its labels, so the label counts only where the message is of that kind.
        if not self._kinds(text).isdisjoint(self._reserved_intents.get(their_intent, ())):
            return False
        history = self._history_to_follow(text, tracker)
        if not history.turns and not self._config["take_requests"]:
            return False
        return self._recommender.plan((*history.turns, Turn("user", text))).confident

    def _history_to_follow(self, text: str, tracker: DialogueStateTracker) -> History:
        """Only while we have the floor is a "why?" about our offer. A "yes" answers whoever asked last."""
        slot = tracker.current_slot_values().get(names.HISTORY_SLOT)
        floor = floor_after(tracker.events) if slot else Floor.THEIRS
        only_answers = _BARE_ANSWERS.issuperset(self._recommender.read(text).acts)
        if floor is Floor.THEIRS or (floor is Floor.OURS_BUT_FOR_A_QUESTION and only_answers):
            return History()
        return History.read(slot, EventDicts(tracker.events))

    def _add_entities(self, message: Message) -> None:
        text, others = message.get(TEXT), message.get(ENTITIES, [])
        ours = [
            {"entity": name, "value": one.value, "start": one.start, "end": one.end, "extractor": type(self).__name__}
            | ({"role": "refused"} if one.refused else {})
            for one in self._recommender.read(as_typed_in_place(text)).entities
            if (name := names.PREFIX + one.kind) in names.ENTITIES
        ][:MAX_ENTITIES]
        kept = [other for other in others if not any(_same_entity(other, one) for one in ours)]
        message.set(ENTITIES, kept + ours, add_to_output=True)


@contextmanager
def as_config_error() -> Iterator[None]:
    """Rasa prints this one kind of error as a line; any other it wraps in a traceback."""
    try:
        yield
    except CatRecError as error:
        raise InvalidConfigException(str(error)) from error


def _model(config: dict[str, Any]) -> Path:
    return Path(config.get("model") or SHIPPED_MODEL)


def _intent(message: Message) -> str | None:
    return message.get(INTENT, {}).get("name")


def _set_intent(message: Message, name: str) -> None:
    intent = {"name": name, "confidence": 1.0}
    message.set(INTENT, intent, add_to_output=True)
    if ranking := message.get(INTENT_RANKING_KEY):
        message.set(INTENT_RANKING_KEY, [intent, *(other for other in ranking if other["name"] != name)])


def _hide_payload(message: Message) -> None:
    """Without its slash Rasa's payload handler passes it by. The tracker still gets the text as it was sent."""
    message.set(TEXT, message.get(TEXT).lstrip("/ \t\r\n"))


def _command_intent(text: str) -> str:
    command = _COMMAND.fullmatch(text)
    if not command:
        return DEFAULT_NLU_FALLBACK_INTENT_NAME
    return f"{names.PREFIX}help" if command[1].lower() == "help" else names.GREET_INTENT


def _same_entity(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return one["entity"] == other["entity"] and one["start"] < other["end"] and other["start"] < one["end"]
