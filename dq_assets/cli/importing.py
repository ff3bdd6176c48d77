"""`dq import`."""

import os
import sys
from difflib import unified_diff
from pathlib import Path
from typing import Any

import click

from dq_assets.cli.options import FAILED, Clock, command, config_path, print_json
from dq_assets.core.grouping import grouped
from dq_assets.core.text import plural, printable
from dq_assets.service.importing.checks import Check
from dq_assets.service.importing.merging import Import


@command
@click.argument("paths", nargs=-1, required=True, metavar="PATH...", type=Path)
@click.option("--source", metavar="NAME", help="The source that the checks are for, of several.")
@click.option("--url", metavar="URL", help="The source, where there is no dq.yaml yet.")
@click.option("--schema", default="", metavar="NAME", help="The schema of Soda's data source.")
@click.option("--dry-run", is_flag=True, help="Print the changes as a diff, and write nothing.")
@click.option("--strict", is_flag=True, help="Exit with status 1 if a check is left out.")
def import_(
    paths: tuple[Path, ...],
    source: str | None,
    url: str | None,
    schema: str,
    dry_run: bool,
    strict: bool,
    clock: Clock,
    as_json: bool,
) -> None:
    """PATH is a SodaCL or bigconfig file, a folder of them, or a dbt project or its manifest.

    Each check is added to dq.yaml with the same meaning, or listed with its line and the reason.
    """
    result = Import(paths, config_path(), clock(), source=source, url=url, schema=schema)
    if not dry_run:
        result.save()
    checks = sorted(result.found.checks, key=lambda check: (check.file, check.line))

    def shown(text: str) -> str:
        return printable(result.project.redact(text))

    if as_json:
        described = [_described(check, list(map(shown, check.reasons))) for check in checks]
        print_json({"checks": described, "notes": list(map(shown, result.found.notes))})
    else:
        for path, texts in result.edits.items() if dry_run else ():
            name, (before, after) = os.path.relpath(path), map(str.splitlines, texts)
            for line in unified_diff(before, after, name, name, lineterm=""):
                click.echo(shown(line))
        for line in _report(checks, result.found.notes):
            click.echo(shown(line), err=dry_run)
        for path in () if dry_run else result.edits:
            click.echo(f"Wrote {os.path.relpath(path)}.")
    sys.exit(FAILED if strict and any(check.reasons for check in checks) else 0)


def _outcome(check: Check) -> str:
    if check.reasons:
        return "partly_carried" if check.added or check.present else "left_out"
    return "differs" if check.differences else "carried"


def _described(check: Check, reasons: list[str]) -> dict[str, Any]:
    return {
        "tool": check.tool,
        "file": check.file,
        "line": check.line,
        "check": check.text,
        "outcome": _outcome(check),
        "added": check.added,
        "present": check.present,
        "differences": check.differences if check.added or check.present else [],
        "reasons": reasons,
    }


def _report(checks: list[Check], notes: list[str]) -> list[str]:
    outcomes, lines = grouped(checks, _outcome), []
    carried = (check for check in checks if check.added or check.present)
    differing = grouped(((how, c) for c in carried for how in c.differences), lambda pair: pair[0])
    for how, pairs in differing.items():
        lines += [f"Carried over, but {how}:", *(f"  {c.place}: {c.text}" for _, c in pairs), ""]
    for outcome, title in (("partly_carried", "Left out in part:"), ("left_out", "Left out:")):
        lines += [title] if outcome in outcomes else []
        for check in outcomes.get(outcome, ()):
            lines += [f"  {check.place}: {check.text}", *(f"    {why}" for why in check.reasons)]
        lines += [""] if outcome in outcomes else []
    words = {
        "carried": "with the same meaning",
        "differs": "with a difference",
        "partly_carried": "in part",
        "left_out": "left out",
    }
    counts = [f"{len(outcomes[key]):,} {text}" for key, text in words.items() if key in outcomes]
    added, present = (sum(len(getattr(c, key)) for c in checks) for key in ("added", "present"))
    return [
        *lines,
        *(f"Note: {note}" for note in notes),
        f"{plural(len(checks), 'check')}: {', '.join(counts) or 'none'}.",
        f"{plural(added, 'new metric')}"
        + (f", and {present:,} there already." if present else "."),
    ]
