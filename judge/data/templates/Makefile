# The judge on PATH; or else the one that made this workspace, if that was on this machine.
MAKER = $(shell python="$$(cat .judge-cache/python 2>/dev/null)"; test -x "$$python" && echo found)
NO_JUDGE = $(error judge is not on PATH; install it, or run make JUDGE=/path/to/judge)
JUDGE ?= $(if $(shell command -v judge),judge,$(if $(MAKER),"$$(cat .judge-cache/python)" -m judge,$(NO_JUDGE)))

.PHONY: judge watch report help

judge: ## Judge every solution; narrow it with PROBLEM=slug ARGS="-v"
	@$(JUDGE) run $(PROBLEM) $(ARGS)

watch: ## Judge again on every save
	@$(JUDGE) watch $(PROBLEM) $(ARGS)

report: ## Write report.html
	@$(JUDGE) report $(PROBLEM) -o report.html $(ARGS)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile
