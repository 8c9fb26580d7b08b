# Serves and deploys Stepwell.
PORT ?= 8787
STATE ?= .state
VARS ?=
# Plain assignment keeps out the NAME that some shells export.
NAME = stepwell

NODE_VERSION := 22.22.3
export PATH := $(CURDIR)/.tools/node/bin:$(CURDIR)/node_modules/.bin:$(PATH)

NPM_INSTALLED := node_modules/.package-lock.json
# Copies that start side by side share one build, so they take turns at it where flock exists.
ONE_AT_A_TIME := $(if $(shell command -v flock),flock Makefile)

.DELETE_ON_ERROR:
.PHONY: dev deploy build node

dev:
	@$(ONE_AT_A_TIME) $(MAKE) --silent build
	@exec node tools/dev.ts --port "$(PORT)" --state "$(STATE)" --vars "$(VARS)"

deploy: build
	@exec node tools/deploy.ts --name "$(NAME)" --vars "$(or $(VARS),.deploy.vars)" $(if $(DRY_RUN),--dry-run)

build: $(NPM_INSTALLED)

node:
	@tools/ensure-node.sh $(NODE_VERSION)

$(NPM_INSTALLED): package-lock.json | node
	npm ci --no-audit --no-fund $(NPM_FLAGS)
	@touch $@
