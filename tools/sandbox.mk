# The sandbox Worker's interpreters, and the images that they start from.
SANDBOX := build/sandbox/python.wasm

.PHONY: test-sandbox

worker: $(SANDBOX)

$(SANDBOX): $(shell find worker/sandbox -type f ! -path '*/test/*') $(NPM_INSTALLED)
	@echo "Building the sandbox"
	node worker/sandbox/build/build.ts

test-sandbox: $(SANDBOX)
	node --test --test-reporter=spec worker/sandbox/test/all.js
