"""`dq init`: a first configuration for a source."""

import glob
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from dq_assets.config.files import config_place
from dq_assets.config.nodes import Node
from dq_assets.config.reader import read_unsaved
from dq_assets.config.sources import read_source
from dq_assets.config.values import TIMEZONE
from dq_assets.config.writing import Block, render, save
from dq_assets.core.columns import ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.project import Project
from dq_assets.core.relations import plain_name
from dq_assets.core.text import plural
from dq_assets.core.windows import DAY
from dq_assets.service.setup.dbt_relations import DbtRelations
from dq_assets.service.setup.locations import Location, locate, locate_dbt
from dq_assets.service.setup.proposals.tables import Proposal, rule_blocks, table_block, table_key
from dq_assets.service.setup.seen import Seen, save_seen
from dq_assets.service.setup.surveys import Survey, TableFilter, hurried, survey
from dq_assets.service.viewing.costs import TableCost, ranked_costs
from dq_assets.warehouse.relations import Relation

MOST_WRITTEN_TABLES = 25

_HEADER = (
    "What dq-assets monitors. Thresholds are learned from each metric's history.\n"
    "Edit freely: `dq validate` checks this file, and `dq discover` adds what is new."
)


@dataclass(frozen=True)
class Initialized:
    project: Project
    proposals: Sequence[Proposal]
    notes: Sequence[str]
    variable: str | None
    """The environment variable that the user has yet to set to the URL."""
    costs: Sequence[TableCost]


def initialize(
    given: str | None,
    config: str | None,
    now: float,
    *,
    chosen: TableFilter,
    timezone: str = "UTC",
    csv: Mapping[str, Any] | None = None,
    force: bool = False,
    dbt: str | None = None,
) -> Initialized:
    """`given` is a URL, `dbt` a dbt project, and at least one is needed."""
    path = config_place(config)
    if os.path.lexists(path) and not force:
        raise DqError(f"{path} exists. `dq discover` adds to it, and --force replaces it.")
    places = [locate(given, path.parent)] if given else []
    places += [locate_dbt(dbt, path)] if dbt else []
    location, csv = places[0], dict(csv or {})
    if csv and location.key != "files":
        raise DqError("--csv is for a source of files.")
    # A bad option is reported as the command line's, since no file holds it yet.
    read_source(Node.of({"files": "*", "csv": csv}, "source", "--csv"), path.parent)
    timezone = TIMEZONE.read(Node.of(timezone, "--timezone"))
    unset = None if os.environ.get(location.variable or "") else location.variable
    with _exported(unset, given or ""):
        bare = read_unsaved(path, {path: _file(places, csv, timezone, {})})
        # No file holds the URL yet, so an error in it has no line.
        unplaced = {location.name: replace(bare.project.sources[location.name], place="")}
        with survey(replace(bare.project, sources=unplaced), location.name, now) as found:
            built = DbtRelations(bare.dbt[location.name], found.catalog) if dbt else None
            relations = list(filter(chosen.takes, built.of(found) if built else found.relations))
            proposals = found.propose(relations)
            _require_tables(found, proposals, is_files=location.key == "files")
            relations = [r for r in relations if r.written not in found.unreadable]
        csv = _pins(found, proposals) | csv
        if built:
            proposals = list(map(built.named, proposals))
            body = built.body(proposals, len(proposals) > MOST_WRITTEN_TABLES, chosen)
        else:
            body = _body(found, relations, proposals, chosen)
        content = _file(places, csv, timezone, body)
        project = read_unsaved(path, {path: content}).resolve({location.name: found.catalog})
        costs = _costs(project, proposals, now)
    seen = Seen(chosen)
    seen.note_offered([relation.written for relation in relations])
    save(path, content)
    save_seen(path, {location.name: seen})
    notes = [*(built.notes() if built else ()), *found.left_out()]
    notes += [f"{proposal.name}: {note}" for proposal in proposals for note in proposal.notes]
    tables = found.csv_tables()
    notes += [note for r in relations if r.name in tables for note in tables[r.name].notes]
    notes += [f"{cost.table}: {cost.advice}" for cost in costs if cost.advice]
    return Initialized(project, proposals, list(map(project.redact, notes)), unset, costs)


def _costs(project: Project, proposals: Sequence[Proposal], now: float) -> list[TableCost]:
    rates = {
        table_key(each): each.pace.rows * DAY / each.pace.interval.seconds
        for each in proposals
        if each.pace
    }
    with hurried(project, next(iter(project.sources))) as warehouses:
        return ranked_costs(warehouses, project.select(), now, rates)


