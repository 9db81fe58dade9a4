"""Recommends from a conversation and says why."""
