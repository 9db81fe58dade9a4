"""The recipes. The defaults were chosen on ReDial's latest training dialogues."""

from dataclasses import dataclass

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


@dataclass(frozen=True)
class Indexing:
    """The search index's and the likeness's, with either method."""

    epochs: int = 4
    postings: int = 170  # the most that are kept, on average for each item
    word_doubt: float = 10  # after so many requests with a word, they count as much as its rarity
    words: int = 20000  # the commonest get a vector
    search_width: int = 128
    likeness_width: int = 64
    ease_penalty: float = 15  # against about 1 for an item's likeness to itself
    least_likes: int = 10  # an item with fewer gets no neighbours by taste, unless most have so few
    neighbours: int = 20  # by taste, for each item
    taste_weight: float = 0.6  # of those, against the items that the catalogue calls related
    list_weight: float = 2.0  # of an item's ties to all the others on one list


@dataclass(frozen=True)
class Settings:
    """The `evidence` method's."""

    encoder: str = DEFAULT_ENCODER
    seed: int = 0
    epochs: int = 4
    patience: int = 1  # epochs without a better validation loss before training stops
    validation: float = 0.1  # the share of the training dialogues that is kept for early stopping
    batch: int = 32  # dialogues
    requests: int = 32  # composed requests beside them
    least_steps: int = 300
    encoder_rate: float = 2e-4
    tuned: float = 0.5  # the share of the encoder's layers that is trained
    slim_from: int = 5000  # dialogues; fewer have too few messages to teach a slim copy of the default encoder
    rate: float = 1e-3
    decay: float = 0.05
    dropout: float = 0.35
    item_dropout: float = 0.2
    state: int = 256
    width: int = 128
    hidden: int = 256
    text: float = 6  # how strongly the tower reads an item's text, against its other facts
    likeness: float = 3  # and its likeness vector
    own: float = 0.1  # the weight of an item's own vector
    words: float = 0.3  # the weight of the vectors of its people and keywords
    later_weight: float = 0.5  # of the items that the system recommends later in the dialogue
    user_weight: float = 0.7  # of the items that the user names next
    request_weight: float = 0.3
    category_weight: float = 10.0
    lag: float = 0.1  # how stale, as a share of all dialogues, the trends of a training dialogue may be
    indexing: Indexing = Indexing()


PAPER = Settings(epochs=20, patience=5, validation=0.2, batch=64, encoder_rate=5e-5, rate=1e-3, decay=0.01)
