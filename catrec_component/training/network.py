"""The `evidence` method's head: a score for each item, as a sum of terms.

score = prior + sum of W[item, g] * pref[g] + sum of gate * <message, item> + sum of gate * <mention, item>
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from catrec_component.rank.evidence_method import WINDOW
from catrec_component.training.links import KINDS
from catrec_component.training.settings import Settings
from catrec_component.training.trends import TRENDS

SPEAKERS = 3  # the start of the conversation, the user, the system
GATES = 3  # on a turn's message, on its items' vectors, on its items' links
_KEY = 32


@dataclass(frozen=True)
class ItemInputs:
    """What the head reads of the items, by row."""

    rows: Tensor
    texts: Tensor
    likeness: Tensor
    flags: Tensor
    eras: Tensor
    ratings: Tensor
    words: Tensor  # numbers of people and keywords; 0 pads
    own: Tensor  # the number of the item's own vector; 0 for an item that no dialogue names

    def __getitem__(self, rows: Tensor) -> "ItemInputs":
        return ItemInputs(*(tensor[rows] for tensor in vars(self).values()))


class Tower(nn.Module):
    """From an item's facts to its vector and its category weights."""

    def __init__(self, items: ItemInputs, projection: Tensor, settings: Settings) -> None:
        super().__init__()
        text, categories = items.texts.shape[1], items.flags.shape[1]
        facts = items.likeness.shape[1] + categories + items.eras.shape[1] + items.ratings.shape[1]
        self.direct = _starting_as(projection)
        self.alike = nn.Linear(items.likeness.shape[1], len(projection), bias=False)
        self.hidden = nn.Sequential(
            nn.Linear(text + facts, settings.hidden),
            nn.GELU(),
            nn.Linear(settings.hidden, len(projection) + categories),
        )
        self.words = nn.EmbeddingBag(int(items.words.max()) + 1, len(projection), mode="sum", padding_idx=0)
        self.own = nn.Embedding(int(items.own.max()) + 1, len(projection), padding_idx=0)
        for weight in (self.words.weight, self.own.weight, self.hidden[2].weight):
            nn.init.zeros_(weight)  # type: ignore[arg-type]
        self.centre = nn.Buffer(items.texts.mean(0))
        self.settings = settings

    def forward(self, items: ItemInputs) -> tuple[Tensor, Tensor]:
        text = items.texts - self.centre
        # One mask for all items: it regularises as well as one each, and costs nothing.
        kept = nn.functional.dropout(text.new_ones(text.shape[1]), self.settings.item_dropout, self.training)
        parts = text * (kept * self.settings.text), items.likeness * self.settings.likeness, items.flags, items.eras
        facts = torch.cat([*parts, items.ratings], dim=1)
        learned, weights = self.hidden(facts).float().split([self.own.embedding_dim, items.flags.shape[1]], dim=1)
        own = self.words(items.words) * self.settings.words + self.own(items.own) * self.settings.own
        return (
            self.direct(text * kept) * 2 + self.alike(items.likeness) + learned * 0.3 + own
        ).float(), 2 * items.flags + weights * 0.3


class Prior(nn.Module):
    """An item's score before anything is said: from its ratings, and how often it has been recommended of late."""

    def __init__(self, items: ItemInputs, trends: int) -> None:
        super().__init__()
        self.facts = nn.Linear(items.flags.shape[1] + items.eras.shape[1] + items.ratings.shape[1], 16)
        self.trends = nn.Linear(trends, 16)
        self.out = nn.Linear(16, 1)
        self.direct = nn.Parameter(torch.full((trends,), 0.2))
        nn.init.zeros_(self.out.weight)

    def forward(self, items: ItemInputs, trends: Tensor) -> Tensor:
        facts = self.facts(torch.cat([items.flags, items.eras, items.ratings * 3], dim=1))
        learned = self.out(torch.relu(facts + self.trends(trends)))[..., 0].float() * 3
        return items.ratings[:, :3].sum(1) + (trends * self.direct).sum(-1) + learned


