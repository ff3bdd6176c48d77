"""The metrics, as a code location of their own."""

from pathlib import Path

from dq_assets import build_metrics

defs = build_metrics(Path(__file__).with_name("dq.yaml"), key_prefix="dq")
