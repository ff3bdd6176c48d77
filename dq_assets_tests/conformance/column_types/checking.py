"""Asks for many metrics in one collection, and reports all that are wrong."""

from typing import Any, NamedTuple

from dq_assets_tests.conformance.reading import NOW, ask

REFUSED = "refused by dq validate"
FAULT = "a window that is flagged, or fails"


class Either(NamedTuple):
    """The right value, or else a `FAULT`: the engine's own arithmetic may not reach so far."""

    right: Any


class Case(NamedTuple):
    label: str
    metric: Any
    expected: Any
    """`REFUSED`, or what `check`'s `read` should give."""


def by_day(answer):
    if answer.error and not answer.bad_windows:
        return answer.error
    found = {r.start: FAULT if r.fault else r.value for r in answer.readings}
    grid = answer.request.metric.timing.grid
    return [found.get(window.start, FAULT) for window in grid.windows(answer.request.spans)]


def check(db, cases, span, read=by_day):
    refused = [case for case in cases if case.expected is REFUSED]
    taken = [case for case in cases if case.expected is not REFUSED]
    flaws = db.validate([case.metric for case in refused], NOW)
    errors = {id(flaw.metric) for flaw in flaws if flaw.is_error}
    wrong = [f"{case.label}: not refused" for case in refused if id(case.metric) not in errors]
    answers = db.answers(*(ask(case.metric, *span) for case in taken))
    for case, answer in zip(taken, answers, strict=True):
        found = read(answer)
        if not isinstance(found, list) or len(found) != len(case.expected):
            wrong.append(f"{case.label}: {found}, not {case.expected}")
        elif pairs := [
            (n, ours, right)
            for n, (ours, right) in enumerate(zip(found, case.expected, strict=True))
            if not (ours in (FAULT, right.right) if isinstance(right, Either) else ours == right)
        ]:
            wrong.append(f"{case.label}: (place, found, right) {pairs} {answer.error or ''}")
    report(wrong)


def report(wrong):
    assert not wrong, f"{len(wrong)} wrong:\n" + "\n".join(each[:300] for each in wrong[:20])
