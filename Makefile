# run.mk is all that a package needs. The rest builds and checks.
include tools/run.mk

GOLANGCI_VERSION := 2.12.2
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/bin/golangci-lint
# This takes in the files that Go embeds, whatever their type.
GO_SOURCES := go.mod go.sum $(shell find cmd d1 domain worker -type f \
	! -name '*_test.go' ! -path '*/testdata/*' ! -path 'domain/stories/*' ! -path 'worker/shim/*' ! -path 'worker/sandbox/*')
WASM := GOOS=js GOARCH=wasm
# With the same flags for every Go command, each package is compiled once.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath -gcflags=all=-dwarf=false
export CGO_ENABLED := 0
# The compiler and the linter are quicker with more memory.
export GOGC ?= 400
# The tests start wrangler dozens of times, and Node would compile it each time.
export NODE_COMPILE_CACHE := $(CURDIR)/build/node-cache

.PHONY: worker test lint test-go test-e2e chromium test-browser test-local-llm fuzz format clean

build: worker build/stepwell

READERS := build/web/readers/roster.wasm build/web/readers/bank.wasm

worker: build/worker/app.wasm build/web/index.html $(READERS)

# The downloads wait on the network, so they run beside the build.
# The end-to-end tests spend much of their time waiting for alarms, so they start first, and the other checks run beside them.
test:
	$(MAKE) --jobs build build/migrated chromium $(GOLANGCI) $(CLIENT_INSTALLED) $(OPENEDX_INSTALLED)
	$(MAKE) --jobs=2 test-e2e lint test-go test-sandbox test-browser

lint: $(GOLANGCI) worker
	go vet ./...
	$(WASM) go vet ./worker ./worker/host ./cmd/rosterreader ./cmd/bankreader ./cmd/internal/browser
	$(GOLANGCI) run --config tools/golangci.yml
	$(WASM) $(GOLANGCI) run --config tools/golangci.yml ./worker ./worker/host ./cmd/rosterreader ./cmd/bankreader ./cmd/internal/browser
	biome ci --config-path tools/biome.config.json --error-on-warnings .
	for project in tools e2e e2e/bench/baseline web worker/sandbox worker/shim; do tsc --project $$project || exit; done

test-go:
	go test -vet=off ./...

# These tests and the browser's run make as a user does, so this make's flags are kept from them.
test-e2e: build build/migrated
	MAKEFLAGS= node --test --test-timeout=900000 --test-reporter=spec e2e/$(if $(ONLY),$(ONLY).test.js,all.js)

chromium:
	tools/ensure-chromium.sh

test-browser: build build/migrated chromium
	MAKEFLAGS= playwright test --config e2e/browser

LOCAL_MODEL ?= SmolLM2-1.7B-Instruct
test-local-llm: build build/migrated .tools/$(LOCAL_MODEL).gguf
	LLAMA_SERVER=.tools/llama/bin/llama-server MODEL=.tools/$(LOCAL_MODEL).gguf node --test-reporter=spec e2e/local-llm/model.test.js

FUZZTIME ?= 30s
fuzz:
	grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z]*' cmd domain worker | while IFS=': ' read -r file _ target; do \
		go test "./$$(dirname $$file)" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) || exit; done

format: $(GOLANGCI) $(NPM_INSTALLED)
	$(GOLANGCI) fmt --config tools/golangci.yml
	biome check --config-path tools/biome.config.json --write .

clean:
	rm -rf build .wrangler

# Compiling the linter takes minutes, so conda-forge's build comes first.
$(GOLANGCI):
ifneq ($(shell command -v micromamba),)
	micromamba create --quiet --yes --prefix $(abspath $(@D)/..) --override-channels --channel conda-forge golangci-lint=$(GOLANGCI_VERSION)
else
	GOBIN=$(CURDIR)/$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION)
endif

.tools/llama:
	micromamba create --quiet --yes --prefix $(CURDIR)/$@ --override-channels --channel conda-forge 'llama.cpp=9222=cpu*' python=3.12 pip
	$@/bin/python -m pip install --quiet gguf==0.19.0 safetensors==0.6.2 huggingface_hub==0.35.3 || { rm -r $@; exit 1; }

.tools/%.gguf: | .tools/llama
	.tools/llama/bin/python e2e/local-llm/to_gguf.py HuggingFaceTB/$* $@.f16
	.tools/llama/bin/llama-quantize $@.f16 $@ Q8_0
	rm $@.f16

# The tests' servers start from a copy of this state.
build/migrated: $(wildcard migrations/*.sql) $(NPM_INSTALLED)
	rm -rf $@
	node --eval 'import("./tools/wrangler.ts").then(({ migrate }) => migrate("$@"))'

build/worker/wasm_exec.js: go.mod
	go tool workers-assets-gen -mode=go -o build/generated
	@mkdir -p $(@D) && mv build/generated/wasm_exec.js $@ && rm -r build/generated

build/worker/app.wasm: $(GO_SOURCES) build/worker/wasm_exec.js
	@echo "Building the Worker"
	$(WASM) go build -ldflags='-s -w' -o $@ ./worker
	@touch $@

build/web/index.html: $(shell find web -type f) $(NPM_INSTALLED)
	vite build web --logLevel warn

# The console reads rosters and banks with the command line's own code.
$(READERS:build/web/%=build/%): build/readers/%.wasm: $(filter go.% domain/% cmd/%,$(GO_SOURCES))
	$(WASM) go build -ldflags='-s -w' -o $@ ./cmd/$*reader
	@touch $@

# Building the pages empties their folder, so this comes after.
$(READERS): build/web/readers/%: build/readers/% build/web/index.html
	@mkdir -p $(@D) && cp -f "$$(go env GOROOT)/lib/wasm/wasm_exec.js" $(@D) && cp $< $@

build/stepwell: $(GO_SOURCES)
	go build -o $@ ./cmd/stepwell
	@touch $@

include tools/api.mk tools/bench.mk tools/dist.mk tools/lti.mk tools/sandbox.mk
