"""Cron expressions, read in a time zone."""

from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError

from dq_assets.core.spans import Instant

_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}


def check_cron(expression: str, alternatives: str = "scheduled, triggered") -> str:
    """Return the expression as five fields, or raise ValueError."""
    fields = _NICKNAMES.get(expression.strip(), expression).split()
    if len(fields) != 5:
        raise ValueError(
            f'"{expression}" is not {alternatives}, or a cron expression of five fields.'
        )
    normal = " ".join(fields)
    try:
        next_tick(normal, "UTC", 0)
    except CronSimError as error:
        raise ValueError(f'"{expression}" is not a cron expression: {error}.') from None
    except StopIteration:
        raise ValueError(f'The cron expression "{expression}" never fires.') from None
    return normal


@lru_cache(maxsize=1024)
def next_tick(expression: str, timezone: str, after: Instant) -> Instant:
    ticks = CronSim(expression, datetime.fromtimestamp(after, ZoneInfo(timezone)))
    # In a repeated hour, a fixed time that has fired already is offered again.
    return next(tick for tick in (int(moment.timestamp()) for moment in ticks) if tick > after)


@lru_cache(maxsize=1024)
def last_tick(expression: str, timezone: str, until: Instant) -> Instant:
    """Return the latest tick at or before `until`, found by the same walk as `next_tick`."""
    reach = 60
    while (tick := next_tick(expression, timezone, until - reach)) > until:
        reach *= 2
    while (following := next_tick(expression, timezone, tick)) <= until:
        tick = following
    return tick
