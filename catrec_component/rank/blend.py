"""Every constant that serving adds to what was trained. A model keeps its own copy, in `blend.json`."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from enum import auto

from catrec_component.types import Name

BLEND = "blend.json"


class Signal(Name):
    """The kinds of term that have a weight of their own."""

    # What the dialogues trained.
    POPULARITY = auto()  # how often the dialogues recommend the item
    CATEGORY = auto()  # the paper's equation 4
    MESSAGE = auto()
    MENTION = auto()
    LINK = auto()
    # The bot's prior.
    FAME = auto()
    NOT_A_HIT = auto()  # it takes back some of the fame of the best-known items
    QUALITY = auto()
    RECENCY = auto()
    FIRST_OF_SERIES = auto()  # it lowers the later ones
    RECOMMENDED = auto()  # how many other items name it as related
    SUGGESTED = auto()  # how often it answered a request
    # The match with a description.
    WORDS = auto()
    MEANING = auto()
    THEME = auto()
    # Likeness to the items that came up.
    LIKED = auto()
    RELATED = auto()
    SAME_ERA = auto()
    SAME_YEAR = auto()  # as a recent item that came up: people who talk of new releases want more of them
    OTHER_SERIES = auto()  # it lowers the liked item's own sequels
    MENTIONED = auto()
    PASSED = auto()
    DISLIKED = auto()
    # Wishes.
    TOPIC = auto()
    WISH = auto()
    TYPICAL = auto()  # likeness to the other items that meet a wish
    STEP = auto()  # "more" or "less" of something


class Situation(Name):
    """What a request gives the ranker to go on. A request is a mixture of these."""

    BROWSING = auto()  # categories and facts at most
    CHATTING = auto()  # talk of items that the training dialogues often name, or with another recommender
    COMPARING = auto()  # other items, or items with a description
    DESCRIBING = auto()  # a short description, and no item
    DETAILING = auto()  # a long description, and no item
    RECALLING = auto()  # a long description of one item that the user is trying to name


@dataclass(frozen=True)
class Cues:
    """What decides the situation."""

    has_items: bool
    familiar: float  # how well the training dialogues know those items, from 0 to 1
    strength: float  # of the description, from 0 to 1
    words: int  # its telling ones
    recalling: bool
    overheard: bool  # the other side of the dialogue is not this bot, as in the training dialogues


_S = Signal
# A weight for each situation, in their order. `python -m benchmarks.tune` fits them.
_WEIGHTS: dict[str, tuple[float, ...]] = {
    _S.POPULARITY: (0.1, 0.2, 0.0, 0.0, 0.0, 0.0),
    _S.CATEGORY: (0.92, 0.53, 0.4, 0.48, 0.75, 0.4),
    _S.MESSAGE: (0.48, 0.49, 0.2, 0.62, 0.2, 0.42),
    _S.MENTION: (0.5, 0.81, 0.0, 0.14, 0.1, 0.08),
    _S.LINK: (0.5, 0.33, 0.0, 0.38, 0.1, 0.0),
    _S.FAME: (1.49, 1.14, 0.62, 0.88, 0.8, 0.0),
    _S.NOT_A_HIT: (0.71, 0.0, 1.01, 0.03, 0.79, 1.17),
    _S.QUALITY: (0.6, 0.0, 0.56, 0.67, 0.6, 0.0),
    _S.RECENCY: (1.0, 0.89, 0.0, 0.0, 0.12, 0.0),
    _S.FIRST_OF_SERIES: (1.0, 0.56, 0.3, 1.02, 0.3, 0.85),
    _S.RECOMMENDED: (0.52, 0.0, 0.0, 0.44, 0.3, 0.0),
    _S.SUGGESTED: (0.0, 0.0, 0.64, 0.0, 0.3, 0.02),
    _S.WORDS: (2.0, 0.53, 1.5, 7.28, 4.81, 8.9),
    _S.MEANING: (1.44, 0.33, 2.5, 5.93, 5.88, 8.9),
    _S.THEME: (0.22, 0.0, 0.0, 2.41, 2.0, 2.47),
    _S.LIKED: (0.0, 1.07, 6.5, 1.53, 2.0, 1.27),
    _S.RELATED: (1.2, 1.2, 1.2, 1.2, 1.2, 1.2),
    _S.SAME_ERA: (0.0, 0.0, 0.24, 0.15, 0.0, 0.25),
    _S.SAME_YEAR: (0.0, 1.98, 0.51, 0.29, 0.0, 0.0),
    _S.OTHER_SERIES: (1.0, 1.0, 1.0, 1.0, 1.0, 1.0),
    _S.MENTIONED: (0.0, 1.36, 2.14, 0.23, 0.0, 0.63),
    _S.PASSED: (0.5, 0.5, 0.5, 0.38, 0.0, 0.0),
    _S.DISLIKED: (0.7, 0.7, 0.7, 0.7, 1.08, 0.7),
    _S.TOPIC: (1.55, 1.0, 1.5, 1.0, 1.0, 0.0),
    _S.WISH: (1.5, 0.77, 0.8, 0.8, 0.7, 1.07),
    _S.TYPICAL: (1.74, 1.58, 0.0, 0.69, 1.0, 0.41),
    _S.STEP: (2.5, 2.5, 2.5, 2.5, 2.5, 2.5),
}
TRAINED = (_S.POPULARITY, _S.CATEGORY, _S.MESSAGE, _S.MENTION, _S.LINK)


@dataclass(frozen=True)
class Blend:
    weights: Mapping[str, tuple[float, ...]] = field(default_factory=_WEIGHTS.copy)
    familiar_mentions: float = 20  # an item that so many dialogues name counts as half familiar
    familiar_share: float = 0.35  # the most of a request to this bot that counts as chatting
    faint_description: float = 0.5  # a description with this much word weight counts for about 70%
    short_words: int = 8  # a description is short up to so many telling words
    long_words: int = 18  # and long from so many
    most_words: int = 64  # only the most telling are looked up
    post_words: int = 25  # in a message of so many words, those outside the description count too
    post_share: float = 0.5  # for this much
    fading: float = 0.8  # what a description keeps of its weight with each later one
    most_items: int = 40  # only the latest items that came up give terms of likeness
    era_years: float = 10  # how far the era of a liked item reaches
    recent_years: float = 20  # the advantage of being new fades over about so many
    voting_years: float = 6  # an item takes so long to get two thirds of its votes
    hit_fame: float = 1.3  # in standard deviations of the log of the votes
    estimate_share: float = 0.5  # what a wish counts for where only a hidden fact meets it
    sorted_among: int = 15  # "the best film like Alien" sorts so many of those that are most alike
    sorted_strength: float = 0.6  # a description of this strength limits a sort
    sorted_share: float = 0.4  # to the items that match its words this well, against the best
    shortlist: int = 65536  # where these are a small share of the catalogue, only so many items get the vector terms

    @classmethod
    def load(cls, content: bytes) -> "Blend":
        return cls(**json.loads(content))

    def dump(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode()

    def without_votes(self) -> "Blend":
        """Where a catalogue has no votes to make a prior from, what its dialogues trained counts in full."""
        searching = Situation.DESCRIBING, Situation.DETAILING, Situation.RECALLING
        weights: dict[str, tuple[float, ...]] = {
            name: tuple(
                weight if one in searching else 1.0 for one, weight in zip(Situation, self.weights[name], strict=True)
            )
            for name in TRAINED
        }
        return replace(self, weights={**self.weights, **weights})

    def as_trained(self) -> "Blend":
        """For a model of format 1, which has no other terms to share the work with."""
        prior = (_S.FAME, _S.NOT_A_HIT, _S.QUALITY, _S.RECENCY, _S.FIRST_OF_SERIES)
        fixed = dict.fromkeys(TRAINED, 1.0) | dict.fromkeys(prior, 0.0) | {_S.TOPIC: 8.0}
        return replace(self, weights={**self.weights, **{name: (x,) * len(Situation) for name, x in fixed.items()}})

    def shares(self, cues: Cues) -> list[float]:
        """How much of each situation a request is."""
        long = min(1, max(0, (cues.words - self.short_words) / (self.long_words - self.short_words)))
        described = 1 if cues.recalling and cues.words and not cues.overheard else cues.strength**2
        shares = dict.fromkeys(Situation, 0.0)
        searching = described
        if cues.has_items:  # they lead, unless the user is trying to name another
            searching = 0 if cues.overheard or not cues.recalling else max(long, cues.strength**2 / 2)
            chatting = 1 if cues.overheard else self.familiar_share * cues.familiar * (1 - cues.strength**2)
            shares[Situation.CHATTING] = (1 - searching) * chatting
            shares[Situation.COMPARING] = (1 - searching) * (1 - chatting)
        else:
            shares[Situation.CHATTING if cues.overheard else Situation.BROWSING] = 1 - searching
        shares[Situation.DESCRIBING] = searching * (1 - long)
        shares[Situation.RECALLING if cues.recalling else Situation.DETAILING] = searching * long
        return list(shares.values())
