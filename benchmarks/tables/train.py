"""Train the judge of profiles on folders of real tables, and write its weights."""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.tables.examples import draw, findings
from benchmarks.tables.fitting import fit, terms_of
from benchmarks.tables.real_tables import tables_in
from dq_assets.detect import constants as c
from dq_assets.detect.profiles.weights import WEIGHTS_FILE, Weights

FOLDS, SPLITS = 5, 3
"""Which tables are left out together moves the result, so they are dealt several times."""
OTHER_ALERTS = 0.06
"""About what row counts and the other metrics of `dq init` add to a table's alerts in a month."""
NOT_WEIGHED = ("yesterday_loaded_again", "column_stale", "column_shuffled")
"""Kinds that leave no evidence to weigh. A rule finds the first two."""


def train(found: pd.DataFrame) -> tuple[Weights, pd.DataFrame]:
    """Also return the days, each scored by a model that lacked its table.

    Those set the threshold, since a model is quieter on the tables that it was fitted on.
    """
    found = found[~found.kind.isin(NOT_WEIGHED)]
    vetted, parts = found.is_healthy | (found.kind != ""), []
    numbers, tables = pd.factorize(found.table)
    for split in range(SPLITS):
        fold = np.random.default_rng(split).permutation(len(tables))[numbers] % FOLDS
        for each in set(fold):
            parts.append(strongest(found[fold == each], fit(found[vetted & (fold != each)])))
    days = pd.concat(parts)
    return fit(found[vetted])._replace(threshold=threshold(days)), days


def strongest(found: pd.DataFrame, weights: Weights) -> pd.DataFrame:
    """Return each day with the `score` of its strongest slice, as the judge would take it."""
    terms = {str(name): term.to_numpy() for name, term in terms_of(found).items()}
    score = weights.scores(found.prior.tolist(), terms) - found.handicap
    odds = pd.DataFrame({"score": np.exp(score.where(found.prior != "", -99))})
    odds["flaws"] = odds.score.where(terms["flaw"] > 0, np.exp(-99))
    days = found.groupby("case")[["table", "start", "kind", "is_healthy"]].first()
    days = days.join(np.log(odds.groupby([found.case, found.slice]).sum().groupby("case").max()))
    clean = days[days.kind == ""].sort_values("start").set_index(["table", "start"]).score
    usual = clean.groupby("table").transform(
        lambda scores: scores.shift().rolling(c.REFERENCE, 1).quantile(c.RESTLESS_QUANTILE, "lower")
    )
    days = days.join(usual.rename("usual"), on=["table", "start"]).sort_values(["table", "start"])
    return days.assign(
        score=days.flaws.where(days.score < days.usual + c.RESTLESS_MARGIN, days.score)
    )


def threshold(days: pd.DataFrame) -> float:
    """Return the least score at which the healthy days keep to the budget."""
    clean = days[days.kind == ""]
    scores, is_healthy = clean.score.to_numpy(), clean.is_healthy.to_numpy()
    allowed = (c.ALERTS_PER_MONTH["medium"] - OTHER_ALERTS) * is_healthy.sum() / 30
    for least in np.sort(scores)[::-1]:
        if (np.diff((scores >= least).astype(int), prepend=0) == 1)[is_healthy].sum() > allowed:
            break
    return round(float(least) + 0.01, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    tables = [table for folder in parser.parse_args().folders for table in tables_in(folder)]
    if len(tables) < 2:
        raise SystemExit("Training takes at least two tables, since each is left out in turn.")
    weights, days = train(pd.concat([findings(draw(t)) for t in tables], ignore_index=True))
    WEIGHTS_FILE.write_text(weights.text())
    faults = days[days.kind != ""]
    caught = faults.score > weights.threshold
    print(caught.groupby(faults.kind).mean().round(2).to_string())
    print(f"Recall on tables left out: {caught.mean():.3f}")
    print(f"Trained on {len(faults):,} faults in {len(tables)} tables: {WEIGHTS_FILE}")


if __name__ == "__main__":
    main()
