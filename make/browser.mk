# The page that `cueline run --html` writes. These goals need Node.js, and the test Chromium too, so
# neither `make test` nor `make lint` includes them.
.PHONY: test-browser lint-browser format-browser

CHROMIUM ?= chromium
NODE_MODULES := tests/browser/node_modules
BIOME := cd tests/browser && node_modules/.bin/biome check *.js ../../src/cli/page/script ../../src/cli/page/style

$(NODE_MODULES): tests/browser/package-lock.json
	cd tests/browser && npm ci --no-audit --no-fund
	@touch $@

test-browser: cli $(NODE_MODULES)
	CUELINE=$(abspath $(CARGO_OUT))/cueline CHROMIUM="$$(command -v $(CHROMIUM))" node --test tests/browser/*.test.js

lint-browser: $(NODE_MODULES)
	$(NODE_MODULES)/.bin/tsc --project tests/browser
	$(BIOME) --error-on-warnings

format-browser: $(NODE_MODULES)
	$(BIOME) --write
