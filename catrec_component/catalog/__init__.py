"""The item table and its facts, the indexes of its names, the files that users bring, and the model folder."""
