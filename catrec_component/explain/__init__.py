"""The reasons for an item, read from the terms of its score."""

from catrec_component.explain.reasons import explained, own_categories, reasons, shares

__all__ = ["explained", "own_categories", "reasons", "shares"]
