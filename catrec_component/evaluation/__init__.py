"""Measurements of a served model."""
