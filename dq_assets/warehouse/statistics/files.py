"""A table of CSV or Parquet files is as new as they are."""

from collections.abc import Sequence

from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.dialects.files import Files
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import Sessions
from dq_assets.warehouse.statistics import Found
from dq_assets.warehouse.statistics.file_times import settled_version


def read(sessions: Sessions, relations: Sequence[Relation]) -> Found:
    assert isinstance(sessions.dialect, Files)
    return {
        relation: Statistics(
            settled_version(files, sessions.opened_at),
            written_at=max(file.modified_ns for file in files) / 1e9,
            bytes=sum(file.size for file in files),
        )
        for relation in relations
        if (files := sessions.dialect.tables[relation.name].files)
    }
