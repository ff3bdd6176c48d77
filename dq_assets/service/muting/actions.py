"""Setting a mute, and lifting one."""

from collections.abc import Sequence

from dq_assets.core.errors import ConflictError, DqError, NotFoundError, nearest
from dq_assets.core.mutes import LONGEST, MAX_PATTERN, MAX_PATTERNS, Mute
from dq_assets.core.spans import Span
from dq_assets.core.text import clip, first_few, printable
from dq_assets.core.times import format_moment, parse_duration, parse_moment
from dq_assets.service.muting.mutes import Mutes, zone
from dq_assets.service.signatures import check_signature
from dq_assets.service.workspace import Workspace
from dq_assets.store import mutes as mute_store


def mute(
    workspace: Workspace,
    select: Sequence[str],
    *,
    duration: str | None = None,
    until: str | None = None,
    start: str | None = None,
    note: str | None = None,
    by: str | None = None,
    now: float,
) -> Mute:
    """Hold back the alarms of a selection. A time without an offset is in its metrics' zone."""
    check_signature(note, by)
    patterns = tuple(dict.fromkeys(select))
    if not patterns:
        raise DqError('Name what to mute: tables, metrics, globs, owner:X or tag:X; "*" for all.')
    if len(patterns) > MAX_PATTERNS or max(map(len, patterns)) > MAX_PATTERN:
        raise DqError(
            f"A mute takes at most {MAX_PATTERNS} names or globs, of {MAX_PATTERN} characters each."
        )
    project = workspace.project
    timezone = zone(project, (each.name for each in project.select(patterns)))
    span = _span(start, duration, until, timezone, int(now))
    made = Mute(0, patterns, *span, note or None, by or None)
    with workspace.store.write(mute_store.LOCK) as db:
        return made._replace(id=mute_store.add(db, made))


def lift(
    workspace: Workspace,
    references: Sequence[str],
    *,
    by: str | None = None,
    now: float,
    or_selection: bool = False,
) -> list[Mute]:
    """End mutes now, all or none of them. Of a schedule, only the present period ends.

    A reference is an id or, with `or_selection`, all that some mutes select.
    """
    check_signature(None, by)
    with workspace.store.write(mute_store.LOCK) as db:
        mutes = Mutes(workspace.project, db, now)
        found = dict.fromkeys(
            each for text in references for each in _find(mutes, text, or_selection)
        )
        lifted = [each._replace(lifted_at=int(now), lifted_by=by or None) for each in found]
        for each in lifted:
            mute_store.lift(db, each)
    return lifted


def _span(start: str | None, duration: str | None, until: str | None, zone: str, now: int) -> Span:
    if (duration is None) == (until is None):
        raise DqError('Say when the mute ends, with either "for" or "until".')
    try:
        first = now if start is None else int(parse_moment(start, zone))
        end = first + parse_duration(duration or "") if until is None else parse_moment(until, zone)
    except ValueError as error:
        raise DqError(str(error)) from None
    # What was sent cannot be muted afterwards.
    span = Span(max(first, now), int(end))
    if span.end <= span.start:
        since = "it begins" if first > now else "now"
        raise DqError(f"The mute would end at {format_moment(end, zone)}, not later than {since}.")
    if span.end - now > LONGEST:
        raise DqError(
            'A mute ends within 366 days. To silence metrics for good, give them "notify: none".'
        )
    return span


def _find(mutes: Mutes, reference: str, or_selection: bool) -> list[Mute]:
    now, listed = mutes.now, mutes.listed(past=True)
    if named := next((each for each in listed if str(each.id) == reference), None):
        if named.span.end <= now:
            ended = format_moment(named.span.end, mutes.timezone(named))
            raise ConflictError(f"Mute {named.id} has been over since {ended}.")
        if isinstance(named.id, str) and named.start > now:
            raise ConflictError(
                f"The mute {named.id} is not in force until "
                f"{format_moment(named.start, mutes.timezone(named))}. "
                f"Its schedule is at {mutes.project.mutes[named.id].place}."
            )
        return [named]
    shown = printable(clip(reference, 200))
    if or_selection and (alike := [each for each in mutes.active if each.select == (reference,)]):
        return alike
    names = mutes.project.matching(reference[:MAX_PATTERN])
    if wider := [str(m.id) for m in mutes.active if not names.isdisjoint(mutes.metrics(m))]:
        raise NotFoundError(
            f'No mute selects just "{shown}". Lift those that cover it by id: {first_few(wider)}.'
        )
    hint = nearest(shown, mutes.project.mutes) or " `dq mutes` lists them."
    raise NotFoundError(f'There is no mute "{shown}".{hint}')
