"""Ridge regression: how an item that training never saw gets what the others have."""

import numpy as np

from catrec_component.types import Floats


def predict(known: Floats, values: Floats, unknown: Floats, penalty: float) -> Floats:
    """Fit `values` to the features `known`, and apply the fit to the features `unknown`."""
    centre, mean = known.mean(axis=0), values.mean(axis=0)
    features = (known - centre).astype(np.float64)
    fit = np.linalg.solve(features.T @ features + penalty * np.eye(known.shape[1]), features.T @ (values - mean))
    return ((unknown - centre) @ fit + mean).astype(np.float32)
