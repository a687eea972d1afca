# Each target sets up what it needs, in a virtual environment of its own.
PYTHON ?= python3
VENV ?= .venv
PROGRAMS ?= 5000
PORT ?= 8000
BIN = $(VENV)/bin
# Hundreds of tests start the command, which would otherwise be compiled each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run repl test test-slow test-windows fuzz lint reference autograder bench site playground test-web bench-web

run: $(VENV)/installed
	$(BIN)/simply-poker -e "(poker-value '(h4 s4 c6 s6 c4))"

repl: $(VENV)/installed
	@$(BIN)/simply-poker || true

test: $(VENV)/installed-dev
	$(BIN)/pytest -q -n auto

test-slow: $(VENV)/installed-dev
	$(BIN)/pytest -q -n auto -m slow

test-windows: $(VENV)/installed
	PYTHON=$(BIN)/python .ci/windows $(ONLY)

fuzz: $(VENV)/installed-dev
	$(BIN)/python tests/random_programs.py $(PROGRAMS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

reference: $(VENV)/installed
	$(BIN)/python docs/make_reference.py

autograder: $(VENV)/installed
	rm -rf build
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir build/autograder .
	cp examples/autograder/* build/autograder
	cd build/autograder && $(abspath $(BIN))/python -m zipfile -c ../autograder.zip *

bench: $(VENV)/installed-bench
	$(BIN)/python -m benchmarks $(ONLY)

# Only these four need Node.
site: $(VENV)/installed web/node_modules/installed
	rm -rf build
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir build/web/wheels .
	$(BIN)/python -m pip download --quiet --no-deps --dest build/web/wheels \
		--only-binary :all: --platform any $$($(BIN)/python -m pip freeze | grep -E '^(lark|wcwidth|webencodings)==')
	$(BIN)/python web/tools/describe.py > build/web/language.json
	cd web && node tools/site.js

playground: site
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory site

test-web: site
	cd web && npm run lint && PYTHON=$(abspath $(BIN))/python npm test

bench-web: site
	cd web && BENCH=1 npm test

web/node_modules/installed: web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund
	touch $@

$(VENV)/installed: setup.cfg
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
