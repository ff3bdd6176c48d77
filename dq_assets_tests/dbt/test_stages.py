"""Which nodes each stage selects, by dagster-dbt's arguments and dbt's own selector.

To be quick, nothing is built: the step reports what dbt would have.
"""

import json
import warnings
from graphlib import TopologicalSorter

import dagster as dg
import pytest
from dagster_dbt import DagsterDbtTranslator, DbtProject, build_dbt_asset_selection, dbt_assets
from dagster_dbt.asset_utils import get_updated_cli_invocation_params_for_context
from dagster_dbt.utils import select_unique_ids

from dq_assets import GateWarning, add_gates, build_gates
from dq_assets_tests.dbt.test_pipelines import command

pytestmark = pytest.mark.slow
FIRST = {"fct", "unique_fct_id", "countries", "history", "dim"}
AFTER_FCT = {"mart", "mart_in_fct"}
AFTER_MART = {"summary", "nothing_is_lost"}
MART, SUMMARY = dg.AssetKey(["marts", "mart"]), dg.AssetKey(["reports", "summary"])
BLOCKING = "{metrics: {some: {type: row_count, monitor: {min: 1, blocking: true}}}}"


class Pipeline:
    def __init__(self, shop):
        self.shop, self.manifest = shop, json.loads(shop.manifest.read_text())
        self.broken = None
        shop.load(table="fct_orders")
        shop.sql("CREATE SCHEMA IF NOT EXISTS main_marts")
        shop.load(table="main_marts.mart")

    def step(self, **options):
        @dbt_assets(manifest=self.manifest, **options)
        def models(context):
            self.stages.append(names := set())
            for node in self._selected(context):
                names.add(node["name"])
                if node["resource_type"] != "test" and node["name"] != self.broken:
                    key = DagsterDbtTranslator().get_asset_key(node)
                    yield dg.Output(None, key.to_python_identifier())
                elif node["name"] == self.broken == "unique_fct_id":
                    yield dg.AssetCheckResult(passed=False, asset_key="fct", check_name=self.broken)
            if self.broken in names:
                raise RuntimeError("dbt failed")

        return models

    def _selected(self, context):
        found = get_updated_cli_invocation_params_for_context(context, {}, DagsterDbtTranslator())
        flags = dict(zip(found.selection_args[::2], found.selection_args[1::2], strict=True))
        select, exclude = flags["--select"], flags.get("--exclude", "")
        ids = select_unique_ids(select, exclude, "", DbtProject(self.shop.folder), self.manifest)
        order = TopologicalSorter(self.manifest["parent_map"]).static_order()
        nodes = (self.manifest["nodes"].get(id) for id in order if id in ids)
        return [node for node in nodes if node and node["name"] != "stg"]

    def run(self, *assets, selection=None):
        """Return what each stage selected."""
        self.stages = []
        job = dg.define_asset_job("job", selection)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", GateWarning)
            defs = add_gates(dg.Definitions(assets or [self.step()], jobs=[job]), self.shop.config)
        self.warnings = [str(each.message) for each in caught if each.category is GateWarning]
        self.result = defs.resolve_job_def("job").execute_in_process(raise_on_error=False)
        return self.stages


@pytest.fixture
def pipeline(on_duckdb):
    return Pipeline(on_duckdb)


def test_each_model_and_test_runs_once_and_after_all_that_it_needs(pipeline):
    assert pipeline.run() == [FIRST, AFTER_FCT | AFTER_MART]
    pipeline.shop.configure(f"tables: {{mart: {BLOCKING}}}")
    assert pipeline.run() == [FIRST, AFTER_FCT, AFTER_MART]
    assert (pipeline.result.success, pipeline.warnings) == (True, [])


def test_the_steps_own_selection_is_kept(pipeline):
    step = pipeline.step(select="stg+ countries", exclude="summary")
    assert pipeline.run(step) == [{"fct", "unique_fct_id", "countries"}, AFTER_FCT]


