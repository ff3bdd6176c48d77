"""Fitting the model of profiles. A day's odds of a fault are the sum of its findings' odds."""

import numpy as np
import pandas as pd

from dq_assets.detect.model import Floats
from dq_assets.detect.profiles.weights import Weights

NETWORKS, UNITS = 4, 12
"""Their log odds are averaged, which makes one wider network."""
STEPS, RATE = 200, 0.05
PENALTY, UNIT_PENALTY = 3e-5, 1e-3
HEALTHY_WEIGHT = 3.0
UNVETTED = 0.004
"""The share of healthy days that are taken to hold a real fault."""
INVISIBLE = 0.15
"""The share of faults that are taken to leave no trace."""


def terms_of(found: pd.DataFrame) -> pd.DataFrame:
    return found.filter(like="term ").rename(columns=lambda name: name.removeprefix("term "))


def fit(found: pd.DataFrame) -> Weights:
    """Return weights without a threshold."""
    seen = found[found.prior != ""]
    terms, priors = terms_of(seen), pd.get_dummies(seen.prior)
    means, scales = terms.mean().to_numpy(), terms.std().to_numpy()
    inputs = np.column_stack([(terms - means) / scales, priors, np.ones(len(seen))])
    inputs = inputs.astype(np.float32)
    # A fault is credited to one finding, or the units would learn from its chance companions.
    plain = pd.Series(inputs @ _network(inputs, seen, 0, 0)[0][:, 0], seen.index)
    kept = (seen.kind == "") | (plain == plain.groupby(seen.case).transform("max"))
    fits = [_network(inputs[kept], seen[kept], UNITS, seed) for seed in range(NETWORKS)]
    linear = np.mean([first[:, 0] for first, _ in fits], 0)
    first = np.column_stack([linear, *(first[:, 1:] for first, _ in fits)]).astype(float)
    outputs = np.concatenate([each for _, each in fits]).astype(float) / NETWORKS
    is_used = abs(outputs) > 1e-3
    first = first[:, [True, *is_used]]
    of_terms = first[: len(means)] / scales[:, None]
    bias = first[-1] - means @ of_terms
    rows = [*of_terms, *(first[len(means) : -1] + bias), bias]
    return Weights(dict(zip([*terms, *priors, "any"], rows, strict=True)), outputs[is_used], 0)


def _network(inputs: Floats, seen: pd.DataFrame, width: int, seed: int) -> tuple[Floats, Floats]:
    case = pd.factorize(seen.case)[0]
    is_fault = np.bincount(case, seen.kind != "") > 0
    first = np.random.default_rng(seed).normal(0, 0.15, (inputs.shape[1], 1 + width))
    first[:, 0], first[-1] = 0, [-4] + [0] * width
    penalty = np.full(first.shape, UNIT_PENALTY)
    penalty[:, 0], penalty[-1] = PENALTY, 0
    first, outputs = first.astype(inputs.dtype), np.resize([0.2, -0.2, -0.2], width).astype("f")
    weight = np.where(is_fault, 1, HEALTHY_WEIGHT) / len(is_fault)
    moments = [(each, 0 * each, 0 * each) for each in (first, outputs)]
    for step in range(1, STEPS + 1):  # Adam, slowing at the end
        sums = inputs @ first
        odds = np.exp((sums[:, 0] + np.maximum(sums[:, 1:], 0) @ outputs).clip(-30, 30))
        total = np.bincount(case, odds)
        chance = total / (1 + total)
        missed = -(1 - INVISIBLE) / (INVISIBLE + (1 - INVISIBLE) * chance)
        by_case = np.where(is_fault, missed, (1 - UNVETTED) / (1 - chance + UNVETTED))
        slope = ((weight * by_case / (1 + total) ** 2)[case] * odds).astype(inputs.dtype)
        felt = np.flatnonzero(abs(slope) > 2e-8)  # Most findings are too weak to matter.
        slope, units = slope[felt], np.maximum(sums[felt, 1:], 0)
        by_sum = np.column_stack([slope, slope[:, None] * (units > 0) * outputs])
        gradients = (
            inputs[felt].T @ by_sum + penalty * first,
            slope @ units + UNIT_PENALTY * outputs,
        )
        for (fitted, pace, spread), gradient in zip(moments, gradients, strict=True):
            pace += 0.1 * (gradient - pace)
            spread += 0.02 * (gradient**2 - spread)
            move = pace / (1 - 0.9**step) / (np.sqrt(spread / (1 - 0.98**step)) + 1e-8)
            fitted -= RATE * min(1, 2 * (1.02 - step / STEPS)) * move
    return first, outputs
