# Sign-in against node-oidc-provider. It needs Node.js, nginx and Chromium.
.PHONY: test-oidc

.cache/oidc/.installed: make/access.mk
	npm install --silent --no-audit --no-fund --ignore-scripts --prefix $(@D) oidc-provider@9.16.1
	touch $@

test-oidc: $(VENV)/.installed .cache/oidc/.installed
	CI=true $(PYTHON) -m pytest -m slow dq_assets_tests/access $(PYTEST_ARGS)
