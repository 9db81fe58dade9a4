"""Training and export. The only package that imports torch."""

import os

os.environ.setdefault("USE_TF", "0")  # or transformers loads the TensorFlow that comes with Rasa
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
