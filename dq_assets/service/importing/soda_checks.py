"""One SodaCL check as metrics, by the SQL that Soda Core 3 runs for it."""

import re
from collections.abc import Mapping
from pathlib import Path

from dq_assets.config.files import file_content
from dq_assets.config.nodes import Node
from dq_assets.service.importing import soda_thresholds as thresholds
from dq_assets.service.importing import sql, zones
from dq_assets.service.importing.checks import LEARNED, Check, UnsupportedError, Written
from dq_assets.service.importing.freshness import add_freshness
from dq_assets.service.importing.soda_validity import VALIDITY_KEYS, Validity
from dq_assets.service.importing.target import FoundTable, Target
from dq_assets.service.importing.zones import COUNTS, NUMBERS, ROUNDED_PERCENTS, Scale

_METRIC = re.compile(
    r"(?:(?P<learned>anomaly (?:score|detection) for )|change (?P<change>[\w ]*?)for )?"
    r"(?P<name>[\w$.-]+) ?(?:\((?P<arguments>(?:\"[^\"]*\"|[^()\"])*)\))? ?(?P<threshold>.*)"
)
_REFERENCE = re.compile(r"values in \(?(.+?)\)? must (not )?exist in (\S+) \(?(.+?)\)?")
_SAME_COUNT = re.compile(r"row_count same as (\S+)(.*)")
_OLD_FRESHNESS = re.compile(r"^freshness using (\S+)")
_ARGUMENT = re.compile(r'"[^"]*"|[^,\s]+')
_ABOUT = {"name", "identity", "attributes", "samples limit", "samples columns"}
_SAMPLES = {"collect failed rows", "failed rows query", "failed rows sql_file"}
_TUNING = {"model", "training_dataset_parameters", "severity_level_parameters", "warn_only"}
_AGGREGATES = ("min", "max", "avg", "sum", "min_length", "max_length", "avg_length")
_MOMENTS = ("stddev", "stddev_pop", "stddev_samp", "variance", "var_pop", "var_samp")
_SCHEMA_CHANGES = {"column add", "column delete", "column type change"}
_NO_LIKE = {
    "group by": "Write a metric with slice_by in its place.",
    "group evolution": "No metric lists groups. A distribution flags one that vanishes.",
}


