"""Dagster's private names, by what rests on them, so that one that moves breaks only that part."""

import dagster

DAGSTER_VERSION = dagster.__version__
