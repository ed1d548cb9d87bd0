# `make test` and `make release` set up .venv themselves. They need Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock

.PHONY: release test test-slow test-download lint schemas bench lock

# Without SOURCE, the catalog. With it, that folder or hf:// address, in a workspace of its own under workspaces/.
OUT ?= release
START := $(if $(IMPORT_FLAGS),--empty,--from "$$SOURCE")
export SOURCE OUT
release: .venv/installed
ifdef SOURCE
	@set -e; workspace="workspaces/source-$$(printf %s "$$SOURCE" | cksum | cut -d ' ' -f 1)"; \
	test -f "$$workspace/imagetime.yaml" || $(BIN)/imagetime init "$$workspace" $(START); \
	$(BIN)/imagetime -C "$$workspace" import "$$SOURCE" $(IMPORT_FLAGS); \
	$(BIN)/imagetime -C "$$workspace" build --out "$$OUT"
else
	$(BIN)/imagetime build --out "$$OUT"
endif
	$(BIN)/imagetime verify "$$OUT"

# pyproject.toml says what each marker means.
MARKERS ?= not slow
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal

test: .venv/installed-dev
	$(PYTEST) -m '$(MARKERS)'

test-slow: .venv/installed-dev
	$(PYTEST) -m 'slow and not download'

test-download: .venv/installed-dev
	$(PYTEST) -m download

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

schemas: .venv/installed-dev
	cd tests && ../$(BIN)/python -m support.schema_files

bench: .venv/installed-dev
	$(INSTALL) --editable '.[bench]'
	$(BIN)/python -m benchmarks.run

# Needs uv. The lock pins versions alone, so that it works with any index.
lock:
	uv pip compile pyproject.toml --extra dev --extra bench --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or later is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed
