# Benchmarks, profiles and the soak, which run bundles as a deploy makes them.
.PHONY: bench profile soak

SDK := e2e/bench/baseline/sdk
SHIM := $(wildcard worker/shim/*.ts) wrangler.toml | worker
BUNDLE = WRANGLER_SEND_METRICS=false wrangler deploy --dry-run --outdir $(CURDIR)/$(@D) --config

bench: build $(foreach name,stepwell meter floor sdk,build/bench/$(name)/worker.js)
	node e2e/bench/run.ts $(ONLY)

profile: build/bench/stepwell/worker.js build/bench/named.wasm
	node e2e/bench/profile.ts $(ONLY)

soak: build build/migrated build/bench/stepwell/worker.js build/bench/mischief.wasm
	node --test --test-concurrency=2 --test-reporter=spec 'e2e/soak/$(or $(ONLY),*).test.js'

build/bench/stepwell/worker.js: $(SHIM)
	$(BUNDLE) wrangler.toml >/dev/null

build/bench/meter/worker.js: e2e/bench/baseline/meter/worker.ts $(SHIM)
	$(BUNDLE) wrangler.toml $< >/dev/null

build/bench/floor/worker.js: $(wildcard e2e/bench/baseline/*.ts) $(NPM_INSTALLED)
	$(BUNDLE) e2e/bench/baseline/wrangler.toml >/dev/null

# The SDK is a package of its own, so that nothing but the benchmarks installs it.
build/bench/sdk/worker.js: $(SDK)/worker.ts $(SDK)/package-lock.json e2e/bench/baseline/token.ts | $(NPM_INSTALLED)
	npm ci --no-audit --no-fund --prefix $(SDK)
	tsc --project $(SDK)
	$(BUNDLE) $(SDK)/wrangler.toml >/dev/null

build/bench/named.wasm: $(GO_SOURCES)
	$(WASM) go build -o $@ ./worker

# The soak is not among the checks, so they build its Worker: a patch that has stopped fitting the code then fails at once.
lint: build/bench/mischief.wasm

build/bench/mischief.wasm: e2e/soak/mischief.ts $(wildcard e2e/soak/testdata/*.go) $(GO_SOURCES) | node
	node $< $(@D)/overlay
	$(WASM) go build -ldflags='-s -w' -overlay $(@D)/overlay/overlay.json -o $@ ./worker
	@touch $@
