"""The `evidence` method in training: the encoder, the head, and their loss on a batch of episodes."""

import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from catrec_component.catalog.folder import ENCODER, STEP, TOKENIZER, WEIGHTS
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.item_weights import Weights
from catrec_component.catalog.standing import standing_features
from catrec_component.evaluation.episodes import Episode
from catrec_component.rank.evidence_method import STEP_INPUTS, STEP_OUTPUTS
from catrec_component.rank.likeness import Likeness
from catrec_component.training import ridge
from catrec_component.training.batch import Batch, make_batch, target_goals, training_goals
from catrec_component.training.composed_requests import ComposedRequests
from catrec_component.training.encoder import SentenceEncoder
from catrec_component.training.fit import Stage, fit, low_precision, pick_device
from catrec_component.training.item_inputs import item_inputs
from catrec_component.training.links import Links
from catrec_component.training.network import Head, Step, summary
from catrec_component.training.onnx_export import centred, to_onnx
from catrec_component.training.settings import DEFAULT_ENCODER, Settings
from catrec_component.training.slim_encoder import lesson_texts, slim_encoder
from catrec_component.training.trends import STEPS, Trends
from catrec_component.types import Floats, Mask

_FEW_DIALOGUES = 500  # with fewer, training the encoder would only spoil what it knows
_MOST_NAMED, _SAMPLED = 16384, 2048  # a step scores the items that dialogues often name, and a sample of the others
_REQUESTS_PER_ITEM = 1
_REQUESTS_PER_DIALOGUE = 2  # among the texts on which the encoder is slimmed
_OFTEN_NAMED = 2
_CHUNK = 32


