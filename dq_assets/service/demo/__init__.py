"""A sample project: a small shop's warehouse with faults in it, and its dq.yaml."""

import os
import shutil
from pathlib import Path

from dq_assets.core.errors import DqError
from dq_assets.service.demo.shop import DATABASE, stock_warehouse

FOLDER = Path("dq-demo")


def prepare_demo(folder: Path, now: float) -> Path:
    """Create the demo, or extend its data to the present, and return its dq.yaml."""
    config, database = folder / "dq.yaml", folder / DATABASE
    if config.exists() and not database.exists():
        raise DqError(f"{folder} holds another project. Give the demo its own folder with --dir.")
    # These would mix the demo's metrics into the state of a real project.
    for name in ("DQ_HOME", "DQ_STORE_URL"):
        os.environ.pop(name, None)
    folder.mkdir(parents=True, exist_ok=True)
    stock_warehouse(database, now)
    if not config.exists():
        shutil.copyfile(Path(__file__).with_name("dq.yaml"), config)
    return config
