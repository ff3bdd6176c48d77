"""Checking what tables and metrics give as `renamed_from`."""

from collections.abc import Iterable, Mapping

from dq_assets.config.drafts import TableDraft, is_name
from dq_assets.config.nodes import Node
from dq_assets.config.problems import Problems


def check_renames(tables: Mapping[str, TableDraft], problems: Problems) -> None:
    _check([(name, draft.own.nodes) for name, draft in tables.items()], "", problems)
    for name, draft in tables.items():
        metrics = [(key, each.own.nodes) for key, each in draft.metrics.items() if each]
        _check(metrics, f"{name}.", problems)


def _check(
    named: Iterable[tuple[str, Mapping[str, Node]]], prefix: str, problems: Problems
) -> None:
    heirs: dict[str, tuple[str, Node]] = {}
    for name, nodes in named:
        for node in nodes["renamed_from"].items() if "renamed_from" in nodes else ():
            former = node.text().removeprefix(prefix)
            heir, first = heirs.setdefault(former, (name, node))
            if not is_name(former):
                problems.add(node.invalid(f'"{former}" cannot have been a name.'))
            elif former == name:
                problems.add(node.invalid(f'"{name}" is its name now. Give the one before.'))
            elif heir != name:
                cause = f'"{heir}" at {first.place} is renamed from "{former}" too'
                problems.add(node.invalid(f"{cause}. Remove the older of the two lines."))
