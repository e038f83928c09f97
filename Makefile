# Every target sets up what it needs in $(VENV). Only Python 3.11 or later and make are required.
PYTHON ?= python3
VENV ?= .venv
BIN = $(abspath $(VENV))/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo demo-transcript test lint docs bench web api chat test-postgres test-browser test-typescript test-pyodide test-packaging mutants

demo: $(VENV)/.core
	$(BIN)/huescues play --bots 4

demo-transcript: $(VENV)/.core
	$(BIN)/huescues play Ana Ben Cy Di --seed demo < examples/transcript.txt

test: $(VENV)/.group-test
	$(BIN)/pytest -q -n auto --maxprocesses 4 $(ARGS)

lint: $(VENV)/.group-test $(VENV)/.group-check $(VENV)/.web-requirements
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/mypy --strict examples/web/*.py examples/huescues-comeback/*.py
	$(BIN)/mypy --strict examples/api/*.py
	$(BIN)/mypy --strict examples/chat/*.py
	$(BIN)/lint-imports

docs: $(VENV)/.group-docs
	$(BIN)/mkdocs build --strict

bench: $(VENV)/.group-bench $(VENV)/.group-test $(VENV)/.group-postgres scripts/bench/boardgame_io/node_modules
	$(BIN)/python scripts/bench/engine.py
	$(BIN)/python scripts/bench/records.py
	$(BIN)/python scripts/bench/hosted_move.py
	$(BIN)/python scripts/bench/kit.py
	$(BIN)/python scripts/bench/hosting.py
	scripts/ci/with_postgres.sh $(BIN)/python scripts/bench/hosting.py || [ $$? = 77 ]
	scripts/ci/with_postgres.sh sh -c '$(BIN)/python scripts/bench/crowd.py "$$HUESCUES_TEST_POSTGRES"' || [ $$? = 77 ]

web: $(VENV)/.web-requirements
	$(BIN)/python examples/web/server.py $(ARGS)

api: $(VENV)/.api-requirements
	cd examples/api && $(BIN)/uvicorn app:app --host 127.0.0.1 --timeout-graceful-shutdown 2 $(ARGS)

chat: $(VENV)/.chat-requirements
	cd examples/chat && $(BIN)/python main.py

test-postgres: $(VENV)/.group-test $(VENV)/.group-postgres
	scripts/ci/with_postgres.sh $(BIN)/pytest -q --all tests/hosting/test_store*.py tests/hosting/test_api_example.py

test-browser: $(VENV)/.web-requirements $(VENV)/.web-requirements-test
	$(BIN)/pytest -q examples/web/tests

# The second compilation declares each type as a global, which fails if its name is taken.
test-typescript: $(VENV)/.group-test examples/typescript/node_modules
	$(BIN)/huescues schema --typescript > examples/typescript/huescues.d.ts
	cd examples/typescript && npx tsc
	cd examples/typescript && sed 's/^export /declare /' huescues.d.ts > dist/globals.d.ts
	cd examples/typescript && npx tsc --ignoreConfig --noEmit --lib esnext,dom dist/globals.d.ts
	cd examples/typescript && npx tsc --strict --checkJs --project ../web
	$(BIN)/python tests/json/compact_games.py > examples/typescript/dist/games.json
	node examples/typescript/client.test.mjs
	$(BIN)/huescues schema > examples/typescript/dist/schema.json
	node examples/typescript/schema.test.mjs

test-pyodide: $(VENV)/.core examples/pyodide/node_modules
	$(INSTALL) --upgrade --no-compile --target examples/pyodide/packages .
	node examples/pyodide/play.test.mjs

test-packaging: $(VENV)/.group-check
	scripts/ci/check_packaging.sh $(BIN)/python

mutants: $(VENV)/.group-test $(VENV)/.group-mutants
	$(BIN)/mutmut run
	$(BIN)/mutmut results

$(VENV)/.core: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) 'pip>=25.1'
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.group-%: $(VENV)/.core
	$(INSTALL) --group $*
	@touch $@

$(VENV)/.web-%: examples/web/%.txt $(VENV)/.core
	$(INSTALL) --requirement $<
	@touch $@

$(VENV)/.%-requirements: examples/%/requirements.txt $(VENV)/.core
	$(INSTALL) --requirement $<
	@touch $@

%/node_modules: %/package.json
	cd $(@D) && npm install --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@
