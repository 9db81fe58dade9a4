"""Titles as people type them."""

from catrec_component.read.titles.finder import TitleFinder, TitleMention

__all__ = ["TitleFinder", "TitleMention"]
