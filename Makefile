PYTHON ?= python3
BIN := .venv/bin
NO_TOKEN := 3

.PHONY: run demo test check bench pictures

run: .venv/has-bot
	@$(BIN)/cthulhutech-bot; status=$$?; \
	if [ $$status -ne $(NO_TOKEN) ]; then exit $$status; fi; \
	echo "Starting the demo instead."; $(MAKE) --no-print-directory demo

demo: .venv/has-demo
	@$(BIN)/cthulhutech-bot demo

test: .venv/has-dev
	$(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

bench: .venv/has-dev
	$(BIN)/python -m benchmarks

pictures: .venv/has-dev
	$(BIN)/python -m tests.pictures

check: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-bot: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