@contextmanager
def _exported(variable: str | None, value: str) -> Iterator[None]:
    if variable:
        os.environ[variable] = value
    try:
        yield
    finally:
        if variable:
            del os.environ[variable]


def _require_tables(found: Survey, proposals: Sequence[Proposal], is_files: bool) -> None:
    # A file can be mended or explained at once; a missing grant is someone else's to give.
    if found.unreadable and (is_files or not proposals):
        causes = "\n".join(dict.fromkeys(sorted(found.unreadable.values())[:10]))
        hint = "\nGive csv options as --csv NAME=VALUE." if "csv option" in causes else ""
        raise DqError(causes + hint)
    if not found.relations:
        raise DqError("The source has no tables that can be read.")
    if not proposals:
        names = ", ".join(f"{r.schema}.{r.name}" for r in found.relations[:5])
        count = plural(len(found.relations), "table")
        raise DqError(f"No table matches --schema and --tables. The source has {count}: {names}.")


def _file(
    places: list[Location], csv: dict[str, Any], timezone: str, body: dict[str, Any]
) -> bytes:
    source: dict[str, Any] = {place.key: place.written for place in places}
    if csv:
        source["csv"] = Block(csv, "A file that stops fitting these fails, and is not misread.")
    zone = "Days start at midnight in this zone. A time that is stored with no zone is read as UTC."
    sections = {
        "sources": Block({places[0].name: Block(source)}),
        "defaults": Block({"timezone": timezone}, zone),
    }
    return render(Block(sections | body, _HEADER)).encode()


def _body(
    found: Survey, relations: Sequence[Relation], proposals: Sequence[Proposal], chosen: TableFilter
) -> dict[str, Any]:
    if len(proposals) > MOST_WRITTEN_TABLES:
        return {"rules": rule_blocks(proposals, _rule_scope(found, relations, chosen))}
    tables: dict[str, Block] = {}
    for proposal in proposals:
        key = table_key(proposal, tables)
        tables[key] = table_block(proposal, key)
    return {"tables": Block(tables)}


def _rule_scope(
    found: Survey, relations: Sequence[Relation], chosen: TableFilter
) -> dict[str, Any]:
    """Return the keys of a rule that takes these tables, and their like in future."""
    wanted = set(relations)
    globs = list(chosen.tables)
    # Rules know the tables of the default schema by their bare names.
    for schema in {relation.schema for relation in relations if relation.is_visible}:
        globs = [each.removeprefix(f"{schema}.") for each in globs]
    if chosen.schemas and not any(relation.is_visible for relation in relations):
        schemas = dict.fromkeys(glob.escape(relation.schema) for relation in relations)
        globs = [g if "." in g else f"{s}.{g}" for s in schemas for g in globs or ["*"]]
    reached = TableFilter(tables=globs or ["*"])
    used = {relation.schema for relation in relations}
    excluded = dict.fromkeys(
        glob.escape(plain_name(other.written))
        if other.is_visible or other.schema in used
        else f"{glob.escape(other.schema)}.*"
        for other in found.relations
        if other not in wanted and reached.takes(other)
    )
    keys = {"tables": list(dict.fromkeys(globs)), "exclude_tables": list(excluded)}
    return {key: names for key, names in keys.items() if names}


def _pins(found: Survey, proposals: Sequence[Proposal]) -> dict[str, Any]:
    """Return the csv options that hold for all of the source's files, as they are now."""
    tables = found.csv_tables()
    pins: dict[str, Any] = {}
    for option in ("decimal", "date_format", "null_values"):
        # Where a file has no NA among its numbers, an NA in its text may be a real value.
        settings = [
            table.settled.get(option)
            for table in tables.values()
            if option in table.settled or option == "null_values"
        ]
        if settings and settings[0] and all(each == settings[0] for each in settings):
            pins[option] = settings[0]
    columns = [c for r in found.relations if r.name in tables for c in r.columns]
    used = {proposal.timestamp.column for proposal in proposals if proposal.timestamp}
    times = (ColumnKind.TIMESTAMP, ColumnKind.DATE)
    unlike = {column.name.lower() for column in columns if column.kind not in times}
    if names := [c.name for c in columns if c.name in used and c.name.lower() not in unlike]:
        pins["times"] = list(dict.fromkeys(names))
    return pins
