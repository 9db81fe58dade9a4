"""The Rasa layer: it translates between the tracker and the core."""
