"""A dialogue in training must not see the counts that it adds itself, or the model would learn to trust them."""

import numpy as np
import pytest
import torch

from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.evaluation.episodes import Episode, Target
from catrec_component.rank.likeness import Likeness
from catrec_component.training.batch import make_batch, target_goals
from catrec_component.training.links import Links
from catrec_component.training.trends import STEPS, Trends
from catrec_component.types import Utterance

CATALOG = Catalog.of(Item(name, name) for name in ("Ash", "Beech", "Cedar"))
NONE = np.zeros(0, int)
ALL_ALIKE = Likeness(np.ones((3, 1), np.int8), np.ones(1, np.float32), NONE, np.zeros(4, int), NONE, NONE, NONE, NONE)


def dialogue(liked, offered):
    turns = Utterance("user", "it", (liked,), (liked,)), Utterance("system", "", (offered,))
    return Episode(turns, (Target(1, offered, new=True),))


def link_to_target(episodes, counted):
    """The features of the link that the first dialogue has for its own target."""
    links, first = Links(CATALOG, episodes, ALL_ALIKE), episodes[0]
    batch = make_batch([(first, target_goals(first))], links, torch.device("cpu"), counted)
    return batch.link_features[batch.link_rows == first.targets[0].row][0]


def test_a_dialogue_does_not_see_the_link_that_it_made():
    alone = [dialogue(0, 1), dialogue(0, 2)]
    assert link_to_target(alone, counted=0)[:3].min() > 0
    assert not link_to_target(alone, counted=1).any()


def test_it_does_see_the_links_that_others_made():
    assert link_to_target([dialogue(0, 1)] * 3, counted=1)[0] == pytest.approx(np.log1p(2) / 2)


def test_a_dialogue_sees_only_the_counts_from_before_its_time():
    episodes = [dialogue(0, 1)] * 70 + [dialogue(0, 2)] * 30
    trends, cedar = Trends(episodes, torch.arange(1, 4)), torch.tensor([2])
    first_named = 70 * STEPS // len(episodes)
    then, next_step, end = trends.at(torch.tensor([first_named, first_named + 1, STEPS]), cedar)[:, 0]
    assert not then.any()
    assert next_step.any()
    assert end[0] == pytest.approx(np.log1p(30))
