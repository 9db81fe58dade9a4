"""Trains the reader's tagger from the sentence patterns."""
