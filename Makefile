PYTHON ?= python3
BIN := .venv/bin
PIP_INSTALL := -m pip install --quiet --disable-pip-version-check

# $(call environment,FOLDER): a fresh virtual environment.
define environment
	@command -v $(PYTHON) >/dev/null || { \
	  echo "$(PYTHON) is missing: install Python 3.11 or later, or pass PYTHON=/path/to/python" >&2; exit 2; }
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
	  echo "$(PYTHON) is too old: install Python 3.11 or later, or pass PYTHON=/path/to/python" >&2; exit 2; }
	@echo "Setting up $(1) ..." >&2
	@$(PYTHON) -m venv --clear $(1) >&2 || { \
	  echo "Python's venv module is missing: on Debian or Ubuntu, apt install python3-venv" >&2; exit 2; }
endef

# $(call packages,FOLDER,REQUIREMENTS[,PIP_OPTIONS])
define packages
	@$(1)/bin/python $(PIP_INSTALL) -r $(2) $(3) >&2 || { \
	  echo "pip could not install $(2): check that PyPI is reachable, then run make again" >&2; exit 2; }
endef

# $(call judge_packages,EXTRA): what the judge needs with that extra, at the pinned versions.
define judge_packages
	@$(BIN)/python requirements/needed.py $(1) >.venv/$(1).txt
	$(call packages,.venv,.venv/$(1).txt,-c requirements/main.txt --no-warn-conflicts)
endef

.PHONY: judge install test lint report bench help

judge: .venv/can-judge ## Judge every solution; narrow it with PROBLEM=slug ARGS="-v"
	@$(BIN)/judge run $(PROBLEM) $(ARGS)

install: .venv/ready ## Put every pinned package in .venv

test: lint ## Run ruff, mypy, the import rules and pytest
	$(BIN)/pytest -n auto $(ARGS)

lint: install ## Run only the static checks
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	for folder in solutions/*/; do $(BIN)/mypy --no-error-summary $$folder || exit; done
	$(BIN)/lint-imports

report: .venv/can-report ## Write report.html; narrow it with PROBLEM=slug
	@$(BIN)/judge report $(PROBLEM) -o report.html $(ARGS)

bench: install .venv-oj/ready .venv-bench/ready ## Measure the figures in docs/figures.md; ARGS picks parts
	@$(BIN)/python -m benchmarks $(ARGS)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile

# .venv grows in three steps, so that a target waits only for what it uses.
.venv/can-judge: requirements/main.txt requirements/needed.py pyproject.toml
	$(call environment,.venv)
	$(call judge_packages,numpy)
	@$(BIN)/python $(PIP_INSTALL) --no-deps --no-build-isolation --editable . >&2
	@$(BIN)/python -m compileall -q judge
	@touch $@

.venv/can-report: .venv/can-judge
	@echo "Adding the report's libraries to .venv ..." >&2
	$(call judge_packages,report)
	@touch $@

.venv/ready: .venv/can-report
	@echo "Adding the test and lint tools to .venv ..." >&2
	$(call packages,.venv,requirements/main.txt)
	@touch $@

.venv-%/ready: requirements/%.txt
	$(call environment,.venv-$*)
	$(call packages,.venv-$*,$<)
	@touch $@
