"""The other tools' SQL. It is theirs, so it goes to the warehouse as they would send it."""

import re
from collections.abc import Sequence

from dq_assets.service.importing.checks import UnsupportedError, Written
from dq_assets.service.importing.target import FoundTable

_COLUMN = re.compile(r'([^\W\d][\w$]*)|"((?:[^"]|"")+)"|`([^`]+)`')
_LAYOUT = re.compile(r"""('[^']*'|"[^"]*"|--[^\n]*\n?)|\s+""")


def plain_column(text: str) -> str | None:
    """Return a column's name without its quotes, or None for an expression."""
    match = _COLUMN.fullmatch(text.strip())
    return match and match[match.lastindex or 0].replace('""', '"')


def column_name(text: str) -> str:
    if name := plain_column(text):
        return name
    raise UnsupportedError(f"{text} is an expression, where a column is needed.")


def tidy(sql: str) -> str:
    """Return it on as few lines as its comments allow, and safe to put in brackets."""
    sql = sql.strip().rstrip(";").rstrip()
    if "\\" not in sql and "$$" not in sql:  # Either can hide where a string ends.
        sql = _LAYOUT.sub(lambda match: match[1] or " ", sql)
    return f"{sql}\n/**/" if "--" in sql.rpartition("\n")[2] else sql


def both(*conditions: str | None) -> str | None:
    given = [tidy(each) for each in conditions if each]
    return " AND ".join(f"({each})" for each in given) if given[1:] else "".join(given) or None


def rows_of(table: FoundTable, where: str | None) -> str:
    return f"{table.sql} WHERE {where}" if where else table.sql


def matching(condition: str, where: str | None, kind: str = "match_count") -> Written:
    return {"type": kind, "condition": {"sql": tidy(condition)}, "where": where}


def query(sql: str) -> Written:
    return {"type": "sql", "query": tidy(sql)}


def count_of(sql: str) -> Written:
    return query(f"SELECT count(*) FROM ({tidy(sql)}) AS failed_rows")


def repeated_values(table: FoundTable, columns: Sequence[str], where: str | None) -> str:
    """Return a row for each value that repeats, however often. `duplicate_count` counts rows."""
    listed = ", ".join(columns)
    return f"SELECT {listed} FROM {rows_of(table, where)} GROUP BY {listed} HAVING count(*) > 1"


def duplicates(table: FoundTable, columns: Sequence[str], where: str | None) -> Written | None:
    """Return a metric that is 0 just when no value repeats, if the built-in type is one."""
    names = [name for name in map(plain_column, columns) if name]
    if len(names) < len(columns) or any(map(table.ignores_case, names)):
        return None
    named: Written = {"columns": names} if names[1:] else {"column": names[0]}
    return {"type": "duplicate_count", **named, "where": where}


def orphans(column: str, other: FoundTable, other_column: str, where: str | None) -> Written:
    present = {"present_in": {"table": other.reference, "column": other_column}}
    return {"type": "match_count", "column": column, "condition": {"not": present}, "where": where}
