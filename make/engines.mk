# The conformance suite on the warehouses that need an extra; see docs/warehouses.md.
# Each has an environment of its own, since their drivers and emulators do not agree on versions.

ENGINES := mariadb mysql clickhouse snowflake trino databricks bigquery redshift
CONDA ?= micromamba

needs-clickhouse := chdb
needs-snowflake := fakesnow 'snowflake-connector-python<5' 'sqlalchemy<2.1'
needs-databricks := 'pyspark>=4'
needs-drivers := trustme 'snowflake-connector-python<5' 'sqlalchemy<2.1'
extras-drivers := bigquery,clickhouse,databricks,mysql,redshift,snowflake,trino

STAND_INS := clickhouse snowflake bigquery redshift

.PHONY: test-types test-engines test-stand-ins test-drivers $(ENGINES:%=test-%) mariadb-server

# Every column type of the built-in engines. The other targets have their own engine's.
test-types: $(VENV)/.installed
	$(PYTHON) -m pytest -n 2 -m slow dq_assets_tests/conformance/column_types $(PYTEST_ARGS)

# One at a time, whatever -j says: the servers are large.
test-engines:
	for engine in $(filter-out mariadb,$(ENGINES)); do $(MAKE) test-$$engine || exit; done

# Those that need nothing but PyPI and PostgreSQL, two at a time.
test-stand-ins: $(VENV)/.installed
	$(MAKE) --jobs 2 --output-sync $(STAND_INS:%=test-%)

# Each driver's own network code, with a URL's options, against small servers on loopback.
test-drivers: .venv-drivers/.installed mariadb-server
	.venv-drivers/bin/python -m pytest -m slow -rfE dq_assets_tests/drivers $(PYTEST_ARGS)

test-mysql: .cache/mysql/.installed test-mariadb
test-mariadb: .venv-mysql/.installed mariadb-server
test-trino: .cache/trino/.installed
$(filter-out test-mariadb,$(ENGINES:%=test-%)): test-%: .venv-%/.installed

$(ENGINES:%=test-%):
	DQ_TEST_ENGINE=$(@:test-%=%) .venv-$(subst mariadb,mysql,$(@:test-%=%))/bin/python -m pytest \
		-m slow -rfE dq_assets_tests/conformance dq_assets_tests/engines $(PYTEST_ARGS)

.venv-%/.installed: pyproject.toml make/engines.mk | $(VENV)/.installed
	$(PYTHON) -m uv venv --quiet --allow-existing --python $(PYTHON) $(@D)
	$(PYTHON) -m uv pip install --quiet --python $(@D) -e '.[$(or $(extras-$*),$*)]' \
		httpx2 hypothesis pytest scipy $(needs-$*)
	touch $@

.cache/%/.installed:
	$(CONDA) create --yes --quiet --prefix $(CURDIR)/$(@D) --channel conda-forge $*-server
	touch $@

mariadb-server:
	command -v mariadb-install-db || { apt-get update && apt-get install --yes mariadb-server; }
