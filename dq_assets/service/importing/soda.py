"""The sections of SodaCL files, which are read together as one scan would."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from dq_assets.config.nodes import Node
from dq_assets.service.importing import sql
from dq_assets.service.importing.checks import Check, Findings, UnsupportedError, child
from dq_assets.service.importing.soda_checks import SodaCheck, user_query
from dq_assets.service.importing.soda_validity import VALIDITY_KEYS
from dq_assets.service.importing.target import FoundTable, Target

_TABLE = r'((?:"[^"]*"|[^\s\["])+)(?: *\[(.+)\])? *'
_CHECKS, _FILTER = re.compile(f"checks for +{_TABLE}"), re.compile(f"filter +{_TABLE}")
_CONFIGURATIONS = re.compile(f"configurations for +{_TABLE}")
_FOR_EACH = re.compile(r"for each (?:dataset|table) +(\S+)")
_VARIABLE = re.compile(r"\$\{\s*(.*?)\s*\}")
_NO_CHECKS = ("automated monitoring", "profile columns", "discover ", "sample ")


def read_soda(roots: Sequence[Node], target: Target, found: Findings) -> None:
    _Scan(roots, target, found).read()


class _Scan:
    def __init__(self, roots: Sequence[Node], target: Target, found: Findings) -> None:
        self._target, self._found = target, found
        self._sections = [node for root in roots for node in root.mapping().values()]
        self._variables: dict[str, str] = {}
        self._filters: dict[tuple[str, str, str], Node] = {}
        self._configurations: dict[str, dict[str, dict[str, Node]]] = {}

    def read(self) -> None:
        for section in [each for each in self._sections if not self._define(each)]:
            if section.key.startswith(_NO_CHECKS):
                reason = "It holds no checks. `dq discover` gives each table a profile."
                self._found.leave_out("Soda", section, section.key, reason)
            elif _FOR_EACH.fullmatch(section.key) and isinstance(section.value, dict):
                self._checks(section, child(section, "checks").items())
            elif isinstance(section.value, list) and (
                section.key == "checks" or _CHECKS.fullmatch(section.key)
            ):
                self._checks(section, section.value)
            elif section.value is not None:
                reason = "It is not a list of checks in a section that Soda Core 3 runs."
                self._found.leave_out("Soda", section, section.key, reason)

    def _define(self, section: Node) -> bool:
        if section.key == "variables":
            for name, node in section.mapping().items():
                self._variables[name] = self._filled(node.text(), self._variables)
        elif match := _FILTER.fullmatch(section.key):
            self._filters[section.file, match[1], match[2]] = child(section, "where")
        elif match := _CONFIGURATIONS.fullmatch(section.key):
            columns = self._configurations.setdefault(match[1], {})
            for name, node in section.mapping().items():
                key, _, column = (part.strip() for part in name.partition(" for "))
                if key not in VALIDITY_KEYS or not column:
                    raise node.error(f'"{name}" is not such as "valid values for status".')
                columns.setdefault(column, {})[key] = node
        else:
            return False
        return True

    def _checks(self, section: Node, items: Sequence[Node]) -> None:
        shared: Mapping[str, Node] = {}
        for item in items:
            pairs = item.value if isinstance(item.value, dict) else {}
            line, body = next(iter(pairs.items()), (str(item.value), None))
            if line == "attributes" and body:
                shared = body.mapping()
                continue
            given = body.value if body and isinstance(body.value, dict) else {}
            name = given["name"].value if "name" in given else None
            text = f"{line} ({name})" if name else line
            with self._found.check("Soda", item, text) as check:
                if len(pairs) > 1:
                    raise UnsupportedError("Its options are not indented under it.")
                options = dict(body.mapping()) if body else {}
                if shared:
                    own = options["attributes"].mapping() if "attributes" in options else {}
                    options["attributes"] = replace(item, value={**own, **shared})
                self._convert(check, section, line if pairs else item.text(), options)

    def _convert(self, check: Check, section: Node, line: str, options: dict[str, Node]) -> None:
        each = _FOR_EACH.fullmatch(section.key)
        for name, table, partition in self._tables(check, section, line, options):
            variables = self._variables | ({each[1]: name} if each else {})
            with check.part(name if each else ""):
                resolved = {key: self._resolved(node, variables) for key, node in options.items()}
                columns = {
                    column: {key: self._resolved(node, variables) for key, node in keys.items()}
                    for column, keys in self._configurations.get(name, {}).items()
                    if column in line
                }
                converter = SodaCheck(check, self._target, table, resolved, partition, columns)
                converter.convert(self._known(line, variables))

    def _tables(
        self, check: Check, section: Node, line: str, options: Mapping[str, Node]
    ) -> Iterator[tuple[str, FoundTable, str | None]]:
        """Yield each table's name in Soda, the table, and its filter."""
        if match := _CHECKS.fullmatch(section.key):
            where = self._filters.get((section.file, match[1], match[2]))
            if match[2] and not where:
                raise UnsupportedError(f"The file has no filter [{match[2]}] for {match[1]}.")
            partition = sql.tidy(self._known(where.text(), self._variables)) if where else None
            yield match[1], self._target.table(self._known(match[1], self._variables)), partition
        elif section.key == "checks":
            query = user_query("fail" if line == "failed rows" else line.split()[0], options)
            yield "", self._target.first_in(self._known(query or "", self._variables)), None
        else:
            yield from ((name, table, None) for name, table in self._datasets(check, section))

    def _datasets(self, check: Check, section: Node) -> list[tuple[str, FoundTable]]:
        included: dict[str, FoundTable] = {}
        excluded: set[str] = set()
        listed = child(section, "datasets").items() or child(section, "tables").items()
        patterns = [self._known(item.text(), self._variables) for item in listed]
        if all(each.startswith("exclude ") for each in patterns):
            patterns.append("%")
        for pattern in patterns:
            name = pattern.removeprefix("include ").removeprefix("exclude ").rpartition(".")[2]
            if "%" in name or self._target.is_reached:
                tables = self._target.matching("", name.replace("%", "*").replace("_", "?"))
            else:
                tables = [self._target.table(name)]
            if pattern.startswith("exclude "):
                excluded.update(table.relation for table in tables)
            else:
                included |= {table.relation: table for table in tables}
                if "%" in name:
                    check.differs("tables that match later are added by the next import")
        return [
            (name.rpartition(".")[2], t) for name, t in included.items() if name not in excluded
        ]

    def _resolved(self, node: Node, variables: Mapping[str, str]) -> Node:
        if isinstance(node.value, str) and node.key == "name":
            return replace(node, value=self._filled(node.value, variables))
        if isinstance(node.value, str):
            return replace(node, value=self._known(node.value, variables))
        if isinstance(node.value, list):
            return replace(node, value=[self._resolved(item, variables) for item in node.value])
        return node

    def _filled(self, text: str, variables: Mapping[str, str]) -> str:
        return _VARIABLE.sub(lambda match: variables.get(match[1], match[0]), text)

    def _known(self, text: str, variables: Mapping[str, str]) -> str:
        text = self._filled(text, variables)
        if match := _VARIABLE.search(text):
            raise UnsupportedError(
                f"It takes {match[0]} from each scan. Set that under `variables`, or if it bounds "
                "a window of time, write a metric with a timestamp."
            )
        return text
