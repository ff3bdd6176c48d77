"""From one slice's findings to its verdict: what is held, learned, accepted or excused."""

from collections.abc import Callable
from typing import NamedTuple

from dq_assets.core.spans import Instant
from dq_assets.detect.model import ACCEPTED, CONFIRMED, ONE_OFF, REJECTED
from dq_assets.detect.profiles import damage
from dq_assets.detect.profiles.properties import kind_of
from dq_assets.detect.profiles.verdicts import Finding, Observation, SliceVerdict


class Sighting(NamedTuple):
    """What one window shows of one slice."""

    start: Instant
    notable: list[Finding]
    """The strongest first."""
    score: float | None
    is_anomalous: bool
    is_plain: bool
    is_learning: bool
    is_ripening: bool
    lasted_since: Instant
    """A change from this window or before has lasted."""
    look_up: Callable[[Finding], tuple[Finding, int] | None]
    """Gives a held finding's property as it is now, with its rows, if it has a value."""


def next_verdict(before: SliceVerdict, seen: Sighting, point: Observation) -> SliceVerdict:
    fresh = seen.notable if seen.is_anomalous else []
    # A run counts once, or one lasting change would raise the table's threshold for weeks.
    score = None if before.held else seen.score
    verdict = before.carried()._replace(score=score, is_learning=seen.is_learning)
    is_plain = verdict.is_plain or seen.is_plain
    verdict = verdict._replace(is_plain=is_plain, is_ripening=seen.is_ripening)
    if point.is_partial:
        looks = ((seen.look_up(each), each) for each in before.held if each.is_damage)
        fresh = fresh or [now[0] for now, each in looks if now and damage.lingers(now[0], each)]
        return verdict._replace(findings=tuple(fresh), is_kept_out=True)
    if point.feedback == ONE_OFF:
        return verdict._replace(held=(), since=None, is_kept_out=True)

    held, lingering, is_worse = _follow(before, seen)
    findings = (*fresh, *(f for f in lingering if all(f.property != n.property for n in fresh)))
    changed = dict.fromkeys((f.property.family for f in (*seen.notable, *lingering)), seen.start)
    if point.feedback == REJECTED:
        return verdict._replace(held=(), since=None, tolerated={**before.tolerated, **changed})
    if point.feedback == ACCEPTED:
        restarted = {**before.restarted, **changed}
        return verdict._replace(findings=findings, held=(), since=None, restarted=restarted)

    known = {_subject(each) for each in (*before.findings, *held)}
    for finding in fresh:
        is_held = _subject(finding) in (_subject(each) for each in held if each.is_damage)
        if (finding.is_damage and not is_held) or (finding is fresh[0] and not held):
            held.append(finding)
            is_worse |= finding.is_damage and _subject(finding) not in known
    if point.feedback == CONFIRMED and not any(each.is_damage for each in held):
        held = [each._replace(is_damage=True) for each in held]
    if harm := [each for each in held if each.is_damage]:
        # While learning, damage that passes may be a weekend, and is learned from.
        is_kept_out = not seen.is_learning or point.feedback == CONFIRMED
        verdict = verdict._replace(is_kept_out=is_kept_out, is_new_damage=is_worse)
        return verdict._replace(
            findings=findings, held=tuple(harm), since=before.since or seen.start
        )

    was_damaged = any(each.is_damage for each in before.held)
    since = seen.start if was_damaged or before.since is None else before.since
    if held and since > seen.lasted_since:
        verdict = verdict._replace(is_new_damage=is_worse)
        return verdict._replace(findings=findings, held=tuple(held), since=since)
    verdict = verdict._replace(held=(), since=None)
    if findings:
        return verdict._replace(learned=findings[:1], tolerated={**before.tolerated, **changed})
    return verdict


def _subject(finding: Finding) -> object:
    """Each value and key can have a fault of its own. The bins of a histogram have one together."""
    name = finding.property if kind_of(finding.property) == "value" else finding.property.family
    return name, finding.value > finding.expected


def _follow(before: SliceVerdict, seen: Sighting) -> tuple[list[Finding], list[Finding], bool]:
    """Return what is still held, what of it shows now, and whether that is much worse."""
    held, lingering, is_worse = [], [], False
    for each in before.held:
        now, rows = seen.look_up(each) or (None, 0)
        if now and damage.lingers(now, each):
            lingering.append(now)
            if damage.is_much_worse(now, each) and (damage.is_damage(now) or not each.is_damage):
                each, is_worse = now, True
            held.append(
                each._replace(is_damage=each.is_damage or damage.is_damage(now), sound_rows=0)
            )
        elif not damage.is_repaired(each := each._replace(sound_rows=each.sound_rows + rows)):
            held.append(each)
    return held, lingering, is_worse
