# The package, which runs and deploys with no Go and no checkout.
VERSION = $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
PACKAGE = stepwell-$(VERSION)
PACKED := $(wildcard *.md) docs courses examples migrations wrangler.toml package.json package-lock.json tools/ensure-node.sh \
	$(wildcard tools/*.ts worker/shim/*.ts) client/client.ts client/schema.ts worker/sandbox/wrangler.toml build/worker build/web build/sandbox

.PHONY: dist

dist: worker
	rm -rf build/$(PACKAGE) && mkdir build/$(PACKAGE)
	tar -cf - $(PACKED) | tar -xf - -C build/$(PACKAGE)
	{ echo 'NPM_FLAGS := --omit=dev'; cat tools/run.mk; } > build/$(PACKAGE)/Makefile
	go build -ldflags='-s -w -X main.version=$(VERSION)' -o build/$(PACKAGE)/build/stepwell ./cmd/stepwell
	tar -czf build/$(PACKAGE).tar.gz -C build $(PACKAGE) && rm -r build/$(PACKAGE)
	@echo "Wrote build/$(PACKAGE).tar.gz"
