# Open edX's own LTI code, which is the platform in e2e/openedx.test.js.
OPENEDX_INSTALLED := .tools/openedx/installed

# Of the files that can be run alone, only that one needs it.
test-e2e: $(if $(filter-out openedx,$(ONLY)),,$(OPENEDX_INSTALLED))

$(OPENEDX_INSTALLED): e2e/openedx/requirements.txt
	python3 -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --no-compile --no-deps --requirement $<
	@touch $@
