"""A dbt project's files, made without dbt. `make test-dbt` reads real ones."""

import json


def model(name, *parents, kind="model", config=None, dq=None, **properties):
    config = {"materialized": "table", "meta": {"dq": dq} if dq else {}, **(config or {})}
    return {
        "unique_id": f"{kind}.shop.{name}",
        "resource_type": kind,
        "package_name": "shop",
        "name": name,
        "alias": name,
        "database": "shop",
        "schema": "main",
        "original_file_path": f"models/{name}.sql",
        "patch_path": "shop://models/schema.yml",
        "depends_on": {"nodes": [each["unique_id"] for each in parents]},
        "config": config,
        **properties,
    }


def write_project(folder, *nodes, disabled=()):
    """Return the manifest's path."""
    (folder / "target").mkdir(parents=True, exist_ok=True)
    (folder / "models").mkdir(exist_ok=True)
    if not (folder / "dbt_project.yml").exists():
        (folder / "dbt_project.yml").write_text("name: shop\nprofile: shop\n")
        (folder / "profiles.yml").write_text(
            "shop: {target: dev, outputs: {dev: {type: duckdb, path: shop.duckdb}}}"
        )
    manifest = {
        "metadata": {
            "dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json",
            "project_name": "shop",
        },
        "nodes": {each["unique_id"]: each for each in nodes},
        "sources": {},
        "disabled": {each["unique_id"]: [each] for each in disabled},
    }
    path = folder / "target" / "manifest.json"
    path.write_text(json.dumps(manifest))
    return path
