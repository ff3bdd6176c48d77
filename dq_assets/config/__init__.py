"""dq.yaml to core objects, with errors that name the file and line."""

from dq_assets.config.problems import ConfigError
from dq_assets.config.reader import read_config, read_offline
from dq_assets.config.resolver import Config
from dq_assets.config.schema import config_schema

__all__ = ["Config", "ConfigError", "config_schema", "read_config", "read_offline"]
