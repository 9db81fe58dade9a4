"""The recipes. The defaults were chosen on ReDial's latest training dialogues."""

from dataclasses import dataclass

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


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
    rate: float = 1e-3
    decay: float = 0.05
    dropout: float = 0.35
    item_dropout: float = 0.2
    state: int = 256
    width: int = 128
    hidden: int = 256
    text: float = 6  # how strongly the tower reads an item's text, against its other facts
    own: float = 0.1  # the weight of an item's own vector
    words: float = 0.3  # the weight of the vectors of its people and keywords
    later_weight: float = 0.5  # of the items that the system recommends later in the dialogue
    user_weight: float = 0.7  # of the items that the user names next
    request_weight: float = 0.3
    category_weight: float = 10.0
    lag: float = 0.1  # how stale, as a share of all dialogues, the trends of a training dialogue may be


PAPER = Settings(epochs=20, patience=5, validation=0.2, batch=64, encoder_rate=5e-5, rate=1e-3, decay=0.01)
