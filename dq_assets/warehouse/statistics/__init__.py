"""Tables' statistics. An engine that can be trusted with some has a module here, with a `read`."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from dq_assets.core.errors import DqError
from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.sessions import Sessions

if TYPE_CHECKING:
    from dq_assets.warehouse.relations import Relation

Found = dict["Relation", Statistics]


def read_statistics(sessions: Sessions, relations: Sequence["Relation"]) -> Found:
    """A catalog that refuses says nothing, and the tables are read as if it had no statistics."""
    found, module = dict.fromkeys(relations, Statistics()), f"{__name__}.{sessions.dialect.name}"
    try:
        return (
            found | import_module(module).read(sessions, relations) if find_spec(module) else found
        )
    except DqError:
        return found
