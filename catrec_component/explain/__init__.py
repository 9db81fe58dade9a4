"""Step 5: the reasons, read from the terms of the score."""

from catrec_component.explain.reasons import Reason, reasons, shares

__all__ = ["Reason", "reasons", "shares"]
