SYSTEM_PYTHON ?= python3
VENV ?= .venv
PYTHON := $(VENV)/bin/python

.PHONY: help install demo test test-ui test-serve test-pages test-slow lint constraints

help:
	@echo "make demo        monitor a sample warehouse, and serve it on 127.0.0.1:3000"
	@echo "make demo-dbt    a dbt pipeline in Dagster, stopped by a doubled load"
	@echo "make test        the test suite"
	@echo "make lint        ruff, mypy and the import layers"
	@echo "docs/development.md lists the slow suites and the benchmarks."

install: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml constraints.txt
	$(SYSTEM_PYTHON) -m venv $(VENV)
	$(PYTHON) -m pip install --quiet uv
	$(PYTHON) -m uv pip install --quiet --compile-bytecode --python $(PYTHON) -c constraints.txt -e '.[dev]'
	$(PYTHON) -m compileall -q dq_assets
	touch $@

demo: $(VENV)/.installed
	$(VENV)/bin/dq demo

test: $(VENV)/.installed
	$(PYTHON) -m pytest -n 2 --dist worksteal

# Dagster's UI against a real `dq serve`: two servers on SQLite and two on PostgreSQL.
test-ui: $(VENV)/.installed
	$(PYTHON) -m pytest -n 4 --dist loadgroup -m slow dq_assets_tests/ui $(PYTEST_ARGS)

# `dq serve` through reloads, beside other collectors, and behind a proxy.
test-serve: $(VENV)/.installed
	$(PYTHON) -m pytest -n 2 -m slow -k 'not kills_while_serving' $(addprefix dq_assets_tests/, \
		cli/test_dagster_ui.py faults/test_serving.py orchestration/test_server.py web/test_proxy.py)

# The explorer's pages while things change under them, and the YAML that they offer.
PAGE_TESTS := $(addprefix dq_assets_tests/,web/test_browser.py web/test_open_pages.py web/test_previews.py config/test_edits.py)
test-pages: $(VENV)/.installed
	$(PYTHON) -m pytest -n 2 --dist worksteal -m slow $(PAGE_TESTS)

# The slow tests that have no target of their own.
test-slow: $(VENV)/.installed
	$(PYTHON) -m pytest -n 2 --dist worksteal -m slow $(PYTEST_ARGS) $(addprefix --ignore=,$(PAGE_TESTS)) \
		$(addprefix dq_assets_tests/,core detect incidents loads orchestration reports service web test_manual.py) \
		$(addprefix dq_assets_tests/cli/test_,flights.py learned_damage.py slice_turnover.py) \
		$(addprefix dq_assets_tests/deployment/test_,lineage.py slots.py)

lint: $(VENV)/.installed
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

# Pins what is installed now. Run it after changing a dependency.
constraints:
	$(PYTHON) -m uv pip freeze --python $(PYTHON) --exclude-editable --exclude pip --exclude uv > constraints.txt

include make/*.mk
