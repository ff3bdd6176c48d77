"""The JSON Schema of dq.yaml, made from the same keys that read it."""

from dq_assets.config import keys
from dq_assets.config.channels import CHANNEL
from dq_assets.config.mutes import MUTE
from dq_assets.config.settings import Keys, object_schema
from dq_assets.config.sources import SOURCE
from dq_assets.config.values import STRING, VARIABLE, Schema, any_of
from dq_assets.core.catalog import metric_types


def config_schema() -> Schema:
    """Return the schema for editors. It knows the metric types registered in this process."""
    metrics = _by_name({"$ref": "#/definitions/metric"})
    inherited = {name: value.schema for name, value in keys.INHERITED_KEYS.items()}
    file = _section(
        keys.FILE_KEYS,
        sources=_by_name(SOURCE.schema),
        defaults=_section(keys.INHERITED_KEYS),
        tables=_by_name(_section(keys.TABLE_KEYS, metrics=metrics)),
        rules={"type": ["array", "null"], "items": _section(keys.RULE_KEYS, metrics=metrics)},
        channels=_by_name(CHANNEL.schema),
        mutes=_by_name(MUTE.schema),
    )
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "dq.yaml",
        **file,
        "patternProperties": {"^x-": {}},
        "definitions": {"metric": _metric(), **inherited},
    }


def _by_name(schema: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": schema}


def _section(known: Keys, **nested: Schema) -> Schema:
    schema = object_schema(known)
    shared = {key: {"$ref": f"#/definitions/{key}"} for key in known if key in keys.INHERITED_KEYS}
    schema["properties"] |= shared | nested
    return {**schema, "type": ["object", "null"]}


def _metric() -> Schema:
    types = metric_types()
    uses: dict[str, dict[str, Schema]] = {}
    for declared in types.values():
        for option, schema in declared.options_schema.items():
            uses.setdefault(option, {})[declared.name] = schema
    options = {option: _option(by_type) for option, by_type in uses.items()}
    # A plugin's types and options are unknown to an editor, so only built-in ones are held to.
    name = any_of({"enum": list(types)}, STRING)
    properties = _section(keys.METRIC_KEYS, type=name, **options)["properties"]
    spelled_out = {
        "type": "object",
        "properties": properties,
        "required": ["type"],
        "if": {"properties": {"type": {"enum": list(types)}}},
        "then": {"propertyNames": {"enum": list(properties)}},
    }
    return any_of(name, spelled_out)


def _option(by_type: dict[str, Schema]) -> Schema:
    distinct = {repr(schema): schema for schema in by_type.values()}.values()
    return {"description": f"For {' and '.join(by_type)}.", **any_of(*distinct, VARIABLE)}
