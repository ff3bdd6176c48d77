"""A `dg` project of two `defs.yaml` files: dbt's, and ours."""

import dagster as dg
import pytest

from dq_assets_tests.dbt.test_pipelines import EARLY, built

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("error::dq_assets.GateWarning")]


def test_a_failed_gate_stops_the_later_models_of_a_dbt_component(on_duckdb, tmp_path, monkeypatch):
    for name, text in {
        "pyproject.toml": '[tool.dg]\ndirectory_type = "project"\nproject.root_module = "dg_shop"',
        "src/dg_shop/__init__.py": "",
        "src/dg_shop/defs/__init__.py": "",
        "src/dg_shop/defs/models/defs.yaml": (
            f"type: dagster_dbt.DbtProjectComponent\nattributes: {{project: {on_duckdb.folder}}}"
        ),
        "src/dg_shop/defs/quality/defs.yaml": (
            f"type: dq_assets.DqComponent\n"
            f"attributes: {{config: {on_duckdb.config}, dbt: [models]}}"
        ),
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path / "src")
    on_duckdb.load(email="NULL")

    loaded = dg.load_from_defs_folder(path_within_project=tmp_path / "src")
    everything = dg.Definitions(jobs=[dg.define_asset_job("everything")])
    job = dg.Definitions.merge(loaded, everything).resolve_job_def("everything")
    result = job.execute_in_process(raise_on_error=False)
    assert (result.success, built(result)) == (False, EARLY)
    assert not {e.check_name: e.passed for e in result.get_asset_check_evaluations()}["dq_fct"]
    assert loaded.resolve_sensor_def("dq_collect")
