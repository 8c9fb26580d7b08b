# The typed client and Schemathesis, which both work from the OpenAPI file.
OPENAPI := worker/api/openapi.yaml
CLIENT_INSTALLED := client/node_modules/.package-lock.json
GENERATE_CLIENT := client/node_modules/.bin/openapi-typescript $(OPENAPI) --output client/schema.ts \
	--root-types --root-types-no-schema-prefix --default-non-nullable=false
SCHEMATHESIS := .tools/schemathesis/bin/schemathesis

.PHONY: client check-client test-schemathesis

build/web/index.html: client/client.ts
lint: check-client

client: $(CLIENT_INSTALLED)
	$(GENERATE_CLIENT)

check-client: $(CLIENT_INSTALLED)
	$(GENERATE_CLIENT) --check

test-schemathesis: build build/migrated $(SCHEMATHESIS)
	SCHEMATHESIS=$(SCHEMATHESIS) node --test --test-reporter=spec e2e/schemathesis/api.test.js

$(CLIENT_INSTALLED): client/package-lock.json | node
	npm ci --prefix client --no-audit --no-fund
	@touch $@

$(SCHEMATHESIS):
	python3 -m venv .tools/schemathesis
	.tools/schemathesis/bin/pip install --quiet schemathesis==4.32.5
