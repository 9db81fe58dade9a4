"""Fitting the small network and the word counts with which titles are found in messages."""
