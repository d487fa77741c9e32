# The judge on PATH, or else the one that made this workspace.
JUDGE ?= $(if $(shell command -v judge),judge,/usr/bin/python3 -m judge)

.PHONY: judge watch report help

judge: ## Judge every solution; narrow it with PROBLEM=slug ARGS="-v"
	@$(JUDGE) run $(PROBLEM) $(ARGS)

watch: ## Judge again on every save
	@$(JUDGE) watch $(PROBLEM) $(ARGS)

report: ## Write report.html
	@$(JUDGE) report $(PROBLEM) -o report.html $(ARGS)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile
