"""`dq import`: other tools' checks as metrics. Start at `merging.py`."""
