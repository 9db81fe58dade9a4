"""Titles as people type them, and whether each is liked, disliked or merely seen."""

from catrec_component.read.titles.finder import TitleFinder, TitleMention
from catrec_component.read.titles.stance import Stance

__all__ = ["Stance", "TitleFinder", "TitleMention"]
