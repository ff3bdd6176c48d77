"""Mutes that recur."""

import re

from dq_assets.config.nodes import Node
from dq_assets.config.settings import record
from dq_assets.config.values import NAMES, POSITIVE_DURATION, TEXT, TIMEZONE
from dq_assets.core.cron import check_cron
from dq_assets.core.mutes import LONGEST, MAX_PATTERNS, MuteSchedule, Recurrence
from dq_assets.core.times import parse_moment

_TIME_OF_DAY = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")
_ANY_DAY = int(parse_moment("2026-01-05"))
"""A file is valid or not whenever it is read."""


def _cron(text: str) -> str:
    if time := _TIME_OF_DAY.fullmatch(text):
        return f"{int(time[2])} {int(time[1])} * * *"
    return check_cron(text, 'a time of day such as "22:00"')


_WHEN = TEXT.then(_cron)
_SELECT = NAMES.matching(
    lambda names: 0 < len(names) <= MAX_PATTERNS, f"1 to {MAX_PATTERNS} names or globs."
)
_LENGTH = POSITIVE_DURATION.matching(lambda seconds: seconds <= LONGEST, "at most 366 days.")
MUTE = record(
    **{
        "select": _SELECT.doc("Tables, metrics, globs, owner:NAME or tag:NAME."),
        "from": _WHEN.doc("When it begins: a time of day, or a cron expression."),
        "until": _WHEN.doc("When it ends: the next such time of day, or tick of such a cron."),
        "for": _LENGTH.doc("How long it lasts, in place of until."),
        "timezone": TIMEZONE.doc("The zone of from and until. Default: that under defaults."),
        "note": TEXT.doc("Why."),
    },
)


def read_mute(node: Node, timezone: str) -> MuteSchedule | None:
    """Return None for one that takes a variable which is unset, in a file that is read offline."""
    written, name = set(node.mapping()), node.key
    settings = MUTE.read(node)
    if name.isdecimal():
        raise node.error(f'"{name}" cannot name a mute: numbers are for those of `dq mute`.')
    for key in ("select", "from"):
        if key not in written:
            raise node.error(f'the mute "{name}" needs "{key}".')
    if len(written & {"until", "for"}) != 1:
        raise node.error(f'the mute "{name}" needs either "until" or "for".')
    if written - settings.keys():
        return None
    ends = settings.get("until") or settings["for"]
    if Recurrence(settings["from"], ends, "UTC").is_endless(_ANY_DAY):
        raise settings.invalid(
            "from",
            "each period runs into the next. Start it once for each stretch, or to silence "
            'metrics for good, give them "notify: none".',
        )
    recurrence = Recurrence(settings["from"], ends, settings.get("timezone", timezone))
    return MuteSchedule(name, settings["select"], recurrence, settings.get("note"), node.place)
