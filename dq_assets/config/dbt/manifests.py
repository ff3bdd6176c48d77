"""The few facts that we need of dbt's manifest.json."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from dq_assets.config.problems import error_at
from dq_assets.core.relations import join_relation

Json = dict[str, Any]
_BUILT = ("model", "seed", "snapshot")
_OLDEST = 7
"""The manifest of dbt 1.3."""


class DbtNode(NamedTuple):
    """A model, seed, snapshot, source or exposure."""

    id: str
    kind: str
    name: str
    """What dq.yaml calls it: `orders`, `orders_v2`, or for a source `raw.orders`."""
    relation: str | None
    """None for an ephemeral model or an exposure."""
    asset: list[str]
    parents: list[str]
    owners: list[str]
    tags: list[str]
    description: str | None
    url: str | None
    is_enabled: bool
    meta: Any
    """What stands under `dq` in its `meta`."""
    files: list[str]
    """Where that may be written, within the project."""
    entry: list[str]
    """The names that lead to its properties in a YAML file."""


class Manifest(NamedTuple):
    project_name: str
    nodes: list[DbtNode]


def read_manifest_json(path: Path) -> Json:
    try:
        found = json.loads(path.read_bytes())
    except FileNotFoundError:
        raise error_at(str(path), 0, 'there is no such file. "dbt parse" writes it.') from None
    except OSError as error:
        raise error_at(str(path), 0, f"cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise error_at(str(path), 0, 'is not whole JSON. Run "dbt parse" again.') from None
    metadata = found.get("metadata") if isinstance(found, dict) else None
    schema = metadata.get("dbt_schema_version") if isinstance(metadata, dict) else None
    if not (version := re.search(r"/manifest/v(\d+)", str(schema))):
        raise error_at(str(path), 0, "is not a dbt manifest, such as target/manifest.json.")
    if int(version[1]) < _OLDEST:
        raise error_at(str(path), 0, "was written by a dbt older than 1.3.")
    return dict(found)


def read_manifest(path: Path) -> Manifest:
    found = read_manifest_json(path)
    try:
        return Manifest(found["metadata"].get("project_name") or "dbt", list(_nodes(found)))
    except (KeyError, TypeError, AttributeError) as error:
        cause = f'is not as dbt writes it ({error!r}). Run "dbt parse" again.'
        raise error_at(str(path), 0, cause) from None


def _nodes(manifest: Json) -> Iterator[DbtNode]:
    project = manifest["metadata"].get("project_name")
    enabled = {**manifest["nodes"], **manifest["sources"], **(manifest.get("exposures") or {})}
    disabled = {id: alike[0] for id, alike in (manifest.get("disabled") or {}).items() if alike}
    listed = [
        (node, is_enabled)
        for nodes, is_enabled in ((enabled, True), (disabled, False))
        for id, node in nodes.items()
        if node["resource_type"] in (*_BUILT, "source", "exposure")
        and (id in enabled) == is_enabled
    ]
    built = Counter(node.get("database") for node, _ in listed if node["resource_type"] in _BUILT)
    usual = max(built, key=built.__getitem__, default=None)
    groups = {group["name"]: group for group in (manifest.get("groups") or {}).values()}
    taken: set[str] = set()
    # Where packages have a name in common, the project's own keeps it.
    for node, is_enabled in sorted(
        listed, key=lambda n: (not n[1], n[0]["package_name"] != project)
    ):
        kind, name, config = node["resource_type"], _name(node), node.get("config") or {}
        if kind != "exposure":
            taken.add(name := f"{node['package_name']}.{name}" if name in taken else name)
        meta = config.get("meta") or node.get("meta") or {}
        has_table = kind != "exposure" and config.get("materialized") != "ephemeral"
        yield DbtNode(
            node["unique_id"],
            node.get("type") or kind,
            name,
            _relation(node, usual) if has_table else None,
            _asset(node, meta) if has_table else [],
            (node.get("depends_on") or {}).get("nodes") or [],
            _owners(node, meta, groups.get(node.get("group")) or node),
            list(dict.fromkeys(node.get("tags") or ())),
            (node.get("description") or "").strip() or None,
            node.get("url"),
            is_enabled,
            meta.get("dq", (node.get("source_meta") or {}).get("dq")),
            _files(node, project),
            list(map(str, filter(None, map(node.get, ("source_name", "name", "version"))))),
        )


def _name(node: Json) -> str:
    if node["resource_type"] == "source":
        return f"{node['source_name']}.{node['name']}"
    if node.get("version") is not None:
        return f"{node['name']}_v{node['version']}".replace(".", "_")
    return str(node.get("label") or node["name"])


def _relation(node: Json, usual_database: str | None) -> str:
    database = node.get("database") if node.get("database") != usual_database else None
    table = node.get("identifier") or node.get("alias") or node["name"]
    return join_relation(part.strip('"`') for part in (database, node["schema"], table) if part)


def _asset(node: Json, meta: Json) -> list[str]:
    """Return the key that dagster-dbt gives by default."""
    if key := (meta.get("dagster") or {}).get("asset_key"):
        return _texts(key)
    if node["resource_type"] == "source":
        return [node["source_name"], node["name"]]
    if node.get("version"):
        return [node["alias"]]
    return [*_texts(node["config"].get("schema")), node["name"]]


def _owners(node: Json, meta: Json, holder: Json) -> list[str]:
    """Those that dagster-dbt shows come first. `holder` is a group or an exposure."""
    owner = holder.get("owner") or {}
    return (
        _texts((meta.get("dagster") or {}).get("owners"))
        or _texts(owner.get("email"))
        or _texts(meta.get("owner") or (node.get("source_meta") or {}).get("owner"))
        or _texts(owner.get("name"))
    )


def _files(node: Json, project: str | None) -> list[str]:
    paths = filter(None, (node.get("patch_path"), node["original_file_path"]))
    is_own = project in (None, node["package_name"])
    prefix = "" if is_own else f"dbt_packages/{node['package_name']}/"
    return [prefix + path.rpartition("://")[2].replace("\\", "/") for path in paths]


def _texts(value: object) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, str) and each]
