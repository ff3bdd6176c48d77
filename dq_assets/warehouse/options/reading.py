"""Reads a source's options by its engine's rules. No error quotes a value."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from sqlalchemy import URL, make_url
from sqlalchemy.util import to_list

from dq_assets.core.errors import DqError, nearest
from dq_assets.core.names import SECRET_OPTION
from dq_assets.core.project import Source
from dq_assets.core.text import listed
from dq_assets.warehouse.options.values import Reader

Values = dict[str, Any]

_UP_TO_OPTIONS = re.compile(r"[^:]*://([^:/?]*(:[^@]*)?@)?[^?]*\??")


@dataclass(frozen=True)
class Options:
    readers: Mapping[str, Reader] = field(default_factory=dict)
    is_passed_on: Callable[[str], bool] = lambda name: False
    """Whether another name goes on as text, to a driver or server that refuses a wrong one."""
    in_url: Collection[str] = ()
    """Those that SQLAlchemy's dialect must see. The rest go straight to the driver."""
    repeated: Collection[str] = ()
    settle: Callable[[URL, Values], Values] = lambda url, values: values
    """Checks them together, and raises `ValueError` with a cause that follows "The URL"."""

    def read(self, source: Source) -> Values:
        try:
            return self.settle(make_url(source.url), self._values(source.url))
        except ValueError as error:
            place = f", at {source.place}," if source.place else ""
            raise DqError(f'The URL of "{source.name}"{place} {error}') from None

    def _values(self, url: str) -> Values:
        values: Values = {}
        last = ""
        # SQLAlchemy's own reading may drop an option that has no value.
        for name, text in parse_qsl(_UP_TO_OPTIONS.sub("", url, 1), keep_blank_values=True):
            reader = self.readers.get(name)
            # What follows an unescaped & in a secret is a piece of that secret.
            is_piece = not reader and SECRET_OPTION.search(last)
            called = f'an option after "{last}"' if is_piece else f'the option "{name}"'
            hint = " Inside a value, write & as %26." if is_piece else ""
            if not (reader or self.is_passed_on(name)):
                hint = nearest(name, self.readers, 0.65) + hint
                raise ValueError(f"has {called}, which is not known for this engine.{hint}")
            if not text:
                raise ValueError(f"has {called} without a value.{hint}")
            if name in values and name not in self.repeated:
                raise ValueError(f"has {called} twice.")
            try:
                value = (reader or str)(text)
            except ValueError as error:
                raise ValueError(f"has {called}, which {error}.") from None
            values[name] = [*to_list(values[name]), value] if name in values else value
            last = name
        return {name: value for name, value in values.items() if value is not None}


def refuse_idle(values: Values, spaced_names: str, when: str) -> None:
    """Refuse those of some options that are given, since they would do nothing."""
    if given := [f'"{name}"' for name in spaced_names.split() if name in values]:
        raise ValueError(f"has {listed(given)}, which would do nothing {when}.")


def require_together(values: Values, *names: str) -> None:
    for missing in (name for name in names if name not in values):
        refuse_idle(values, " ".join(names), f'without "{missing}"')


def require_one_login(logins: Mapping[str, object]) -> None:
    """`logins` tells, by the words for each way to log in, whether the URL has it."""
    if len(given := [words for words, is_given in logins.items() if is_given]) > 1:
        raise ValueError(f"has {listed(given)}, but only one way to log in would be used.")
