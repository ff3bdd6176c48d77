"""A mapping of settings: reading one by its declared keys, and merging several."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from dq_assets.config.nodes import Node
from dq_assets.config.problems import ConfigError, Problems
from dq_assets.config.values import STRING, Schema, ValueType, any_of
from dq_assets.core.errors import MISSPELT, nearest

Keys = Mapping[str, ValueType]
_STAND_INS = {"url": "json://unset.invalid", "webhook": "http://unset.invalid", "percentile": "50"}
"""For the settings that cannot be left out, where their variable is unset."""


class Settings(dict[str, Any]):
    """Values by key, each with the node that it was read from."""

    __slots__ = ("nodes",)

    def __init__(self, *layers: "Settings") -> None:
        """Merge layers, given from the farthest to the nearest. Monitors and tags add up."""
        self.nodes: dict[str, Node] = {}
        for layer in layers:
            tags = self.get("tags")
            self.update(layer, monitor=self.get("monitor", ()) + layer.get("monitor", ()))
            if tags and layer.get("tags"):
                self["tags"] = tuple(dict.fromkeys(tags + layer["tags"]))
            self.nodes.update(layer.nodes)

    def put(self, key: str, value: Any, node: Node) -> None:
        self[key], self.nodes[key] = value, node

    def only(self, keys: Iterable[str]) -> "Settings":
        kept = Settings()
        for key in self.keys() & keys:
            kept.put(key, self[key], self.nodes[key])
        return kept

    def check_not_both(self, key: str, other: str) -> None:
        if key in self and other in self:
            raise self.nodes[key].error(f'set "{key}" or "{other}", not both.')

    def invalid(self, key: str, cause: str) -> ConfigError:
        return self.nodes[key].invalid(cause)


def read_settings(
    pairs: dict[str, Node], keys: Keys, where: str, problems: Problems, advice: str = ""
) -> Settings:
    """Return the settings that are valid, and report the others.

    One that cannot be read without a variable that is unset is taken out of `pairs`.
    """
    settings = Settings()
    for key, node in list(pairs.items()):
        try:
            if key not in keys:
                raise unknown_key(node, keys, where, advice)
            settings[key], settings.nodes[key] = keys[key].read(node), node
        except ConfigError as error:
            if key not in keys or not any(item.is_unset for item in node.items()):
                problems.add(error)
            elif key in _STAND_INS:
                settings.put(key, keys[key].read(replace(node, value=_STAND_INS[key])), node)
            else:
                del pairs[key]
    return settings


def unknown_key(node: Node, keys: Keys, where: str, advice: str = "") -> ConfigError:
    key = node.key
    if key.partition(":")[0] in keys:
        return node.error(f'put a space after "{key.partition(":")[0]}:".')
    for name, value in keys.items():
        if key in value.stray_keys:
            return node.error(f'"{key}" is a key of the {name}: {name}: {{{key}: ...}}.')
    hint = nearest(key[:100], keys, MISSPELT)
    if node.value is None and not (hint and key.isidentifier()):
        hint = " If it belongs to the value before a comma, put quotes around that value."
    elif not hint and len(keys) <= 15:
        hint = f" The settings are {', '.join(keys)}."
    return node.error(f'unknown setting "{key}" {where}.{hint}{advice}')


def record(one_of: tuple[str, ...] = (), /, **keys: ValueType) -> ValueType:
    """A value that is itself settings. It needs one key `one_of`; text stands for the first."""

    def read(node: Node) -> Settings:
        is_short = one_of and not isinstance(node.value, dict)
        pairs, problems = {one_of[0]: node} if is_short else node.mapping(), Problems()
        settings = read_settings(pairs, keys, f'in "{node.key}"', problems)
        if problems.found:
            raise ConfigError(problems.found)
        if one_of and len(settings.keys() & one_of) != 1:
            names = " or ".join(f'"{key}"' for key in one_of)
            raise node.invalid(f"give either {names}." if one_of[1:] else f"{names} is missing.")
        return settings

    schema = object_schema(keys) | ({"required": list(one_of)} if len(one_of) == 1 else {})
    return ValueType(read, any_of(STRING, schema) if one_of else schema)


def object_schema(keys: Keys) -> Schema:
    properties = {name: value.schema for name, value in keys.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}
