# Lightup's own clients against `dq serve`. Airflow's pins do not agree with Dagster's.
.PHONY: test-lightup

.venv-lightup/.installed: make/clients.mk | $(VENV)/.installed
	$(PYTHON) -m uv venv --quiet --allow-existing --python $(PYTHON) $(@D)
	$(PYTHON) -m uv pip install --quiet --python $(@D) lightctl==1.2.0 lightup-airflow-provider==1.0.2 'apache-airflow==2.11.*'
	touch $@

test-lightup: .venv-lightup/.installed
	$(PYTHON) -m pytest -m slow dq_assets_tests/deployment/test_lightup.py
