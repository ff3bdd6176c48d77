"""Working out the notices that are owed, from stored state alone.

They are queued in the transaction that notes them as told, so a crash loses and doubles none.
"""

from collections.abc import Callable, Iterable, Sized
from functools import cache, partial

from sqlalchemy import Connection

from dq_assets.core.grouping import grouped
from dq_assets.core.incidents import EntryKind, Incident, Resolution, TimelineEntry
from dq_assets.core.windows import DAY, MINUTE
from dq_assets.detect.incidents.causality import cause_rank, escalates, follows
from dq_assets.detect.incidents.symptoms import brings_on
from dq_assets.notify.delivery import channels_for
from dq_assets.notify.notice import Notice, with_lines
from dq_assets.service.incidents.groups import Group, assemble
from dq_assets.service.incidents.timelines import ending_action
from dq_assets.service.incidents.tracing import trace
from dq_assets.service.lineage.graph import load_lineage
from dq_assets.service.lineage.stories import Story, story_of
from dq_assets.service.notifying import wording
from dq_assets.service.notifying.holding import Hold, holds
from dq_assets.service.notifying.outlasting import outlasting
from dq_assets.service.notifying.silence import Silence
from dq_assets.service.workspace import Workspace
from dq_assets.store import deployment, incidents, outbox, table_lock, timelines
from dq_assets.store.outbox import Alert
from dq_assets.store.series import Series

FAILING_FOR = 5 * MINUTE
"""How far apart two failures in a row must lie to be more than a restart or a blip."""
KEPT_FOR = 30 * DAY


def announce(workspace: Workspace, now: float, *, is_recurring: bool = False) -> None:
    """Queue what is owed. With nothing owed, this takes no lock and writes nothing.

    A caller that `is_recurring` will be back within seconds.
    """
    trace(workspace, now)
    with workspace.store.read() as db:
        preview = _DueNotices(workspace, db, now, is_recurring)
    if not (preview.notices or preview.ended or preview.tables):
        return
    # The tables' locks keep their groups from merging meanwhile.
    with workspace.store.write("notices", *map(table_lock, preview.tables)) as db:
        due = _DueNotices(workspace, db, now, is_recurring, preview.tables)
        outbox.queue(db, due.notices, now)
        outbox.save_alerts(db, due.begun, due.ended)
        incidents.update(db, due.unseen, announced=True, is_known=True)
        incidents.update(db, due.outlasting, outlasts_cause=True)
        timelines.add(db, [TimelineEntry(key, now, EntryKind.OUTLASTED) for key in due.outlasting])
        _pass_over(db, due.passed_over, now)
        outbox.prune(db, now - KEPT_FOR)


def _pass_over(db: Connection, muted: list[Incident], now: float) -> None:
    """As no news, what nobody was told of does not account for a later member of its group."""
    incidents.update(db, [each.id for each in muted if each.is_known], announced=True)
    incidents.update(db, [each.id for each in muted if not each.is_known], is_news=False)
    why = "It came and went during a mute, so no alarm was sent."
    timelines.add(db, [TimelineEntry(each.id, now, EntryKind.MUTED, why) for each in muted])


def held(workspace: Workspace, now: float) -> list[Hold]:
    """Return the groups whose notices wait for a table upstream."""
    with workspace.store.read() as db:
        if not (workspace.project.channels and load_lineage(workspace, db).linked):
            return []
        groups = assemble(incidents.in_groups(db, incidents.newsworthy_groups(db))).values()
        audible = Silence(workspace, db, now).audible(groups)
        return list(holds(workspace, db, audible, now, is_recurring=False).values())


