# Slow suites for docs/deployment.md.
.PHONY: test-celery test-hosts test-package

CELERY_VENV := .venv-celery
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)

$(CELERY_VENV)/.installed: $(VENV)/.installed
	$(PYTHON) -m uv venv --quiet --allow-existing --python $(PYTHON) $(CELERY_VENV)
	$(PYTHON) -m uv pip install --quiet --compile-bytecode --python $(CELERY_VENV) -c constraints.txt -e '.[celery,dev]'
	touch $@

test-celery: $(CELERY_VENV)/.installed
	(command -v redis-server && ls /usr/lib/postgresql/*/bin/initdb) >/dev/null 2>&1 || \
		($(AS_ROOT) apt-get update -qq && $(AS_ROOT) apt-get install -y -qq redis-server postgresql)
	CI=true $(CELERY_VENV)/bin/pytest -m slow dq_assets_tests/deployment/test_celery.py

# The tests make environments of their own. The one from git has what is committed, and no more.
test-package: $(VENV)/.installed
	$(PYTHON) -m pytest -m slow dq_assets_tests/deployment/test_package.py

.venv-hosts/.installed: $(VENV)/.installed
	$(PYTHON) -m uv venv --quiet --allow-existing --python $(PYTHON) $(@D)
	$(PYTHON) -m uv pip install --quiet --compile-bytecode --python $(@D) -c constraints.txt -e '.[dev]' dagster-cloud dagster-dg-cli
	touch $@

test-hosts: .venv-hosts/.installed
	.venv-hosts/bin/pytest -m slow $(addprefix dq_assets_tests/,hosts deployment/test_guest.py deployment/test_merging.py)
