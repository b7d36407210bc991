BIN := .venv/bin
UV := $(shell command -v uv || echo .tools/bin/uv)

.PHONY: demo test test-live record check generate drift soak bench lock system

demo: system .venv/ready
	$(BIN)/python examples/demo.py

test: system .venv/ready
	@scripts/need.sh redis-server:redis-server
	$(BIN)/pytest -n 2 $(ARGS)

# The behaviour tests on the server that OPEN_SANDBOX_DOMAIN names, directly and then through its proxy.
test-live: .venv/ready
	$(BIN)/pytest --live tests/behaviour tests/behaviour_sync $(ARGS)
	$(BIN)/pytest --live --proxy tests/behaviour tests/behaviour_sync $(ARGS)

soak: system .venv/ready
	SOAK_CYCLES=2000 $(BIN)/pytest -q -s tests/test_soak.py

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
