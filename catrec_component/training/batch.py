"""Episodes as tensors. An episode is one pass for all its targets."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from catrec_component.evaluation.episodes import Episode
from catrec_component.rank.evidence_method import START, SYSTEM, USER, is_read, message_of
from catrec_component.training.encoder import padded
from catrec_component.training.links import Links, named_together
from catrec_component.training.settings import Settings


@dataclass(frozen=True)
class Goal:
    """An item to predict after some turns, with its weight in the item loss and in the category loss."""

    after: int
    row: int
    weight: float
    category_weight: float = 0.0


@dataclass(frozen=True)
class Batch:
    """Turn 0 of each episode is its start. A state is an episode and a turn after which something is predicted."""

    texts: list[str]
    messages: Tensor  # episodes by turns: 1 + the place in `texts`, or 0
    speakers: Tensor
    mentions: Tensor  # episodes by mentions: rows
    mention_turns: Tensor  # -1 pads
    link_mentions: Tensor  # places in the flattened `mentions`
    link_rows: Tensor
    link_features: Tensor
    state_episodes: Tensor
    state_turns: Tensor
    seen_states: Tensor  # with `seen_rows`: the items that have come up by each state
    seen_rows: Tensor
    goal_states: Tensor
    goal_rows: Tensor
    goal_weights: Tensor
    category_weights: Tensor


def target_goals(episode: Episode, weight: float = 1.0) -> Iterator[Goal]:
    """The episode's own targets. One that had come up before has no weight: the bot never offers those."""
    for target in episode.targets:
        share = weight * target.weight * target.new
        yield Goal(target.after, target.row, share, share)


def training_goals(episode: Episode, settings: Settings) -> Iterator[Goal]:
    """The targets, and at lower weights the user's next items and the system's later ones."""
    yield from target_goals(episode)
    for after, turn in enumerate(episode.utterances):
        if after and turn.speaker == "user" and turn.liked:
            yield from (Goal(after, row, settings.user_weight) for row in set(turn.liked) - episode.rows(after))
    new = [target for target in episode.targets if target.new]
    for after in sorted({target.after for target in new}):
        later = [target for target in new if target.after > after]
        yield from (Goal(after, one.row, settings.later_weight * one.weight / len(later) ** 0.5) for one in later)


def make_batch(
    wanted: Sequence[tuple[Episode, Iterable[Goal]]], links: Links, device: torch.device, counted: int = 0
) -> Batch:
    """The first `counted` episodes are among those that `links` was counted from."""
    texts: dict[str, int] = {}
    states: dict[tuple[int, int], int] = {}
    messages, speakers, mentions, mention_turns = [], [], [], []
    seen: list[tuple[int, int]] = []
    goals: list[tuple[int, int, float, float]] = []
    for number, (episode, its_goals) in enumerate(wanted):
        its_goals = list(its_goals)
        turns = list(filter(is_read, episode.utterances[: max((goal.after for goal in its_goals), default=0)]))
        said = [texts.setdefault(message_of(turn), len(texts) + 1) if turn.speaker == "user" else 0 for turn in turns]
        messages.append([0, *said])
        speakers.append([START, *(USER if turn.speaker == "user" else SYSTEM for turn in turns)])
        mentions.append([row for turn in turns for row in turn.items])
        mention_turns.append([place for place, turn in enumerate(turns, 1) for _ in turn.items])
        for goal in its_goals:
            state = number, sum(map(is_read, episode.utterances[: goal.after]))
            if state not in states:
                seen += [(len(states), row) for row in episode.rows(goal.after)]
                states[state] = len(states)
            goals.append((states[state], goal.row, goal.weight, goal.category_weight))

    rows, turn_of = padded(mentions), padded(mention_turns, -1)
    real = (turn_of >= 0).flatten().nonzero()[:, 0]
    owners, entries = links.of(rows.flatten()[real])

    def code(episode: Any, first: Any, second: Any) -> Any:
        return (episode * links.items + first) * links.items + second

    added = [code(n, *pair) for n, (episode, _) in enumerate(wanted[:counted]) for pair in named_together(episode)]
    found = code(real[owners] // rows.shape[1], links.first[entries], links.second[entries])
    own = torch.isin(found, torch.tensor(added, dtype=torch.long))
    tensors = (
        *(padded(messages), padded(speakers), rows, turn_of),
        *(real[owners], links.second[entries], links.features(entries, own)),
        *_columns(list(states), torch.long),
        *_columns(seen, torch.long),
        *_columns([goal[:2] for goal in goals], torch.long),
        *_columns([goal[2:] for goal in goals], torch.float),
    )
    return Batch(list(texts), *(tensor.to(device) for tensor in tensors))


def _columns(pairs: Sequence[tuple[float, float]], dtype: torch.dtype) -> Tensor:
    return torch.tensor(pairs, dtype=dtype).reshape(-1, 2).T.contiguous()
