"""dbt's tests and source freshness, from its manifest."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dq_assets.config.dbt.manifests import Json, read_manifest, read_manifest_json
from dq_assets.config.dbt.places import PROJECT_FILE
from dq_assets.config.dbt.projects import DbtProject
from dq_assets.config.nodes import Node
from dq_assets.config.problems import error_at
from dq_assets.core.windows import DAY, HOUR, MINUTE
from dq_assets.service.importing import sql, zones
from dq_assets.service.importing.checks import Check, Findings, UnsupportedError, Written
from dq_assets.service.importing.dbt_places import DbtPlaces
from dq_assets.service.importing.elementary import convert_elementary
from dq_assets.service.importing.freshness import add_freshness
from dq_assets.service.importing.target import FoundTable, Target

_CONDITION = re.compile(r"\s*(<=|>=|!=|<>|==|<|>|=)\s*(-?\d{1,30}(?:\.\d+)?)\s*")
_CALL = re.compile(r"\b(?:ref|source)\(([^()]*)\)")
_JINJA = re.compile(r"\{[{%]|^\s*(?:env_var|var|ref|source|doc)\s*\(")
_AT_RUN_TIME = re.compile(
    r"run_query|statement\(|run_started_at|modules\.datetime|adapter\.get_|invocation_id|env_var\("
)
_PERIODS = {"minute": MINUTE, "hour": HOUR, "day": DAY}


def read_dbt(path: Path, target: Target, found: Findings) -> None:
    try:
        _Tests(path, target, found).read()
    except (KeyError, TypeError, AttributeError) as error:
        cause = f'is not as dbt writes it ({error!r}). Run "dbt compile" again.'
        raise error_at(str(path), 0, cause) from None


class _Tests:
    def __init__(self, path: Path, target: Target, found: Findings) -> None:
        self._target, self._found = target, found
        self._manifest = manifest = read_manifest_json(path)
        self._nodes: dict[str, Json] = {**manifest["nodes"], **manifest["sources"]}
        self._known = {node.id: node for node in read_manifest(path).nodes}
        self._places = DbtPlaces(path, manifest["metadata"].get("project_name"))
        settings = self._places.document(PROJECT_FILE).as_json()
        self._variables = (settings.get("vars") if isinstance(settings, dict) else None) or {}
        given = Node(str(path), "dq import", 0, "PATH")
        found.notes += DbtProject(given, Path.cwd(), path, Path(os.devnull)).warnings()
        if not self._places.folder:
            found.notes.append(f"No {PROJECT_FILE} is near {path}, so lines are not known.")

    def read(self) -> None:
        disabled = (
            each for alike in (self._manifest.get("disabled") or {}).values() for each in alike
        )
        for test in (*self._manifest["nodes"].values(), *disabled):
            if test["resource_type"] == "test":
                subject, metadata = self._subject(test), test.get("test_metadata") or {}
                tool = "Elementary" if metadata.get("namespace") == "elementary" else "dbt"
                with self._check(tool, self._places.of_test(test, subject), test["name"]) as check:
                    self._test(check, test, subject)
        for source in self._manifest["sources"].values():
            limits = source.get("freshness") or {}
            ages = [limits.get(key) or {} for key in ("error_after", "warn_after")]
            if any(age.get("count") is not None for age in ages):
                text = f"freshness of {source['source_name']}.{source['name']}"
                with self._check("dbt", self._places.of_entry(source), text) as check:
                    self._freshness(check, source, ages)
        for test in (self._manifest.get("unit_tests") or {}).values():
            reason = "A unit test checks a model's code, and not its rows."
            self._found.leave_out("dbt", self._places.of_entry(test), test["name"], reason)

    @contextmanager
    def _check(self, tool: str, at: Node, text: str) -> Iterator[Check]:
        with self._found.check(tool, at, text) as check:
            try:
                yield check
            except (KeyError, TypeError, AttributeError, ValueError) as error:
                raise UnsupportedError(
                    f"Its arguments are not those of the test: {error!r}."
                ) from None

    def _subject(self, test: Json) -> Json | None:
        """Return the node that a test is on; of a singular test, the first that it reads."""
        model = ((test.get("test_metadata") or {}).get("kwargs") or {}).get("model")
        read = [self._nodes[id] for id in _parents(test) if id in self._nodes]
        if test.get("attached_node") in self._nodes:
            return self._nodes[test["attached_node"]]
        if model:
            return self._called(test, model)
        return min(read, key=lambda node: not self._relation(node), default=None)

    def _called(self, test: Json, call: str) -> Json | None:
        """Return the one node that a `ref` or a `source` of a test can mean."""
        match = _CALL.search(call)
        names = re.findall(r"""(?<![=\w])\s*['"]([^'"]+)['"]""", match[1]) if match else []
        # dbt does not note what a disabled test reads.
        ids = _parents(test) or self._nodes
        found = [
            node
            for node in map(self._nodes.get, ids)
            if node
            and names
            and node["name"] == names[-1]
            and node.get("source_name") == (names[0] if "source(" in call else None)
        ]
        return found[0] if len(found) == 1 else None

    def _relation(self, node: Json) -> str | None:
        known = self._known.get(node["unique_id"])
        return known.relation if known else None

    def _table(self, node: Json | None) -> FoundTable:
        if not (node and (relation := self._relation(node))):
            raise UnsupportedError("It reads an ephemeral model, or no table that dbt names.")
        name = self._known[node["unique_id"]].name
        return self._target.table(relation, node.get("relation_name"), name)

    def _test(self, check: Check, test: Json, subject: Json | None) -> None:
        config, metadata = test["config"], test.get("test_metadata") or {}
        if not config.get("enabled", True) or test["unique_id"] not in self._nodes:
            raise UnsupportedError("It is disabled in dbt, or its model is.")
        table, where = self._table(subject), sql.both(config.get("where"))
        owner = (config.get("meta") or {}).get("owner")
        labels = {"tags": list(test.get("tags") or ()), "owner": owner}
        arguments = {k: v for k, v in (metadata.get("kwargs") or {}).items() if k != "model"}
        if check.tool == "Elementary" and subject:
            if _has_jinja(arguments):
                raise UnsupportedError("Its arguments hold Jinja, which only dbt can render.")
            convert_elementary(check, test, subject, self._variables, table, labels)
            return
        calculation = config.get("fail_calc") or "count(*)"
        is_count = "".join(calculation.lower().split()) == "count(*)"
        no_error, no_warning = (_passing(config.get(key)) for key in ("error_if", "warn_if"))
        is_error = config.get("severity", "error").lower() == "error"
        scale = zones.COUNTS if is_count else zones.NUMBERS
        monitors = zones.monitors(no_error if is_error else None, no_warning, scale)
        name, column = metadata.get("name"), arguments.get("column_name")
        kind = ".".join(filter(None, (metadata.get("namespace"), name)))
        is_any, settings = zones.allow_none(monitors), None
        is_capped = config.get("limit") is not None and not (is_any and config["limit"])
        is_plain = not _has_jinja({k: v for k, v in arguments.items() if k != "to"})
        if is_count and is_plain and not is_capped and not self._is_overridden(test):
            settings = self._built_in(kind, test, arguments, table, where, is_any)
        if settings is None:
            limit = "" if config.get("limit") is None else f" LIMIT {config['limit']}"
            rows = f"({sql.tidy(self._compiled(test))}{limit}) AS failed_rows"
            settings = sql.query(f"SELECT {calculation} FROM {rows}")
        is_named = not name or not test["name"].startswith((kind.replace(".", "_"), "source_"))
        key = test["name"] if is_named else f"{column or ''}_{name}"
        check.add(table, key, settings | labels, monitors)

    def _is_overridden(self, test: Json) -> bool:
        """Whether the project has a test of its own under a built-in one's name."""
        metadata = test.get("test_metadata") or {}
        makers = {"dbt", metadata.get("namespace")}
        names = (f"test_{metadata.get('name')}", f"default__test_{metadata.get('name')}")
        own = self._manifest["metadata"].get("project_name")
        ids = (f"macro.{own}.{name}" for name in names)
        return own not in makers and any(id in self._manifest.get("macros", ()) for id in ids)

    def _built_in(
        self,
        kind: str,
        test: Json,
        given: Json,
        table: FoundTable,
        where: str | None,
        is_any: bool,
    ) -> Written | None:
        """Return what counts as the test does. If one failure `is_any`, rows stand for values."""
        column = given.get("column_name") or ""
        name = sql.plain_column(column)
        if kind == "not_null" and name:
            return {"type": "null_count", "column": name, "where": where}
        if kind == "not_null":
            return sql.matching(f"{column} IS NULL", where)
        if kind == "unique":
            present = sql.both(where, f"{column} IS NOT NULL")
            exact = sql.count_of(sql.repeated_values(table, [column], present))
            return (is_any and sql.duplicates(table, [column], where)) or exact
        if kind == "dbt_utils.unique_combination_of_columns" and not given.get("quote_columns"):
            # Nulls are equal to each other here, and duplicate_count leaves them out.
            return sql.count_of(sql.repeated_values(table, given["combination_of_columns"], where))
        if kind == "accepted_values":
            mark = "'" if given.get("quote", True) else ""
            values = ", ".join(f"{mark}{value}{mark}" for value in given["values"])
            if is_any:
                return sql.matching(f"{column} NOT IN ({values})", where)
            others = f"count(DISTINCT CASE WHEN {column} NOT IN ({values}) THEN {column} END)"
            return {"type": "sql", "sql": others, "where": where}
        if kind == "relationships":
            field, parent = sql.plain_column(given["field"]), self._called(test, given["to"])
            if name and field and parent and self._relation(parent):
                return sql.orphans(name, self._table(parent), field, where)
        if kind == "dbt_utils.expression_is_true" and "condition" not in given:
            return sql.matching(f"NOT ({sql.tidy(column + ' ' + given['expression'])})", where)
        if kind == "dbt_utils.accepted_range":
            equal = "=" if given.get("inclusive", True) else ""
            ends = ((">", given.get("min_value")), ("<", given.get("max_value")))
            tests = [f"NOT {column} {way}{equal} {end}" for way, end in ends if end is not None]
            return sql.matching(" OR ".join(tests) or "1 = 2", where)
        return None

    def _compiled(self, test: Json) -> str:
        if not (code := test.get("compiled_code")):
            raise UnsupportedError("Its SQL is not in the manifest. Run `dbt compile` first.")
        macros, seen, texts = (
            self._manifest.get("macros") or {},
            set(),
            [test.get("raw_code") or ""],
        )
        texts.append(json.dumps((test.get("test_metadata") or {}).get("kwargs")))
        waiting = list(test["depends_on"].get("macros") or ())
        while waiting:
            # dbt's own macros wrap every test, and run it.
            if (id := waiting.pop()) in macros and id not in seen and not _is_wrapper(id):
                seen.add(id)
                texts.append(macros[id]["macro_sql"])
                waiting += macros[id]["depends_on"]["macros"]
        if match := _AT_RUN_TIME.search("\n".join(texts)):
            raise UnsupportedError(
                f"Its SQL is made anew at each run, with {match[0].rstrip('(')}."
            )
        return str(code)

    def _freshness(self, check: Check, source: Json, ages: list[Json]) -> None:
        field = source.get("loaded_at_field")
        if not field or source.get("loaded_at_query"):
            raise UnsupportedError("It has no loaded_at_field, which a freshness needs.")
        error, warning = (
            None if age.get("count") is None else age["count"] * _PERIODS[age["period"]]
            for age in ages
        )
        settings = {"timestamp": sql.plain_column(field) or {"sql": field}}
        where = sql.both(source["freshness"].get("filter"))
        add_freshness(
            check, self._table(source), "freshness", settings | {"where": where}, (error, warning)
        )


def _parents(test: Json) -> list[str]:
    return list((test.get("depends_on") or {}).get("nodes") or ())


def _is_wrapper(macro_id: str) -> bool:
    return bool(
        re.search(r"^macro\.dbt\w*\.\w*(statement|_test_sql|materialization\w+)$", macro_id)
    )


def _has_jinja(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_jinja, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and bool(_JINJA.search(value))


def _passing(condition: str | None) -> zones.Zone:
    if not (match := _CONDITION.fullmatch(condition or "!= 0")):
        raise UnsupportedError(f'"{condition}" is not one comparison with a number.')
    return zones.outside(zones.compared(match[1], float(match[2])))