class SodaCheck:
    def __init__(
        self,
        check: Check,
        target: Target,
        table: FoundTable,
        options: Mapping[str, Node],
        partition: str | None,
        columns: Mapping[str, Mapping[str, Node]],
    ) -> None:
        """`partition` is the filter of its section, and `columns` has their configurations."""
        self._check, self._target, self._table = check, target, table
        self._options, self._partition, self._columns = options, partition, columns
        self._filter = sql.tidy(options["filter"].text()) if "filter" in options else None
        self._where = sql.both(partition, self._filter)

    def convert(self, line: str) -> None:
        line = _OLD_FRESHNESS.sub(r"freshness(\1)", " ".join(line.split()))
        if line in _NO_LIKE:
            raise UnsupportedError(_NO_LIKE[line])
        if line == "schema":
            self._schema()
        elif line == "failed rows":
            self._failed_rows()
        elif match := _REFERENCE.fullmatch(line):
            self._reference(*match.groups())
        elif match := _SAME_COUNT.fullmatch(line):
            self._same_count(*match.groups())
        elif match := _METRIC.fullmatch(line):
            self._metric(match)
        else:
            raise UnsupportedError("It is not a check of Soda Core 3.")

    def _add(self, key: str, settings: Written, monitors: Mapping[str, Written]) -> None:
        self._check.add(self._table, self._key(key), settings | self._labels(), monitors)

    def _key(self, otherwise: str) -> str:
        name = self._options.get("name")
        return name.text() if name and name.value else otherwise

    def _labels(self) -> Written:
        given = self._options["attributes"].mapping() if "attributes" in self._options else {}
        wanted = (key for key in ("owner", "tags") if key in given)
        return {key: [item.text() for item in given[key].items()] for key in wanted}

    def _accept(self, *keys: str) -> None:
        """An option that is not understood could change what the check means."""
        for key in self._options:
            if key not in {*keys, *_ABOUT, *_SAMPLES}:
                raise UnsupportedError(f'"{key}" is not an option of this check in Soda Core 3.')

    def _metric(self, match: re.Match[str]) -> None:
        name, inline = match["name"], match["threshold"]
        arguments = _ARGUMENT.findall(match["arguments"] or "")
        if name == "distribution_difference":
            raise UnsupportedError("No metric compares with a reference file. A profile learns it.")
        own = [f"{name} {way}" for way in ("expression", "query", "sql_file")]
        self._accept("filter", "fail", "warn", *own, *VALIDITY_KEYS, *_TUNING)
        key = "_".join([name, *arguments])
        if name == "freshness":
            if len(arguments) != 1 or match["learned"] or match["change"] is not None:
                raise UnsupportedError("Freshness is measured up to now, and against a fixed age.")
            ages, settings = thresholds.ages(inline, self._options), self._labels()
            settings |= {"timestamp": sql.column_name(arguments[0]), "where": self._where}
            add_freshness(self._check, self._table, self._key(key), settings, ages, date_ends=True)
            return
        settings, scale = self._measure(name, arguments)
        if match["learned"]:
            self._check.differs(LEARNED)
            is_mild = "score" in match["learned"] or "warn_only" in self._options
            self._add(key, settings, {"": {"severity": "warn" if is_mild else "error"}})
        elif match["change"] is not None:
            self._add(f"{key}_change", settings, self._change(match["change"], inline, scale))
        else:
            monitors = zones.monitors(*thresholds.passing(inline, self._options), scale)
            if name == "duplicate_count" and zones.allow_none(monitors) and not self._has_or():
                settings = sql.duplicates(self._table, arguments, self._where) or settings
            if name == "row_count":  # Otherwise a table that has lost its rows is a fault.
                monitors = {end: {"min": 0} | each for end, each in monitors.items()}
            self._add(key, settings, monitors)

    def _change(self, how: str, inline: str, scale: Scale) -> dict[str, Written]:
        if how.strip() not in ("", "percent"):
            raise UnsupportedError("A change is measured from the point before, and no other.")
        self._check.differs(
            "the change is from the last poll, and damage stays flagged until it is repaired"
        )
        steps = Scale(steps=1) if scale is COUNTS and not how else NUMBERS
        monitors = zones.monitors(*thresholds.passing(inline, self._options), steps)
        key = "max_change_percent" if how else "max_change"
        return {end: thresholds.change_limit(each, key) for end, each in monitors.items()}

    def _measure(self, name: str, arguments: list[str]) -> tuple[Written, Scale]:
        options = self._options
        if query := user_query(name, options):
            return sql.query(query), NUMBERS
        if expression := options.get(f"{name} expression"):
            if self._filter:
                raise UnsupportedError("Soda cannot apply a filter to an expression.")
            return self._aggregate(sql.tidy(expression.text()), self._partition), NUMBERS
        if name == "row_count":
            return {"type": "row_count", "where": self._where}, COUNTS
        if arguments and name in ("duplicate_count", "duplicate_percent"):
            return self._duplicates(arguments, is_percent=name == "duplicate_percent")
        is_percentile = name in ("percentile", "percentile_disc")
        if len(arguments) != 1 + is_percentile:
            raise UnsupportedError(f"Soda Core 3 has no {name} with these arguments.")
        column = arguments[0]
        validity = Validity(column, options, self._columns.get(column, {}), self._target)
        if re.fullmatch("(missing|invalid)_(count|percent)|valid_count", name):
            return self._counted(name, column, validity)
        validity.refuse_casts()
        # Soda joins these two with no brackets.
        usable = validity.usable() if validity.keys else None
        kept = " AND ".join(filter(None, [usable, self._filter]))
        where = sql.both(self._partition, kept)
        if name in _AGGREGATES:
            return {"type": name, "column": sql.column_name(column), "where": where}, NUMBERS
        if name in _MOMENTS:
            return self._aggregate(f"{name}({column})", where), NUMBERS
        if is_percentile:  # It picks one of the values, where our type interpolates.
            picked = f"percentile_disc({arguments[1]}) WITHIN GROUP (ORDER BY {column})"
            return self._aggregate(picked, where), NUMBERS
        raise UnsupportedError(f"Soda Core 3 has no metric {name}.")

    def _aggregate(self, expression: str, where: str | None) -> Written:
        return {"type": "sql", "sql": expression, "where": where}

    def _counted(self, name: str, column: str, validity: Validity) -> tuple[Written, Scale]:
        kind, _, unit = name.partition("_")
        scale, where = ROUNDED_PERCENTS if unit == "percent" else COUNTS, self._where
        condition = {"missing": validity.missing, "invalid": validity.invalid}.get(kind)
        if unit == "percent" and where and condition:
            # Soda says 0 where no row passes the filter.
            share = f"100e0 * count(CASE WHEN {condition()} THEN 1 END) / nullif(count(*), 0)"
            return self._aggregate(f"coalesce({share}, 0)", where), scale
        named = {"column": sql.plain_column(column), "where": where}
        if named["column"] and kind == "missing" and validity.is_only_null:
            return {"type": f"null_{unit}", **named}, scale
        if named["column"] and kind == "invalid" and (pattern := validity.lone_pattern):
            unlike = {"not": {"regex": pattern}}
            return {"type": f"match_{unit}", **named, "condition": unlike}, scale
        return sql.matching((condition or validity.usable)(), where, f"match_{unit}"), scale

    def _has_or(self) -> bool:
        """Soda puts no brackets around a filter on duplicates, so an OR lets nulls in."""
        return bool(re.search(r"\bor\b", self._where or "", re.I))

    def _duplicates(self, columns: list[str], is_percent: bool) -> tuple[Written, Scale]:
        filters = [*(f"{each} IS NOT NULL" for each in columns), self._partition, self._filter]
        repeated = sql.repeated_values(self._table, columns, " AND ".join(filter(None, filters)))
        if not is_percent:
            return sql.count_of(repeated), COUNTS
        rows = f"(SELECT count(*) FROM {sql.rows_of(self._table, self._where)})"
        share = f"coalesce(100e0 * count(*) / nullif({rows}, 0), 0)"
        return sql.query(f"SELECT {share} FROM ({repeated}) AS repeated"), ROUNDED_PERCENTS

    def _failed_rows(self) -> None:
        self._accept("fail condition", "fail query", "fail", "warn")
        if "fail condition" in self._options:
            settings = sql.matching(self._options["fail condition"].text(), self._partition)
        elif "fail query" in self._options:
            settings = sql.count_of(self._options["fail query"].text())
        else:
            raise UnsupportedError('It has neither "fail condition" nor "fail query".')
        inline = "" if self._options.keys() & {"fail", "warn"} else "= 0"
        monitors = zones.monitors(*thresholds.passing(inline, self._options), COUNTS)
        self._add("failed_rows", settings, monitors)

    def _reference(self, own: str, negation: str | None, table: str, others: str) -> None:
        self._accept()
        ours, theirs = _ARGUMENT.findall(own), _ARGUMENT.findall(others)
        if len(ours) != len(theirs):
            raise UnsupportedError("It names more columns on one side than on the other.")
        other, pairs = self._target.table(table), list(zip(ours, theirs, strict=True))
        names = [sql.plain_column(each) or "" for each in pairs[0]]
        if all(names) and not (pairs[1:] or negation or self._partition):
            settings = sql.orphans(names[0], other, names[1], None)
        else:
            join = " AND ".join(f"SOURCE.{a} = TARGET.{b}" for a, b in pairs)
            test = "IS NOT NULL" if negation else "IS NULL"
            bad = " OR ".join(f"(SOURCE.{a} IS NOT NULL AND TARGET.{b} {test})" for a, b in pairs)
            where = f"{self._partition} AND ({bad})" if self._partition else bad
            tables = f"{self._table.sql} SOURCE LEFT JOIN {other.sql} TARGET ON {join}"
            settings = sql.query(f"SELECT count(*) FROM {tables} WHERE {where}")
        key = "_".join([*ours, "not_in" if negation else "in", table])
        self._add(key, settings, {"": {"max": 0, "severity": "error"}})

    def _same_count(self, table: str, rest: str) -> None:
        self._accept()
        if rest:
            raise UnsupportedError("Its other side has a filter or a source. Write a compare.")
        ours, theirs = sql.rows_of(self._table, self._partition), self._target.table(table).sql
        gap = sql.query(f"SELECT (SELECT count(*) FROM {ours}) - (SELECT count(*) FROM {theirs})")
        self._add(f"rows_as_in_{table}", gap, {"": {"min": 0, "max": 0, "severity": "error"}})

    def _schema(self) -> None:
        self._accept("fail", "warn")
        for level, severity in (("fail", "error"), ("warn", "warn")):
            for rule, node in (
                self._options[level].mapping().items() if level in self._options else ()
            ):
                with self._check.part(f"{level} {rule}"):
                    changes = rule == "when schema changes" and {i.text() for i in node.items()}
                    if not changes or not (changes >= _SCHEMA_CHANGES or changes == {"any"}):
                        raise UnsupportedError("A schema metric flags every change, and no rule.")
                    self._check.differs(
                        "a change stays flagged until it is accepted, and order is not watched"
                    )
                    self._add("schema", {"type": "schema"}, {"": {"severity": severity}})
        if not self._options.keys() & {"fail", "warn"}:
            raise UnsupportedError("It has no rule.")


def user_query(name: str, options: Mapping[str, Node]) -> str | None:
    """Return the query of a metric that the user has defined by one."""
    if node := options.get(f"{name} sql_file"):
        path = Path(node.file).parent / node.text()
        text = file_content(path, str(path)).decode("utf-8-sig", errors="replace")
        if "${" in text or "\ufffd" in text:
            raise UnsupportedError(f"{path} holds a variable, or is not UTF-8.")
        return text
    return options[f"{name} query"].text() if f"{name} query" in options else None
