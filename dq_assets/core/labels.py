"""Which values of a profile are kept as they are written, and which only as a bucket.

Neither counts nor shape tell five statuses from five people. So a value is hidden unless it is
known to be harmless. Its bucket is enough to follow its share. That needs no key, since one in
every 256 texts has the same bucket.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from hashlib import blake2s

from dq_assets.core.names import words

_CATEGORIES = (
    "status state stage phase step type kind category subcategory class tier plan level priority "
    "severity currency country region continent city borough language locale timezone channel "
    "medium method mode platform device browser os unit flag result outcome reason event action "
    "department color colour size gender sex version env environment format protocol"
)
"""The last words of the names of columns that hold no people."""
_SUFFIXES = ("code", "name", "id", "cd", "key")
_STATES = (
    "yes no true false on off ok none null nan na unknown undefined missing other default not in "
    "new open closed active inactive enabled disabled pending queued scheduled started running "
    "progress processing processed complete completed done success succeeded successful failed "
    "failure error warning info debug draft published archived deleted created updated submitted "
    "approved accepted rejected declined denied cancelled canceled expired blocked paid unpaid "
    "refunded placed shipped delivered returned sent received valid invalid low high normal small "
    "large trial basic standard premium enterprise web mobile desktop tablet app online offline "
    "ios android card credit debit male female usd eur gbp"
)
_HARMLESS = {*_CATEGORIES.split(), *_STATES.split(), *_SUFFIXES}
_CODE = re.compile(r"[\W\d_]*([a-z]|[A-Z]{1,2})?[\W\d_]*|[nN]/[aA]")
_BUCKET = re.compile(r"\(hidden [0-9a-f]{2}\)")


@lru_cache(maxsize=4096)
def names_a_category(column: str) -> bool:
    """Tell `order_status` and `country_code` from `handler` and `c7`."""
    named = [word for word in words(column) if word not in _SUFFIXES]
    return bool(named) and named[-1] in _CATEGORIES.split()


@lru_cache(maxsize=16_384)
def value_label(value: str) -> str:
    """Keep a number, a short code or a common state, of a column that may hold anything."""
    parts = words(value)
    is_plain = _CODE.fullmatch(value) or (parts and _HARMLESS.issuperset(parts))
    return value if is_plain or is_hidden(value) else hidden(value)


def key_label(key: str) -> str:
    """Keep a JSON key unless it is written as names are, with a space or in title case."""
    return value_label(key) if " " in key or key.istitle() else key


def relabelled(counts: Mapping[str, int], label: Callable[[str], str]) -> dict[str, int]:
    merged: dict[str, int] = {}
    for name, rows in zip(map(label, counts), counts.values(), strict=True):
        merged[name] = merged.get(name, 0) + rows
    return dict(sorted(merged.items()))


def is_hidden(label: object) -> bool:
    return isinstance(label, str) and bool(_BUCKET.fullmatch(label))


def hidden(text: str) -> str:
    return f"(hidden {blake2s(text.encode(errors='replace'), digest_size=1).hexdigest()})"