class Head(nn.Module):
    """Reads the turns of a conversation, and gives the preferences and the weight of each turn."""

    def __init__(self, items: ItemInputs, names: Tensor, projection: Tensor, settings: Settings) -> None:
        super().__init__()
        text, categories = items.texts.shape[1], items.flags.shape[1]
        self.tower = Tower(items, projection, settings)
        self.prior = Prior(items, TRENDS)
        self.dropout = nn.Dropout(settings.dropout)
        self.speaker = nn.Embedding(SPEAKERS, settings.state)
        self.read = nn.Linear(text + len(projection) + categories + 1, settings.state)
        self.norm = nn.LayerNorm(settings.state)
        self.gru = nn.GRU(settings.state, settings.state, batch_first=True)
        self.categories = _starting_as(torch.empty(categories, settings.state).uniform_(-1, 1) / settings.state**0.5)
        self.query = nn.Linear(settings.state, GATES * _KEY)
        self.key = nn.Linear(2 * settings.state, GATES * _KEY)
        self.distance = nn.Embedding(SPEAKERS * WINDOW, GATES)
        self.link = nn.Parameter(torch.full((KINDS,), 0.05))
        # At the start the head is a cosine search: of the items by a message or a mention, and of the categories.
        self.message = _starting_as(projection)
        self.mention = _starting_as(torch.eye(len(projection)))
        self.near = _starting_as(names)
        nn.init.zeros_(self.distance.weight)
        nn.init.normal_(self.speaker.weight, std=0.2)
        self.categories.bias = nn.Parameter(torch.logit(items.flags.mean(0), eps=0.01))

    def advance(
        self, messages: Tensor, speakers: Tensor, items: Tensor, state: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Conversations by turns: the state, the key and the category logits. `items` is from `summary`."""
        inputs = self.read(self.dropout(torch.cat([messages * 8, items], dim=-1))) + self.speaker(speakers)
        inputs = self.norm(inputs).float()
        with torch.autocast(inputs.device.type, enabled=False):
            states = self.gru(inputs, state)[0]
        dropped = self.dropout(states)
        return dropped, self.key(torch.cat([inputs, dropped], dim=-1)), self.categories(dropped) + self.near(messages)

    def gates(self, states: Tensor, keys: Tensor, speakers: Tensor, distances: Tensor) -> Tensor:
        """Conversations by states by turns by GATES."""
        queries, keys = (part.reshape(part.shape[0], -1, GATES, _KEY) for part in (self.query(states), keys))
        bias = self.distance(speakers[:, None] * WINDOW + distances.clamp(0, WINDOW - 1)) * 5
        gates = torch.sigmoid(torch.einsum("bsgk,btgk->bstg", queries, keys) / _KEY**0.5 + bias)
        return gates * ((distances >= 0) & (distances < WINDOW))[..., None]

    def message_vectors(self, messages: Tensor) -> Tensor:
        return self.message(self.dropout(messages)) * 4

    def mention_vectors(self, vectors: Tensor) -> Tensor:
        return self.mention(self.dropout(vectors))

    def link_values(self, features: Tensor) -> Tensor:
        return (features * self.link).sum(-1) * 10


def summary(sums: Tensor, counts: Tensor) -> Tensor:
    """What a turn's items tell the head: the mean of their vectors and category flags, and their number."""
    return torch.cat([sums / counts.clamp(min=1), torch.log1p(counts)], dim=-1)


def _starting_as(weight: Tensor) -> nn.Linear:
    """It may have no outputs, as a catalogue may have no categories."""
    layer = nn.Linear(1, 1, bias=False)
    layer.weight = nn.Parameter(weight.clone().contiguous())
    return layer


class Step(nn.Module):
    """The head on one more turn of one conversation, as it is served. Item vectors come in less their `centre`."""

    def __init__(self, head: Head, centre: Tensor) -> None:
        super().__init__()
        self.head, self.centre = head, nn.Buffer(centre)

    def forward(
        self, message: Tensor, vectors: Tensor, flags: Tensor, state: Tensor, past_keys: Tensor, speakers: Tensor
    ) -> tuple[Tensor, ...]:
        head, vectors = self.head, vectors + self.centre
        sums = torch.cat([vectors, flags, torch.ones_like(vectors[:, :1])], dim=1).sum(0)
        items = summary(sums[:-1], sums[-1:])
        states, key, logits = head.advance(
            message[None, None], speakers[None, -1:], items[None, None], state[None, None]
        )
        keys = torch.cat([past_keys, key[0]])
        distances = torch.arange(speakers.shape[0] - 1, -1, -1)
        gates = head.gates(states, keys[None], speakers[None], distances[None, None])[0, 0]
        terms = torch.cat([head.message_vectors(message[None]), head.mention_vectors(vectors)])
        return states[0, 0], keys, torch.sigmoid(logits[0, 0]), gates, terms
