BIN := .venv/bin
UV := $(shell command -v uv || echo .tools/bin/uv)

.PHONY: demo test test-live record check generate drift compare soak bench lock system

demo: system .venv/ready
	$(BIN)/python examples/demo.py

test: system .venv/ready
	@scripts/need.sh redis-server:redis-server
	$(BIN)/pytest -n 2 $(ARGS)

# The behaviour tests on the server that OPEN_SANDBOX_DOMAIN names, directly and then through its proxy.
test-live: .venv/ready
	$(BIN)/pytest --live tests/behaviour tests/behaviour_sync $(ARGS)
	$(BIN)/pytest --live --proxy tests/behaviour tests/behaviour_sync $(ARGS)

# Saves that server's answers in tests/cassettes, for `make test` to replay.
record: .venv/ready
	$(BIN)/pytest --live --record -m recorded tests/behaviour $(ARGS)

soak: system .venv/ready
	SOAK_CYCLES=2000 $(BIN)/pytest -q -s tests/test_soak.py
	SOAK_ACQUISITIONS=10000 $(BIN)/pytest -q -s tests/test_pool_processes.py

check: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/generate.py --check

generate: .venv/ready
	$(BIN)/python scripts/generate.py

drift: .venv/ready
	$(BIN)/python scripts/drift.py "$(SPEC)"

# The same calls through the official SDK and this one: do they send and give the same?
compare: .venv/ready .bench/official/ready
	$(BIN)/pytest -q tests/compare/calls.py $(ARGS)
	OFFICIAL_PYTHON=.bench/official/bin/python $(BIN)/pytest -q tests/test_pool_processes.py -k official

# Times this SDK and the official one side by side. ARGS=--help shows the options.
bench: system .venv/ready .bench/official/ready .bench/ours/ready
	@PYTHONPATH=scripts $(BIN)/python -m bench $(ARGS)

# As a user installs it. Beside the development tools, httpx would also import its command line.
.bench/ours/ready: pyproject.toml | $(UV)
	$(UV) venv --quiet --allow-existing --python '>=3.11' .bench/ours
	$(UV) pip install --quiet --python .bench/ours -e .
	@touch $@

.bench/official/ready: | $(UV)
	$(UV) venv --quiet --allow-existing --python '>=3.11' .bench/official
	$(UV) pip install --quiet --python .bench/official 'opensandbox[pool-redis]==1.3.0'
	@touch $@

# Pins every development dependency anew. The file holds names and versions only.
lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev pyproject.toml -o requirements-dev.txt

system:
	@scripts/need.sh bwrap:bubblewrap

.venv/ready: requirements-dev.txt pyproject.toml | $(UV)
	$(UV) venv --quiet --allow-existing --python '>=3.11' .venv
	$(UV) pip install --quiet --python .venv -r requirements-dev.txt -e .
	@touch $@

.tools/bin/uv:
	@python3 -c 'import ensurepip' 2>/dev/null || scripts/need.sh :python3-venv
	@echo "Installing uv into .tools/"
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv
