"""The code location of plain `dagster dev` in a checkout: the demo, made on first load."""

import time

from dagster import Definitions, definitions

from dq_assets.orchestration.definitions.own import build_location
from dq_assets.service.demo import FOLDER, prepare_demo


@definitions
def defs() -> Definitions:
    return build_location(prepare_demo(FOLDER, time.time()))
