# Real dbt and dagster-dbt; see docs/dbt.md. They have an environment of their own, since dbt and
# mypy do not agree on versions.
.PHONY: demo-dbt test-dbt

DBT_VENV := .venv-dbt

# Where both files pin a package, the first one wins.
$(DBT_VENV)/.installed: pyproject.toml constraints-dbt.txt constraints.txt | $(VENV)/.installed
	$(PYTHON) -m uv venv --quiet --allow-existing --python $(PYTHON) $(DBT_VENV)
	awk -F == '!seen[$$1]++' constraints-dbt.txt constraints.txt > $(DBT_VENV)/constraints.txt
	$(PYTHON) -m uv pip install --quiet --compile-bytecode --python $(DBT_VENV) \
		-c $(DBT_VENV)/constraints.txt -e . \
		dagster-dbt dbt-duckdb dbt-postgres httpx2 hypothesis playwright pytest pytest-xdist time-machine
	touch $@

demo-dbt: $(DBT_VENV)/.installed
	$(DBT_VENV)/bin/python examples/dbt_shop/run.py

test-dbt: $(DBT_VENV)/.installed
	$(DBT_VENV)/bin/python -m pytest -n 2 --dist worksteal -m slow $(PYTEST_ARGS) \
		dq_assets_tests/dbt dq_assets_tests/warehouse/test_duckdb_writers.py
