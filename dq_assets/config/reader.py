"""Reading a whole configuration: from its files to sources, channels, drafts and rules."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from dq_assets.config import keys
from dq_assets.config.access import check_base_url
from dq_assets.config.channels import notified_channel, read_channel
from dq_assets.config.dbt.projects import DbtProject
from dq_assets.config.dbt.tables import DbtTable
from dq_assets.config.drafts import MetricDraft, TableDraft, advice_on, check_name, declared_type
from dq_assets.config.files import ConfigFile, find_config, import_plugin, read_files, state_folder
from dq_assets.config.mutes import read_mute
from dq_assets.config.nodes import Node
from dq_assets.config.parser import Parser
from dq_assets.config.problems import Problems, error_at
from dq_assets.config.renames import check_renames
from dq_assets.config.resolver import Config
from dq_assets.config.rules import Rule
from dq_assets.config.secrets import find_secrets
from dq_assets.config.settings import Keys, Settings, read_settings
from dq_assets.config.sources import read_source, store_url
from dq_assets.core.errors import nearest
from dq_assets.core.metric import Table
from dq_assets.core.mutes import MuteSchedule
from dq_assets.core.project import Channel, Project, Source
from dq_assets.core.timing import TRIGGERED

_META_KEYS = {
    key: value for key, value in keys.TABLE_KEYS.items() if key not in ("source", "table")
}


def read_config(path: str | os.PathLike[str] | None = None) -> Config:
    """Read `path`, else `DQ_CONFIG`, else ./dq.yaml. A folder stands for its dq.yaml.

    project = read_config("dq.yaml").resolve()
    """
    return read_unsaved(find_config(path), {})


def read_offline(path: str | os.PathLike[str] | None, *, is_former: bool = False) -> Config:
    """Read it where secrets and state may be missing, as on a pull request, and write nothing.

    One that `is_former` may do without its plugins, as those of the present one are loaded.
    """
    was_off, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return read_unsaved(find_config(path), {}, is_offline=True, needs_plugins=not is_former)
    finally:
        sys.dont_write_bytecode = was_off


def read_unsaved(
    main: Path,
    unsaved: Mapping[Path, bytes],
    *,
    is_offline: bool = False,
    needs_plugins: bool = True,
) -> Config:
    """Read a configuration as it would be if some of its files had this content."""
    with Problems() as problems:
        parser = Parser(problems, is_offline=is_offline)
        files = read_files(main, parser, problems, unsaved)
        for file in files:
            for node in file.section("plugins").items():
                (problems if needs_plugins else Problems()).attempt(
                    import_plugin, node, file.path.parent
                )
        if not problems.found:
            problems.attempt(check_base_url, files[0].top, bool(parser.unset))
        config = _Reader(files, problems, is_offline).config()
        return replace(config, unset=frozenset(parser.unset))


class _Reader:
    def __init__(self, files: Sequence[ConfigFile], problems: Problems, is_offline: bool) -> None:
        self._files, self._problems, self._is_offline = files, problems, is_offline
        self._defaults: dict[Path, Settings] = {}
        # None stands for one whose problems have been reported.
        self._sources: dict[str, Source | None] = {}
        self._channels: dict[str, Channel | None] = {}
        self._dbt: dict[str, DbtProject] = {}
        """By source."""
        self._home = state_folder(files[0].path)

    def config(self) -> Config:
        problems, main = self._problems, self._files[0]
        for file, node in self._named("sources"):
            self._sources[node.key] = problems.attempt(self._read_source, file, node)
        for _, node in self._named("channels"):
            self._channels[node.key] = problems.attempt(read_channel, node)
        if not self._sources and not problems.found:
            example = "sources: {shop: {url: ...}}"
            raise error_at(main.path.name, 1, f'no source is defined: add "{example}".')
        has_sound_defaults = True
        for file in self._files:
            pairs = file.section("defaults").mapping()
            self._defaults[file.path] = self._settings(pairs, keys.INHERITED_KEYS, "in defaults")
            has_sound_defaults &= len(self._defaults[file.path]) == len(pairs)
        drafts = [problems.attempt(self._table, *entry) for entry in self._named("tables")]
        tables = {draft.table.name: draft for draft in drafts if draft}
        self._add_dbt_tables(tables)
        check_renames(tables, problems)
        rules = [r for entry in self._items("rules") if (r := problems.attempt(self._rule, *entry))]
        project = self._project(main)
        problems.hidden |= dict.fromkeys(project.secrets, "***")
        config = Config(
            project, tables, rules, self._defaults[main.path], self._dbt, problems.hidden
        )
        if problems.found and has_sound_defaults:
            problems.attempt(config.resolve)  # to report what else is wrong in the same breath
        return config

    def _items(self, section: str) -> list[tuple[ConfigFile, int, Node]]:
        return [
            (file, *e) for file in self._files for e in enumerate(file.section(section).items())
        ]

    def _named(self, section: str) -> Iterator[tuple[ConfigFile, Node]]:
        """Yield the entries of a section, from all files."""
        first: dict[str, Node] = {}
        for file in self._files:
            for name, node in file.section(section).mapping().items():
                if name in first:
                    self._problems.add(node.error(f'"{name}" is already at {first[name].place}.'))
                elif self._problems.attempt(check_name, node):
                    first[name] = node
                    yield file, node

    def _settings(
        self, pairs: dict[str, Node], known: Keys, where: str, advice: str = ""
    ) -> Settings:
        """Read a place that takes inherited settings. It is sound if none is left out."""
        problems = self._problems
        own = read_settings(pairs, known, where, problems, advice)
        if "start" in own:
            problems.attempt(own.check_not_both, "start", "backfill")
            own.put("backfill", own.pop("start"), own.nodes["start"])
        if own.get("notify"):
            names = (problems.attempt(self._channel, item) for item in own.nodes["notify"].items())
            own["notify"] = tuple(dict.fromkeys(filter(None, names)))
        return own

    def _channel(self, node: Node) -> str | None:
        if node.is_unset:
            return node.text()
        if channel := notified_channel(node, self._channels):
            self._channels[channel.name] = channel
        return channel.name if channel else None

    def _read_source(self, file: ConfigFile, node: Node) -> Source:
        pairs = node.value if isinstance(node.value, dict) else {}
        if "dbt" in pairs:
            home = (
                Path(os.devnull) if self._is_offline else self._home
            )  # for a copy of the manifest
            project = DbtProject(pairs["dbt"], file.path.parent, self._files[0].path, home)
            self._dbt[node.key] = project
            if not pairs.keys() & {"url", "files"}:
                # The profile may be missing, or take its password from the environment.
                found = Problems().attempt(project.url) if self._is_offline else project.url()
                url = replace(pairs["dbt"], key="url", value=found or "unset", is_unset=not found)
                node = replace(node, value={**pairs, "url": url})
        return replace(read_source(node, file.path.parent, self._is_offline), place=node.place)

    def _source(self, node: Node) -> str:
        if (name := node.text()) not in self._sources:
            hint = nearest(name, self._sources) or ' Define it under "sources".'
            raise node.error(f'there is no source "{name}".{hint}')
        return name

    def _defaults_in(self, file: ConfigFile) -> list[Settings]:
        return [self._defaults[path] for path in (*file.parents, file.path)]

    def _table(self, file: ConfigFile, node: Node) -> TableDraft:
        name, pairs = node.key, node.mapping()
        own = self._settings(pairs, keys.TABLE_KEYS, f'on the table "{name}"')
        source = next(iter(self._sources), "")
        in_dbt = [each for each, project in self._dbt.items() if name in project.by_name]
        if "source" in own:
            source = self._problems.attempt(self._source, pairs["source"]) or ""
        elif len(in_dbt) == 1 and "table" not in pairs:
            source = in_dbt[0]
        elif len(self._sources) > 1 and "source" not in pairs:
            source, choices = "", " or ".join(self._sources)
            self._problems.add(node.error(f'the table "{name}" needs a source: {choices}.'))
        is_sound = len(own) == len(pairs) and bool(source or not self._sources)
        return self._draft(file, node, source, own, is_sound)

    def _add_dbt_tables(self, tables: dict[str, TableDraft]) -> None:
        """Add those that have settings in dbt alone."""
        for source, project in self._dbt.items():
            for each in project.by_name.values():
                if each.meta is None or not each.is_enabled:
                    continue
                node, other = project.meta(each), tables.get(each.name)
                if other and other.dbt != (project, each):
                    cause = (
                        f'the table "{each.name}" at {other.node.place} is another. Rename that.'
                    )
                    self._problems.add(node.error(cause))
                # A folder's settings reach its ephemeral models too.
                elif not other and (each.relation or not project.inherits_meta(each)):
                    entry = self._files[0], node, source, Settings(), True
                    if draft := self._problems.attempt(self._draft, *entry):
                        tables[check_name(node)] = draft

    def _draft(
        self, file: ConfigFile, node: Node, source: str, own: Settings, is_sound: bool
    ) -> TableDraft:
        name, metrics = node.key, self._metrics(own, ("tables", node.key))
        relation, dbt = own.get("table", name), None
        project = self._dbt.get(source)
        found = project and project.at(relation)
        if project and name in project.by_name and "table" not in own:
            found = project.by_name[name]
            if not (relation := found.relation):
                raise node.error(f'"{name}" is an ephemeral model, so it has no table to measure.')
        if project and found:
            dbt, meta = DbtTable(project, found), Settings()
            if found.name == name:
                pairs = project.meta(found).mapping()
                meta = self._settings(pairs, _META_KEYS, f'under "dq" in the meta of "{name}"')
                is_sound &= len(meta) == len(pairs)
            own, metrics = Settings(dbt.settings(), meta, own), self._metrics(meta) | metrics
        table = Table(
            name,
            source,
            relation,
            asset=sum(own.get("asset", ()), ()) or None,
            triggered_by=own.get("triggered_by", ()),
            description=own.get("description"),
            upstream=own.get("upstream", ()),
            renamed_from=own.get("renamed_from", ()),
        )
        if table.triggered_by and "schedule" not in own:
            own.put("schedule", TRIGGERED, own.nodes["triggered_by"])
        table = dbt.complete(table, own) if dbt else table
        metrics = metrics if is_sound else dict.fromkeys(metrics)
        return TableDraft(table, node, self._defaults_in(file), own, metrics, dbt)

    def _rule(self, file: ConfigFile, position: int, node: Node) -> Rule | None:
        own = self._settings(node.mapping(), keys.RULE_KEYS, "on a rule")
        metrics = self._metrics(own, ("rules", position)).values()
        sources = [self._source(own.nodes["source"])] if "source" in own else self._sources
        if len(own) < len(node.mapping()) or None in metrics:
            return None
        rule = Rule(tuple(sources), self._defaults_in(file), own, list(filter(None, metrics)))
        rule.check(node)
        return rule

    def _metrics(
        self, owner: Settings, path: tuple[str | int, ...] = ()
    ) -> dict[str, MetricDraft | None]:
        if not (section := owner.get("metrics")):
            return {}
        if isinstance(section.value, list):
            cause = 'give each metric a name and no dash, as in "rows: {type: row_count}".'
            raise section.invalid(cause)
        nodes = section.mapping()
        drafts = {key: self._problems.attempt(self._metric, node) for key, node in nodes.items()}
        for draft in filter(None, drafts.values()):
            draft.path = path and (*path, "metrics", draft.key)
        return drafts

    def _metric(self, node: Node) -> MetricDraft | None:
        key = check_name(node)
        pairs = {"type": node} if isinstance(node.value, str) else node.mapping()
        declared = declared_type(node, pairs)
        where = f'on the {declared.name} metric "{key}"'
        own = self._settings(pairs, keys.metric_keys(declared), where, advice_on(declared))
        own.check_not_both("columns", "column")
        if len(own) < len(pairs):
            return None
        columns = own.get("column") or own.get("columns", ())
        options = {name: own[name] for name in declared.options_schema if name in own}
        return MetricDraft(key, node, declared, columns, options, own, own.get("renamed_from", ()))

    def _mutes(self) -> Iterator[MuteSchedule]:
        for file, node in self._named("mutes"):
            timezone = Settings(*self._defaults_in(file)).get("timezone", "UTC")
            if mute := self._problems.attempt(read_mute, node, timezone):
                yield mute

    def _project(self, main: ConfigFile) -> Project:
        home, manifests = self._home, [project.manifest_path for project in self._dbt.values()]
        store = self._problems.attempt(store_url, home) or ""
        sources = {name: source for name, source in self._sources.items() if source}
        channels = {name: channel for name, channel in self._channels.items() if channel}
        databases = [store, *(source.url for source in sources.values())]
        access = main.top.get("access")
        urls = (channel.url for channel in channels.values())
        secrets = find_secrets(databases, urls, access and access.client_secret)
        return Project(
            main.path,
            home,
            store,
            sources,
            tables={},
            metrics={},
            channels=channels,
            mutes={mute.name: mute for mute in self._mutes()},
            files=(*(file.path for file in self._files), *manifests),
            secrets=tuple(sorted(secrets)),
            **main.top.only(keys.PROJECT_KEYS),
        )
