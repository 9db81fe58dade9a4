"""Scores the items. Each score is a sum of readable terms."""
