# Each target sets up what it needs, in a virtual environment of its own.
PYTHON ?= python3
VENV ?= .venv
PROGRAMS ?= 5000
BIN = $(VENV)/bin

.PHONY: run repl test test-slow fuzz lint reference bench

run: $(VENV)/installed
	$(BIN)/simply-poker -e "(poker-value '(h4 s4 c6 s6 c4))"

repl: $(VENV)/installed
	@$(BIN)/simply-poker || true

test: $(VENV)/installed-dev
	$(BIN)/pytest -q -n auto

test-slow: $(VENV)/installed-dev
	$(BIN)/pytest -q -n auto -m slow

fuzz: $(VENV)/installed-dev
	$(BIN)/python tests/random_programs.py $(PROGRAMS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

reference: $(VENV)/installed
	$(BIN)/python docs/make_reference.py

bench: $(VENV)/installed-bench
	$(BIN)/python -m benchmarks $(ONLY)

$(VENV)/installed: setup.cfg
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
