"""Train the judge of profiles on a folder of real tables, and write its weights."""

import argparse
import json
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.tables.examples import draw, findings
from benchmarks.tables.real_tables import tables_in
from dq_assets.detect.constants import ALERTS_PER_MONTH
from dq_assets.detect.profiles.evidence import WEIGHTS_FILE, Weights

STEPS, RATE = 300, 0.2
TERM_PENALTY, PRIOR_PENALTY = 3e-4, 5e-5
HEALTHY_WEIGHT = 2.0
UNVETTED = 0.004
"""The share of healthy days that are taken to hold a real fault."""
INVISIBLE = 0.02
"""The share of faults that are taken to leave no trace."""
OTHER_ALERTS = 0.08
"""What row counts and the other metrics of `dq init` add to a table's alerts in a month."""


def fit(found: pd.DataFrame) -> Weights:
    """Fit a logistic regression in which a day's odds are the sum of its findings' odds."""
    seen = found[found.prior != ""]
    terms = seen.filter(like="term ").rename(columns=lambda name: name.removeprefix("term "))
    priors, means = pd.get_dummies(seen.prior), terms.mean()
    inputs = np.column_stack([terms - means, priors, np.ones(len(seen))]).astype(np.float32)
    case = pd.factorize(seen.case)[0]
    is_fault = np.bincount(case, seen.kind != "") > 0
    weight = np.where(is_fault, 1, HEALTHY_WEIGHT) / len(is_fault)
    fitted, pace, spread = np.zeros((3, inputs.shape[1]), np.float32)
    fitted[-1] = -6
    penalty = np.repeat([TERM_PENALTY, PRIOR_PENALTY, 0], [len(means), priors.shape[1], 1])
    for step in range(1, STEPS + 1):  # Adam, slowing at the end
        odds = np.exp((inputs @ fitted).clip(-30, 30))
        total = np.bincount(case, odds)
        chance = total / (1 + total)
        missed = -(1 - INVISIBLE) / (INVISIBLE + (1 - INVISIBLE) * chance)
        slope = np.where(is_fault, missed, (1 - UNVETTED) / (1 - chance + UNVETTED))
        by_finding = (weight * slope / (1 + total) ** 2)[case] * odds
        gradient = by_finding.astype(np.float32) @ inputs + penalty * fitted
        pace += 0.1 * (gradient - pace)
        spread += 0.02 * (gradient**2 - spread)
        move = pace / (1 - 0.9**step) / (np.sqrt(spread / (1 - 0.98**step)) + 1e-8)
        fitted -= RATE * min(1, 3 * (1.02 - step / STEPS)) * move
    of_terms = pd.Series(fitted[: len(means)], means.index, float).round(2)
    of_priors = pd.Series(fitted[len(means) : -1] + fitted[-1] - means @ of_terms, priors.columns)
    weights = Weights(of_terms.to_dict(), of_priors.astype(float).round(2).to_dict(), 0)
    return weights._replace(threshold=threshold(strongest(found, weights)))


def strongest(found: pd.DataFrame, weights: Weights) -> pd.DataFrame:
    """Return each day with the `score` of its strongest slice, less any handicap."""
    score = found.prior.map(weights.priors).fillna(-99) - found.handicap
    score += sum(weight * found[f"term {name}"] for name, weight in weights.terms.items())
    odds = np.exp(score).groupby([found.case, found.slice]).sum().groupby("case").max()
    days = found.groupby("case")[["table", "start", "kind"]].first()
    return days.assign(score=np.log(odds)).sort_values(["table", "start"])


def threshold(days: pd.DataFrame) -> float:
    """Return the least score at which the healthy days keep to the budget."""
    scores = days.score[days.kind == ""].to_numpy()
    allowed = (ALERTS_PER_MONTH["medium"] - OTHER_ALERTS) * len(scores) / 30
    for least in np.sort(scores)[::-1]:
        if (np.diff((scores >= least).astype(int), prepend=0) == 1).sum() > allowed:
            break
    return round(float(least) + 0.01, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--without", nargs="+", default=(), help="tables to keep out of training")
    args = parser.parse_args()
    tables = [table for table in tables_in(args.folder) if table.name not in args.without]
    found = pd.concat([findings(draw(table)) for table in tables], ignore_index=True)
    weights = fit(found)
    WEIGHTS_FILE.write_text(json.dumps(weights._asdict(), indent=2) + "\n")
    faults = strongest(found, weights).query("kind != ''")
    print((faults.score > weights.threshold).groupby(faults.kind).mean().round(2).to_string())
    print(f"Trained on {len(faults):,} faults in {len(tables)} tables: {WEIGHTS_FILE}")


if __name__ == "__main__":
    main()
