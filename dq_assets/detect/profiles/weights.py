"""The trained model, which turns evidence into log odds. `make train-profiles` fits it."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dq_assets.detect.model import Floats

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    """A logistic regression, plus one layer of rectified units that correct it."""

    inputs: Mapping[str, Floats]
    """Each term's or prior's weight in the regression, and then in each unit."""
    outputs: Floats
    """The weight of each unit."""
    threshold: float
    """The log odds at which healthy tables of a usual width alert as `medium` allows."""

    def scores(self, priors: Sequence[str], terms: Mapping[str, Floats]) -> Floats:
        """A prior that training never met is taken for the usual one."""
        sums = np.column_stack([*terms.values()]) @ np.array([self.inputs[t] for t in terms])
        biases = [self.inputs.get(prior, self.inputs["any"]) for prior in priors]
        sums += np.reshape(biases, sums.shape)
        return np.asarray(sums[:, 0] + np.maximum(sums[:, 1:], 0) @ self.outputs)

    def text(self) -> str:
        arrays = {**self.inputs, "outputs": self.outputs, "threshold": np.array(self.threshold)}
        lines = (f'"{name}": {each.round(3).tolist()}' for name, each in arrays.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


@cache
def trained() -> Weights:
    arrays = {name: np.array(each) for name, each in json.loads(WEIGHTS_FILE.read_text()).items()}
    outputs, threshold = arrays.pop("outputs"), float(arrays.pop("threshold"))
    return Weights(arrays, outputs, threshold)
