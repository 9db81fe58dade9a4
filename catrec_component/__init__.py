"""Recommends from a conversation and says why."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from catrec_component.conversation import Turn
    from catrec_component.errors import CatRecError
    from catrec_component.recommender import Recommender
    from catrec_component.result import Result

__all__ = ["CatRecError", "Recommender", "Result", "Turn"]
_MODULES = {"CatRecError": "errors", "Recommender": "recommender", "Result": "result", "Turn": "conversation"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `catrec --help` does not wait for numpy and onnxruntime."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