def test_a_gate_holds_over_a_gap_and_though_it_is_not_selected(pipeline):
    @dg.asset(deps=["fct"])
    def export() -> None: ...

    step = pipeline.step()
    chosen = build_dbt_asset_selection([step], "fct summary")
    chosen |= dg.AssetSelection.assets(export)
    first, second = pipeline.run(step, export, selection=chosen)
    assert ("fct" in first, "summary" in first, "summary" in second) == (True, False, True)
    assert pipeline.result.is_node_success("export")

    pipeline.shop.load("NULL", "fct_orders")
    assert pipeline.run(step, export, selection=chosen) == [first]
    assert not pipeline.result.is_node_success("export")
    assert [each.passed for each in pipeline.result.get_asset_check_evaluations()] == [False]
    assert pipeline.warnings == []


def test_a_failed_gate_holds_in_later_runs_until_it_is_rejected(pipeline):
    only_mart = dg.AssetSelection.assets(MART)
    assert pipeline.run(selection=only_mart) == [AFTER_FCT]
    pipeline.shop.load("NULL", "fct_orders")
    assert pipeline.run() == [FIRST]
    assert (pipeline.run(selection=only_mart), pipeline.result.success) == ([], False)
    command(pipeline.shop, "incidents", "reject", "1")
    assert (pipeline.run(selection=only_mart), pipeline.result.success) == ([AFTER_FCT], True)


def test_checks_alone_build_nothing(pipeline):
    def run(*names):
        keys = (dg.AssetCheckKey(dg.AssetKey("fct"), name) for name in names)
        return pipeline.run(selection=dg.AssetSelection.checks(*keys))

    assert run("dq_fct") == []
    assert [each.passed for each in pipeline.result.get_asset_check_evaluations()] == [True]
    assert run("dq_fct", "unique_fct_id") == [{"unique_fct_id"}]


@pytest.mark.parametrize(("broken", "stages"), [("countries", 2), ("fct", 1), ("unique_fct_id", 1)])
def test_a_failed_model_or_test_stops_only_what_is_built_from_it(pipeline, broken, stages):
    pipeline.broken = broken
    assert pipeline.run() == [FIRST, AFTER_FCT | AFTER_MART][:stages]
    assert "dbt failed" in str(pipeline.result.failure_data_for_node("models").error)


def test_a_gate_on_a_source_stops_only_the_models_that_read_it(pipeline):
    pipeline.shop.configure(f"tables: {{shop_app.orders: {BLOCKING}}}")
    pipeline.shop.sql("DELETE FROM raw.raw_orders")
    assert pipeline.run() == [{"countries", "history", "dim"}]
    assert (pipeline.result.success, pipeline.warnings) == (False, [])


def test_a_python_step_between_models_does_not_open_the_gate(pipeline):
    @dg.asset(deps=["fct"])
    def scores() -> None: ...

    class Translator(DagsterDbtTranslator):
        def get_asset_spec(self, *arguments):
            spec = super().get_asset_spec(*arguments)
            return spec.merge_attributes(deps=[scores]) if spec.key == MART else spec

    step = pipeline.step(dagster_dbt_translator=Translator())
    first, second = pipeline.run(step, scores)
    assert ("mart" in first, second, pipeline.result.success) == (
        False,
        AFTER_FCT | AFTER_MART,
        True,
    )
    pipeline.shop.load("NULL", "fct_orders")
    assert len(pipeline.run(step, scores)) == 1
    assert not pipeline.result.is_node_success("scores")


def test_a_step_that_ignores_its_selection_is_named_by_the_check(pipeline):
    pipeline._selected = lambda context: [
        pipeline.manifest["nodes"][f"model.shop.{name}"] for name in ("fct", "mart", "summary")
    ]
    assert len(pipeline.run()) == 1
    (check,) = pipeline.result.get_asset_check_evaluations()
    assert "Not held by this check" in check.description


def test_gates_without_stages_warn(on_duckdb):
    with pytest.warns(GateWarning, match="The gate on fct cannot stop the dbt models after it"):
        build_gates(on_duckdb.config)
