"""Rasa's channels, with the fixtures that talk through each."""