class EvidenceModel(nn.Module):
    def __init__(
        self,
        catalog: Catalog,
        train: Sequence[Episode],
        settings: Settings,
        hidden: Mask,
        likeness: Likeness,
        checkpoints: Path,
    ) -> None:
        """`hidden` marks items that training must not touch, to measure how such items fare."""
        super().__init__()
        self.catalog, self.episodes, self.settings, self.device = catalog, train, settings, pick_device()
        self.encoder = SentenceEncoder(settings.encoder).to(self.device).eval()
        self.encoder.tune(settings.tuned if len(train) >= _FEW_DIALOGUES else 0)
        self.items = item_inputs(catalog, train, self.encoder, likeness, checkpoints)
        self.links, self.trends = Links(catalog, train, likeness), Trends(train, self.items.own)
        self.requests = ComposedRequests(catalog, self.items.texts, ~hidden)
        # An item that came out after the dialogues were held is not unpopular for being absent from them.
        named_years = catalog.years[self.items.own.cpu().numpy() > 0]
        self.absent = hidden | (catalog.years > np.nanmax(named_years, initial=0 if named_years.size else np.inf))
        self._hidden, self._absent, self._log_share = (
            torch.tensor(values, device=self.device) for values in (hidden, self.absent, self.requests.log_share)
        )
        named = np.argsort(-self.links.named.numpy(), kind="stable")[:_MOST_NAMED]
        self._named = torch.tensor(named[self.links.named.numpy()[named] >= _OFTEN_NAMED], device=self.device)
        with torch.no_grad():
            names = self.encoder.embed(catalog.categories)
        texts = self.items.texts - self.items.texts.mean(0)
        projection = torch.linalg.eigh(texts.T @ texts).eigenvectors.T.flip(0)[: settings.width]
        self.head = Head(self.items, (names - names.mean(0)) * 3, projection, settings).to(self.device)

    def learn(self, validation: Sequence[Episode], checkpoints: Path) -> None:
        settings = self.settings
        for_items = max(settings.least_steps, _REQUESTS_PER_ITEM * len(self.catalog) / settings.requests)
        steps = math.ceil(max(len(self.episodes) / settings.batch, for_items / settings.epochs))
        groups = [(self.encoder.parameters(), settings.encoder_rate), (self.head.parameters(), settings.rate)]
        check = (lambda: self._validation_loss(validation)) if validation else None
        fit(self, Stage("training", groups, len(self.episodes), steps, self._loss, check), settings, checkpoints)
        if settings.encoder == DEFAULT_ENCODER and len(self.episodes) >= settings.slim_from:
            self._slim(checkpoints)

    def _slim(self, checkpoints: Path) -> None:
        """The head stays as it is: the slim encoder's vectors are close enough to rank about as well."""
        rng = random.Random(self.settings.seed)
        composed = self.requests.draw(_REQUESTS_PER_DIALOGUE * len(self.episodes), rng)
        texts = lesson_texts(self.catalog, [*self.episodes, *composed], rng)
        with torch.no_grad(), low_precision(self.device):
            vectors = self.encoder.embed(texts)
        slim_encoder(self.encoder, texts, vectors, self.settings, checkpoints)

    def _scores(self, batch: Batch, rows: Tensor, priors: Tensor) -> tuple[Tensor, Tensor]:
        """States by `rows`, and states by categories (as logits). `rows` is sorted and holds the batch's mentions."""
        head, items = self.head, self.items if len(rows) == len(self.catalog) else self.items[rows]
        embedded = self.encoder.embed(batch.texts)
        messages = torch.cat([embedded.new_zeros(1, self.encoder.size), embedded])[batch.messages]
        turns = torch.arange(batch.speakers.shape[1], device=self.device)
        placed = (batch.mention_turns[:, None] == turns[:, None]).float()  # episodes by turns by mentions
        vectors, weights = head.tower(items)
        mentioned = vectors[torch.searchsorted(rows, batch.mentions)]
        sums = placed @ torch.cat([mentioned, self.items.flags[batch.mentions]], dim=-1)
        states, keys, logits = head.advance(messages, batch.speakers, summary(sums, placed.sum(-1, keepdim=True)))
        on_message, *on_items = head.gates(states, keys, batch.speakers, (turns[:, None] - turns)[None]).unbind(-1)
        on_vector, on_link = (gate @ placed for gate in on_items)
        wishes = on_message @ head.message_vectors(messages) + on_vector @ head.mention_vectors(mentioned)
        # The item loss does not reach the preferences, which keeps them true as percentages.
        wishes = torch.cat([torch.sigmoid(logits.float()).detach(), wishes], dim=-1)
        at = batch.state_episodes, batch.state_turns
        scores = (wishes[at] @ torch.cat([weights, vectors], dim=1).T).float() + priors.index_select(0, at[0])

        places = torch.searchsorted(rows, batch.link_rows).clamp(max=len(rows) - 1)
        values = head.link_values(batch.link_features) * (rows[places] == batch.link_rows)
        width = batch.mentions.shape[1]
        state, link = (at[0][:, None] == batch.link_mentions // width).nonzero().T
        gated = on_link[at].float().flatten().index_select(0, state * width + batch.link_mentions[link] % width)
        gated = gated * values.index_select(0, link)
        scores = scores.flatten().index_add(0, state * len(rows) + places[link], gated).view_as(scores)
        return scores, logits[at].float()

    def _loss(self, places: list[int], rng: random.Random) -> Tensor:
        settings, real = self.settings, [self.episodes[place] for place in places]
        wanted = [(episode, training_goals(episode, settings)) for episode in real]
        wanted += [
            (one, target_goals(one, settings.request_weight)) for one in self.requests.draw(settings.requests, rng)
        ]
        batch = make_batch(wanted, self.links, self.device, len(real))
        rows, correction = self._candidates(batch)
        times = [max(0, place / len(self.episodes) - rng.random() * settings.lag) for place in places]
        trends = self.trends.at((torch.tensor(times, device=self.device) * STEPS).long(), rows)
        # A composed request says nothing of popularity: its prior is the share with which items were drawn.
        priors = torch.cat(
            [
                self.head.prior(self.items[rows], trends) - 1e4 * self._absent[rows],
                (self._log_share - 1e4 * self._hidden)[rows].expand(settings.requests, -1),
            ]
        )
        scores, logits = self._scores(batch, rows, priors + correction)
        flags = self.items.flags[batch.goal_rows]
        errors = nn.functional.binary_cross_entropy_with_logits(logits[batch.goal_states], flags, reduction="none")
        category_loss = (errors.sum(1) * flags.any(1) * batch.category_weights).sum() / max(flags.shape[1], 1)
        return (_item_loss(scores, batch, rows) + settings.category_weight * category_loss) / batch.goal_weights.sum()

    def _candidates(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The rows that a step scores, and for each the log of how many it stands for."""
        if (count := len(self.catalog)) <= _SAMPLED:
            return self.items.rows, torch.zeros(count, device=self.device)
        needed = torch.cat([batch.mentions.flatten(), batch.goal_rows, self._named])
        rows = torch.cat([needed, torch.randint(count, (_SAMPLED,), device=self.device)]).unique()
        return rows, ~torch.isin(rows, needed) * math.log(count / _SAMPLED)

    def _prior(self) -> Tensor:
        """The prior after the last dialogue. Items absent from them all get the trends that their ratings suggest."""
        trends = self.trends.at(torch.tensor([STEPS], device=self.device), self.items.rows)[0]
        if self.absent.any():
            facts, known = standing_features(self.catalog), trends[~self._absent].cpu().numpy()
            guessed = ridge.predict(facts[~self.absent], known, facts[self.absent], penalty=1).clip(0)
            trends[self._absent] = torch.tensor(guessed, device=self.device)
        return self.head.prior(self.items, trends)

    def _batches(self, episodes: Sequence[Episode]) -> Iterator[tuple[Sequence[Episode], Batch, Tensor]]:
        prior = self._prior()
        for start in range(0, len(episodes), _CHUNK):
            chunk = episodes[start : start + _CHUNK]
            batch = make_batch([(episode, target_goals(episode)) for episode in chunk], self.links, self.device)
            yield chunk, batch, self._scores(batch, self.items.rows, prior.expand(len(chunk), -1))[0]

    def _validation_loss(self, episodes: Sequence[Episode]) -> float:
        sums = [
            (float(_item_loss(scores, batch, self.items.rows)), float(batch.goal_weights.sum()))
            for _, batch, scores in self._batches(episodes)
        ]
        return sum(loss for loss, _ in sums) / max(sum(weight for _, weight in sums), 1e-9)

    @torch.no_grad()
    def predict(self, episodes: Sequence[Episode]) -> Iterator[Floats]:
        """For each episode, its targets by items."""
        for chunk, batch, scores in self._batches(episodes):
            yield from (part.numpy() for part in scores[batch.goal_states].cpu().split([len(e.targets) for e in chunk]))

    @torch.no_grad()
    def export(self) -> dict[str, bytes]:
        head, items = self.head, self.items
        parts = [head.tower(items[rows]) for rows in items.rows.split(_MOST_NAMED)]
        vectors, weights = (torch.cat(part) for part in zip(*parts, strict=True))
        prior, matrix, centre = (part.cpu() for part in centred(self._prior(), weights, vectors, items.flags))
        links = self.links.strongest(lambda features: head.link_values(features.to(self.device)).cpu())
        example = (
            *(torch.zeros(self.encoder.size), vectors[[0, 0]].cpu(), items.flags[[0, 0]].cpu()),
            *(torch.zeros(self.settings.state), torch.zeros(2, head.key.out_features), torch.arange(3)),
        )
        varying = dict.fromkeys(("vectors", "flags", "past_keys", "speakers"), 0)
        return {
            WEIGHTS: Weights.pack(prior.numpy(), matrix.numpy(), links).dump(),
            STEP: to_onnx(
                Step(head, centre), dict(zip(STEP_INPUTS, example, strict=True)), STEP_OUTPUTS, varying, False
            ),
            ENCODER: self.encoder.export(),
            TOKENIZER: self.encoder.tokenizer.backend_tokenizer.to_str().encode(),
        }


def _item_loss(scores: Tensor, batch: Batch, rows: Tensor) -> Tensor:
    """Cross entropy among the items that have not come up."""
    seen = batch.seen_states, torch.searchsorted(rows, batch.seen_rows)
    log_p = scores.index_put(seen, scores.new_tensor(-1e4)).log_softmax(-1)
    return -(log_p[batch.goal_states, torch.searchsorted(rows, batch.goal_rows)] * batch.goal_weights).sum()