class _DueNotices:
    def __init__(
        self,
        workspace: Workspace,
        db: Connection,
        now: float,
        is_recurring: bool,
        tables: set[str] | None = None,
    ) -> None:
        self.project, self.now = workspace.project, now
        self._workspace, self._db, self._lineage = workspace, db, load_lineage(workspace, db)
        self.notices: list[tuple[str, Notice]] = []
        self.begun: list[Alert] = []
        self.ended: list[str] = []
        self.unseen: list[int] = []
        self.outlasting: list[int] = []
        self.passed_over: list[Incident] = []
        self._silence = Silence(workspace, db, now, is_recurring)
        self._alerted: set[int | None] = set()
        self.tables: set[str] = set()
        self._open: dict[int | str | None, dict[str, list[str]]] = {}
        """The open alerts, by group or failure, then by channel."""
        for alert, group_id in outbox.open_alerts(db):
            by_channel = self._open.setdefault(group_id or alert.failure, {})
            by_channel.setdefault(alert.channel, []).append(alert.id)
            self._alerted.add(alert.incident_id)

        ids = incidents.newsworthy_groups(db) | {key for key in self._open if isinstance(key, int)}
        self._told = outbox.told_of(db, ids)
        groups = assemble(incidents.in_groups(db, ids)).values()
        self._leads = grouped((group.lead for group in groups), lambda lead: lead.table_name)
        waiting = holds(workspace, db, self._silence.audible(groups), now, is_recurring)
        owed: tuple[Sized, ...] = (
            self.ended,
            self.notices,
            self.unseen,
            self.outlasting,
            self.passed_over,
        )
        for group in sorted(groups, key=lambda group: (group.span, group.id)):
            names = {each.table_name for each in group.members}
            # One that has changed since it was traced may be about to join another group.
            is_traced = all(
                m.is_traced or m.table_name not in self._lineage.linked for m in group.members
            )
            if is_traced and group.id not in waiting and (tables is None or names <= tables):
                before = list(map(len, owed))
                self._consider(group)
                if before != list(map(len, owed)):
                    self.tables |= names
        self._consider_failures(workspace.failing(db), deployment.get(db).load_error)

    def _consider(self, group: Group) -> None:
        untold = [each for each in group.members if each.is_untold]
        self.passed_over += (gone := self._silence.came_and_went(filter(_is_untouched, untold)))
        # These raise no alarm. Those that are not passed over stay owed until their mute ends.
        muted = {each.id for each in (*gone, *filter(self._silence.holds_back, group.members))}
        self.unseen += [each.id for each in untold if each.id not in muted]
        alerts = self._open.get(group.id, {})
        lasting = {m.id for m in outlasting(self._workspace, self._db, group, self.now)} - muted
        self.outlasting += lasting
        story = cache(lambda: story_of(self._workspace, self._db, group))
        heard: dict[str, list[Incident]] = {channel: [] for channel in alerts}
        for member in group.members:
            if member.id in muted and not (member.is_known or member.id in self._alerted):
                continue  # The others are told as if no channel took this one.
            for channel in self._channels(member):
                heard.setdefault(channel, []).append(member)
        for channel, members in heard.items():
            open_ids = alerts.get(channel, [])
            view = Group(group.id, tuple(members))
            if alarm := self._alarm(view, lasting, muted, bool(open_ids), channel):
                notice = with_lines(alarm(story(), self.now), self._silence.remarks(view, group))
                open_ids = [*open_ids, self._begin(channel, notice, notice["members"][0]["id"])]
            if open_ids and not any(each.state.is_active for each in members):
                removed = [m for m in group.members if m.metric not in self.project.metrics]
                view = Group(group.id, (*members, *removed) or group.members)
                action = ending_action(self._db, view.outcome)
                notice = wording.ended(self.project, view, story(), self.now, action)
                self._end(channel, notice, open_ids)

    def _alarm(
        self, heard: Group, lasting: set[int], muted: set[int], is_open: bool, channel: str
    ) -> Callable[[Story, float], Notice] | None:
        """Return the notice, if one is owed, that a group has opened, got much worse or goes on."""
        members, project = heard.members, self.project
        audible = [each for each in members if each.id not in muted]
        active = [each for each in audible if each.state.is_active]
        # Those that came and went during downtime are among these.
        unseen = [m for m in audible if m.is_untold and _is_untouched(m)]
        standing = tuple(each for each in members if each.stands)
        known = [each for each in standing if each.announced]
        escalated = (each for each in unseen if self._escalates(each, known))
        worse = next((each for each in escalated if not self._is_symptom(each, channel)), None)
        left = next((each for each in active if each.id in lasting), None)
        if is_open:
            view = Group(heard.id, standing)
            if worse:
                return partial(wording.worsened, project, view, worse)
            is_news = not any(each.outlasts_cause and each.state.is_active for each in members)
            return partial(wording.goes_on, project, view, left) if left and is_news else None
        is_told = (heard.id, channel) in self._told
        if left and is_told:
            return partial(wording.goes_on, project, Group(heard.id, standing), left, is_open=False)
        news = (m for m in active if m.is_news and not (is_told and _is_aftermath(m, heard)))
        if any(news) or worse or (unseen and not is_told):
            view = Group(heard.id, tuple((active or unseen) if is_told else standing))
            return partial(wording.opened, project, view)
        return None

    def _escalates(self, incident: Incident, known: list[Incident]) -> bool:
        """Whether its last step is more than a channel can tell from the members it knows of."""
        own = [each for each in known if each.table_name == incident.table_name]
        if len(own) == len(known) and not (incident.cause_id and known):
            return escalates(incident, known)
        if incident.severity == "error" and all(each.severity != "error" for each in known):
            return True
        step = incident.progression.last_step
        if step == incident.first and not incident.is_known and (incident.cause_id or not own):
            return False  # The same fault has shown in one more place.
        above = self._lineage.upstream_of(incident.table_name)
        if any(each.table_name in above and brings_on(each, incident) for each in known):
            return False
        return escalates(incident._replace(severity="warn"), own)

    def _is_symptom(self, incident: Incident, channel: str) -> bool:
        """Whether it got worse through another group's fault, which has a notice of its own."""
        step = incident.progression.last_step
        return any(
            lead.group_id != incident.group_id
            and lead.is_news
            and _is_untouched(lead)
            and (lead.window_start >= step.start or cause_rank(lead) < cause_rank(incident))
            and self._is_heard(lead, channel)
            and follows(incident, step, lead)
            for lead in self._leads.get(incident.table_name, ())
        ) or any(
            lead.group_id != incident.group_id
            and incident.is_known
            and lead.is_news
            and _is_untouched(lead)
            and self._is_heard(lead, channel)
            and brings_on(lead, incident)
            for table in self._lineage.upstream_of(incident.table_name)
            for lead in self._leads.get(table, ())
        )

    def _is_heard(self, lead: Incident, channel: str) -> bool:
        silence = self._silence
        is_muted = not lead.announced and (
            silence.holds_back(lead) or silence.came_and_went([lead])
        )
        return channel in self._channels(lead) and not is_muted

    def _channels(self, incident: Incident) -> list[str]:
        metric = self.project.metrics.get(incident.metric)
        return channels_for(self.project, metric, incident.severity) if metric else []

    def _consider_failures(self, failing: Iterable[Series], load_error: str | None) -> None:
        lasting: dict[tuple[str, str], list[Series]] = {}
        still_failing = set()
        if load_error:
            still_failing.add(file := f"file:{self.project.path.name}")
            for channel in self.project.channels.keys() - self._open.get(file, {}):
                notice = wording.stopped(self.project, load_error, self.now)
                self._begin(channel, notice, failure=file)
        for series in failing:
            metric = self.project.metrics[series.metric]
            table, source = f"table:{metric.table.name}", f"source:{metric.table.source}"
            failure = source if series.is_source_wide else table
            still_failing |= {failure, table}
            has_lasted = (series.failed_at or 0) - (series.failing_since or 0) >= FAILING_FOR
            if has_lasted and not self._silence.covers(metric.name):
                for channel in channels_for(self.project, metric, "error"):
                    lasting.setdefault((failure, channel), []).append(series)
        for (failure, channel), affected in lasting.items():
            if channel not in self._open.get(failure, {}):
                notice = wording.failing(self.project, failure, affected, self.now)
                self._begin(channel, notice, failure=failure)
        for key, by_channel in self._open.items():
            if isinstance(key, str) and key not in still_failing:
                for channel, open_ids in by_channel.items():
                    self._end(channel, wording.collecting(self.project, key, self.now), open_ids)

    def _begin(
        self,
        channel: str,
        notice: Notice,
        incident_id: int | None = None,
        failure: str | None = None,
    ) -> str:
        self.notices.append((channel, notice))
        self.begun.append(Alert(notice["id"], channel, incident_id, failure, is_open=True))
        return self.begun[-1].id

    def _end(self, channel: str, notice: Notice, open_ids: list[str]) -> None:
        self.ended += open_ids
        if channel in self.project.channels:
            self.notices.append((channel, notice | {"closes": open_ids}))


def _is_aftermath(incident: Incident, heard: Group) -> bool:
    """Whether it only shows, in a table that was read later, a fault that is told and over."""
    cause = heard.cause_of(incident)
    if cause and cause.cause_id and cause.state.is_active:
        return _is_aftermath(cause, heard) and not incident.outlasts_cause
    return bool(cause and not cause.state.is_active and not incident.outlasts_cause)


def _is_untouched(incident: Incident) -> bool:
    """Whether it is active or ran its course, so that nobody is known to have seen it."""
    ran_its_course = incident.resolution in (Resolution.RECOVERED, Resolution.NEW_NORMAL)
    return incident.state.is_active or (ran_its_course and not incident.is_accepted)
