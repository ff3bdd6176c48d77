"""The conditions for a value's traits: a profile counts them, and an incident finds their rows."""

from dq_assets.core.profiles import LINE_END, SEPARATORS
from dq_assets.warehouse.dialects.base import Dialect

_PLACEHOLDERS = "'', 'unknown', 'n/a', 'na', 'null', 'none', 'nan', 'undefined', '-', '?'"


def number_traits(sql: Dialect, number: str) -> dict[str, str]:
    size = f"ABS({number})"
    # A double is always whole beyond this, and may overflow an integer.
    small = f"CASE WHEN {size} < 1e15 THEN {size} ELSE 1 END"
    tens, cents = f"CASE WHEN {size} > 1 THEN {small} ELSE 1 END / 10.0", f"{small} * 100"
    return {
        "zero": f"{number} = 0",
        "negative": f"{number} < 0",
        "whole": f"{small} = {sql.floor(small)}",
        "round": f"{tens} = {sql.floor(tens)}",
        "fine": f"ABS({cents} - {sql.floor(f'{cents} + 0.5')}) > 0.0001",
    }


def text_traits(sql: Dialect, text: str) -> dict[str, str]:
    first, length = sql.substring(text, 1, 1), sql.length(text)
    return {
        "placeholder": f"{length} < 12 AND LOWER({sql.trim(text)}) IN ({_PLACEHOLDERS})",
        "padded": f"{length} <> {sql.length(sql.trim(text))}",
        "upper": f"{text} <> LOWER({text})",
        "lower": f"{text} <> UPPER({text})",
        "digit": f"{first} BETWEEN '0' AND '9'",
        "symbol": f"{first} BETWEEN '!' AND '/' OR {first} IN ('[', '{{', '<')",
        "foreign": f"{sql.byte_length(text)} <> {length}",
        "at": sql.like(text, "%@%"),
    }


def separator_traits(sql: Dialect, text: str) -> dict[str, str]:
    length = sql.length(text)
    last = sql.substring(text, f"CASE WHEN {length} > 0 THEN {length} ELSE 1 END", 1)
    tests = {each: sql.like(text, f"%{each}%") for each in SEPARATORS}
    return tests | {LINE_END: f"{length} > 0 AND {last} < ' '"}
