"""The code location of `dq serve`: the definitions of the file that DQ_CONFIG names."""

from dagster import Definitions, definitions

from dq_assets.core.garbage import collect_garbage_rarely


@definitions
def defs() -> Definitions:
    collect_garbage_rarely()
    from dq_assets.orchestration.definitions.own import build_location

    return build_location()
