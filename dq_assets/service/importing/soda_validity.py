"""Which values Soda takes for missing, valid and invalid, as SQL conditions."""

from collections.abc import Mapping

from dq_assets.config.nodes import Node, read_number
from dq_assets.service.importing.checks import UnsupportedError, number
from dq_assets.service.importing.target import Target
from dq_assets.service.importing.zones import shortest

_LIMITS = {
    "valid length": "LENGTH({}) =",
    "valid min length": "LENGTH({}) >=",
    "valid max length": "LENGTH({}) <=",
    "valid min": "{} >=",
    "valid max": "{} <=",
}
_LISTS = ("missing values", "valid values", "invalid values")
_PATTERNS = [
    f"{kind} {way}" for kind in ("missing", "valid", "invalid") for way in ("format", "regex")
]
VALIDITY_KEYS = {*_LIMITS, *_LISTS, *_PATTERNS, "include null"}


def _numbers(name: str, some: str, zero: str, unit: str = "") -> dict[str, str]:
    signed = {
        "": f"[-+]? *{some}",
        "positive ": f"[+]? *{some}",
        "negative ": f"(- *{some}|{zero})",
    }
    return {sign + name: f"^ *{pattern} *{unit}$" for sign, pattern in signed.items()}


_NUMERIC = _numbers("integer", "[0-9]+", "0+")
for _ending, _mark in (("", "[.,]"), (" point", "[.]"), (" comma", ",")):
    _some, _zero = f"([0-9]*{_mark})?[0-9]+", f"(0*{_mark})?0+"
    _NUMERIC |= _numbers(f"decimal{_ending}", _some, _zero)
    _NUMERIC |= _numbers(f"percentage{_ending}", _some, _zero, "% *")
_DAY, _MONTH, _YEAR = "(0?[1-9]|[12][0-9]|3[01])", "(0?[1-9]|1[0-2])", "([12][0-9])?[0-9]{2}"
_DATES = {
    "us": (_MONTH, _DAY, _YEAR),
    "eu": (_DAY, _MONTH, _YEAR),
    "inverse": (_YEAR, _MONTH, _DAY),
}
_IN_EMAIL = "0-9A-Za-z\u00c0-\u0233._%"
_FORMATS = {
    **_NUMERIC,
    **{f"date {name}": f"^ *{'[-./]'.join(parts)} *$" for name, parts in _DATES.items()},
    **dict.fromkeys(("ip address", "ipv4 address"), "^[0-9]{1,3}([.][0-9]{1,3}){3}$"),
    "uuid": "^[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}$",
    "email": f"^[{_IN_EMAIL}+-]+@[{_IN_EMAIL}-]+[.][A-Za-z]{{2,4}}$",
    "phone number": r"^(([+][0-9]{1,2}\s)?[(]?[0-9]{3}[)]?(\s|[.-]))?[0-9]{3}(\s|[.-])[0-9]{4}$",
}


class Validity:
    def __init__(
        self, column: str, own: Mapping[str, Node], shared: Mapping[str, Node], target: Target
    ) -> None:
        """`shared` is the column's configuration. Its lists add to the check's."""
        own = {key: node for key, node in own.items() if key in VALIDITY_KEYS}
        self._column, self._target, self.keys = column, target, {**shared, **own}
        # Soda passes over what a configuration calls invalid.
        self.keys = {k: v for k, v in self.keys.items() if k in own or not k.startswith("invalid")}
        self._values = {key: own[key].items() if key in own else [] for key in _LISTS}
        for key in shared.keys() & {"missing values", "valid values"}:
            self._values[key] = [*self._values[key], *shared[key].items()]

    @property
    def is_only_null(self) -> bool:
        return not any(key.startswith("missing") for key in self.keys)

    @property
    def lone_pattern(self) -> str | None:
        """The pattern of valid values, if nothing else is set. Any engine can take that."""
        if len(self.keys) == 1 and (key := next(iter(self.keys))) in (
            "valid regex",
            "valid format",
        ):
            return self._pattern(key)
        return None

    def missing(self) -> str:
        return " OR ".join([f"{self._column} IS NULL", *self._tests("missing")])

    def invalid(self) -> str:
        valid = " AND ".join(self._tests("valid"))
        wrong = [*([f"NOT ({valid})"] if valid else []), *self._tests("invalid")]
        if not wrong:
            raise UnsupportedError("It does not say what is valid, so Soda always counts 0.")
        return f"{self._present()} AND ({' OR '.join(wrong)}){self._or_null()}"

    def usable(self) -> str:
        """The values that `valid_count` counts, and that aggregates are taken over."""
        if valid := self._tests("valid"):
            return " AND ".join([self._present(), *valid]) + self._or_null()
        if invalid := self._tests("invalid"):
            return f"{self._present()} AND NOT ({' OR '.join(invalid)}){self._or_null()}"
        return self._present()

    def refuse_casts(self) -> None:
        if "valid format" in self.keys and self.keys["valid format"].text() in _NUMERIC:
            raise UnsupportedError("Soda turns the text into numbers by its format; no type does.")

    def _present(self) -> str:
        return f"{self._column} IS NOT NULL" if self.is_only_null else f"NOT ({self.missing()})"

    def _or_null(self) -> str:
        is_included = "include null" in self.keys and self.keys["include null"].as_json() is True
        return f" OR {self._column} IS NULL" if is_included else ""

    def _tests(self, kind: str) -> list[str]:
        tests, dialect = [], self._target.dialect
        if values := self._values[f"{kind} values"]:
            tests.append(f"{self._column} IN ({', '.join(map(self._literal, values))})")
        for key in (f"{kind} format", f"{kind} regex"):
            if key in self.keys and dialect is None:
                raise UnsupportedError("A pattern's SQL depends on the engine. Set the URL first.")
            if key in self.keys and dialect:
                tests.append(dialect.regex(self._column, self._pattern(key)))
        for key, test in _LIMITS.items():
            if kind == "valid" and key in self.keys:
                if "length" not in key and "valid format" in self.keys:
                    raise UnsupportedError(f'Soda casts the text for "{key}"; no condition does.')
                tests.append(f"{test.format(self._column)} {shortest(number(self.keys[key]))}")
        return tests

    def _pattern(self, key: str) -> str:
        node = self.keys[key]
        if key.endswith("regex"):
            pattern = _unescaped(node)
            # The function that Soda calls there matches the whole text.
            return f"^({pattern})$" if self._target.engine == "snowflake" else pattern
        if node.text() not in _FORMATS:
            raise UnsupportedError(f'The format "{node.text()}" has no like. Give it as a regex.')
        return _FORMATS[node.text()]

    def _literal(self, node: Node) -> str:
        if not isinstance(node.value, str):
            raise node.invalid("a value is null or nested, which Soda refuses too.")
        if not node.quoted and node.value.isdecimal():
            return str(int(node.value))
        if not node.quoted and (
            read_number(node.value) is not None or type(node.as_json()) is bool
        ):
            return node.value
        text, dialect = _unescaped(node), self._target.dialect
        return dialect.literal(text) if dialect else "'" + text.replace("'", "''") + "'"


def _unescaped(node: Node) -> str:
    """Soda puts text between quotes as it is, so people double the quotes in it."""
    return (node.value if isinstance(node.value, str) else node.text()).replace("''", "'")
