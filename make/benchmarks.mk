.PHONY: bench bench-reference bench-profiles bench-commands bench-scale bench-growth bench-wide bench-disk bench-pages bench-statuses bench-guest bench-costs bench-loads bench-backfill bench-projects

bench: bench-reference bench-commands bench-scale bench-growth

.venv-soda/.installed: $(VENV)/.installed
	$(SYSTEM_PYTHON) -m venv .venv-soda
	$(PYTHON) -m uv pip install --quiet --compile-bytecode --python .venv-soda/bin/python soda-core-postgres==3.5.6 setuptools
	touch $@

# Soda beside the metrics that `dq import` makes of its checks.
.PHONY: test-soda
test-soda: $(VENV)/.installed .venv-soda/.installed
	CI=true $(PYTHON) -m pytest -m slow dq_assets_tests/importing $(PYTEST_ARGS)

bench-reference bench-profiles: bench-%: $(VENV)/.installed .venv-soda/.installed
	$(PYTHON) -m benchmarks.$* $(ARGS)

bench-commands: $(VENV)/.installed
	$(PYTHON) -m benchmarks.commands

bench-scale bench-growth bench-wide bench-disk bench-pages bench-statuses bench-guest bench-costs bench-loads bench-backfill bench-projects: bench-%: $(VENV)/.installed
	$(PYTHON) -m benchmarks.$* $(ARGS)

# TABLES is a folder of real tables: see docs/profiles.md.
.PHONY: bench-tables train-profiles

bench-tables: $(VENV)/.installed
	$(PYTHON) -m benchmarks.tables.score $(TABLES) $(ARGS)

train-profiles: $(VENV)/.installed
	$(PYTHON) -m benchmarks.tables.train $(TABLES) $(ARGS)
