"""Loading says where a gate cannot hold, and a broken dq does not stop the pipeline."""

import os
import warnings

import dagster as dg
import pytest

from dq_assets import DqError, GateWarning, add_gates, build_gates
from dq_assets_tests.deployment.test_gates import METRICS, lose_emails, pipeline
from dq_assets_tests.support.manifests import model, write_project
from dq_assets_tests.support.processes import free_port

pytestmark = pytest.mark.filterwarnings("ignore::dagster.BetaWarning")


@pytest.fixture(autouse=True)
def _gated(shop):
    shop.fill("2026-03-07", "2026-03-10", "6h")
    shop.configure(METRICS, asset="orders", backfill="2d")


def load(shop, *assets, jobs=(), **options):
    """Return the job of all assets, and the warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        defs = add_gates(dg.Definitions(assets, jobs=jobs), shop.config, **options)
    said = [str(each.message) for each in caught if each.category is GateWarning]
    return defs.resolve_implicit_global_asset_job_def(), said


def test_a_gate_holds_at_any_distance_and_loading_names_what_it_cannot_stop(shop, deployment):
    @dg.asset(deps=["report"])
    def export() -> None: ...

    @dg.asset(deps=["orders"], automation_condition=dg.AutomationCondition.eager())
    def eager() -> None: ...

    careful = (
        dg.AutomationCondition.eager() & dg.AutomationCondition.all_deps_blocking_checks_passed()
    )

    @dg.asset(deps=["orders"], automation_condition=careful)
    def waits() -> None: ...

    jobs = [
        dg.define_asset_job("whole"),
        dg.define_asset_job("gap", ["orders", "export"]),
        dg.define_asset_job("bare", dg.AssetSelection.assets("orders", "report").without_checks()),
    ]
    job, said = load(shop, *pipeline(), export, eager, waits, jobs=jobs)
    assert sorted(each.split("cannot stop ")[1].split(".")[0] for each in said) == [
        "eager, which automation starts in a run of its own",
        "export in the job gap",
        "report in the job bare",
    ]
    lose_emails(shop, "2026-03-09")
    assert len(deployment.execute(job).get_asset_materialization_events()) == 1


def test_a_consumer_in_the_same_step_and_an_unknown_asset_are_named(shop, deployment):
    @dg.multi_asset(specs=[dg.AssetSpec("orders"), dg.AssetSpec("report", deps=["orders"])])
    def both():
        yield from (dg.MaterializeResult(asset_key=key) for key in ("orders", "report"))

    job, (said,) = load(shop, both)
    assert "cannot stop report, whose step" in said
    assert "step: report" in deployment.execute(job).get_asset_check_evaluations()[0].description

    shop.configure(METRICS, asset="ordres")
    assert "The gate on ordres stops nothing" in load(shop, *pipeline())[1][0]


def break_the_file(shop):
    shop.config.write_text("sources: [")


def break_the_store(shop):
    os.environ["DQ_STORE_URL"] = f"postgresql://dq:hunter2hunter2@127.0.0.1:{free_port()}/dq"


def break_the_connection(shop):
    shop.database.unlink()


@pytest.mark.parametrize("damage", [break_the_file, break_the_store, break_the_connection])
def test_a_broken_dq_warns_unless_it_is_strict(shop, deployment, damage):
    build_gates(shop.config)
    damage(shop)
    for strict in (False, True):
        job, said = load(shop, *pipeline(), strict=strict)
        assert len(said) == (damage is not break_the_connection)
        result = deployment.execute(job)
        (check,) = result.get_asset_check_evaluations()
        assert (check.passed, check.severity.value) == (False, "ERROR" if strict else "WARN")
        assert result.success == result.is_node_success("report") == (not strict)
        assert "hunter2" not in f"{said}{check.description}"


def test_a_first_load_needs_the_file_but_not_the_store(shop):
    break_the_store(shop)
    with pytest.warns(GateWarning, match="dq is broken"):
        assert len(build_gates(shop.config).asset_checks) == 1
    break_the_file(shop)
    with pytest.raises(DqError, match="not valid YAML"):
        build_gates(shop.config)


def test_a_dbt_table_is_read_after_each_build_and_without_one(shop, deployment):
    manifest = write_project(shop.folder / "dbt", model("orders"))
    sources = {"shop": {"url": str(shop.database), "dbt": str(manifest)}}
    shop.configure(top={"sources": sources}, backfill="1d")
    deployment.load(*pipeline())
    deployment.settle()
    assert deployment.shown() == {"2026-03-09": 4}
    shop.add(["2026-03-09 12:30"])
    deployment.at("2026-03-10T03:05")
    deployment.materialize("orders")
    deployment.settle()
    assert deployment.shown() == {"2026-03-09": 5}
