"""Ridge regression: how an item that training never saw gets what the others have."""

import numpy as np

from catrec_component.types import Floats


def fitted(features: Floats, values: Floats, penalty: float) -> Floats:
    """The matrix that takes centred `features` nearest to centred `values`."""
    centred = (features - features.mean(axis=0)).astype(np.float64)
    gram = centred.T @ centred + penalty * np.eye(features.shape[1])
    return np.linalg.solve(gram, centred.T @ (values - values.mean(axis=0))).astype(np.float32)


def predict(known: Floats, values: Floats, unknown: Floats, penalty: float) -> Floats:
    """Fit `values` to the features `known`, and apply the fit to the features `unknown`."""
    return ((unknown - known.mean(axis=0)) @ fitted(known, values, penalty) + values.mean(axis=0)).astype(np.float32)
