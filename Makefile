# Every target sets up what it needs in .venv. Python 3.10, which Rasa needs, is found or fetched by uv.
BIN := .venv/bin
UV := $(or $(shell command -v uv),.cache/uv/bin/uv)
export RASA_TELEMETRY_ENABLED := false

.PHONY: chat serve install test lint benchmark pins

chat: .venv/chat.installed
	@$(BIN)/catrec chat

serve: .venv/chat.installed
	@$(BIN)/catrec serve

install: .venv/dev.installed

test: install
	$(BIN)/pytest $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# make benchmark REDIAL=redial_dataset.zip [ARGS="rest memory"]
benchmark: install
	@$(BIN)/python -m benchmarks $(if $(REDIAL),--redial "$(REDIAL)") $(ARGS)

# Pins again after a change to pyproject.toml, keeping the versions that still fit. tests/test_pins.py checks the result.
PLATFORM_PINS = $(sort $(shell sed -n 's/==.*//p' constraints.platforms.txt))
pins: | $(UV)
	$(UV) pip compile pyproject.toml --quiet --all-extras --group dev --python-version 3.10 \
	  --python-platform x86_64-manylinux_2_28 \
	  --constraints constraints.platforms.txt $(addprefix --no-emit-package ,$(PLATFORM_PINS)) \
	  --no-annotate --custom-compile-command "make pins" --output-file constraints.txt
	cat constraints.platforms.txt >> constraints.txt

PACKAGES.chat := --editable ".[rasa]"
PACKAGES.dev := --editable ".[rasa,train,plot]" --group dev
.venv/%.installed: pyproject.toml constraints.txt | $(UV) $(BIN)/python
	@$(UV) pip install --quiet --python $(BIN)/python --compile-bytecode --constraints constraints.txt $(PACKAGES.$*)
	@$(BIN)/python -m compileall -q catrec_component
	@touch $@

$(BIN)/python: | $(UV)
	@echo "Installing into .venv; the first time, this takes a few minutes."
	@$(UV) venv --quiet --allow-existing --python 3.10 .venv

# From outside this folder, so that pyenv does not follow .python-version to a Python that may be missing.
.cache/uv/bin/uv:
	@cd / && { python3 -m pip install --quiet --target "$(CURDIR)/.cache/uv" uv \
	  || { python3 -m venv "$(CURDIR)/.cache/uv" && "$(CURDIR)/.cache/uv/bin/pip" install --quiet uv; } \
	  || { echo "This Python has neither pip nor venv: install one of them, or uv, and run make again."; exit 1; }; }
