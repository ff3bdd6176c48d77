"""A code location for someone else's Dagster: the metrics of the file that DQ_CONFIG names."""

from dagster import Definitions, definitions, in_process_executor

from dq_assets.core.garbage import collect_garbage_rarely


@definitions
def defs() -> Definitions:
    collect_garbage_rarely()
    from dq_assets.orchestration.definitions.building import build_metrics

    return Definitions.merge(build_metrics(), Definitions(executor=in_process_executor))
