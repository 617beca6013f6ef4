PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint .ci/pins.txt
STUBS := .venv/pico-stubs
DEVICE := -p shortfuse.engine -p shortfuse.firmware -p shortfuse.hw \
	-p shortfuse.tools.lab.bench.onboard -p shortfuse.tools.shakedown.onboard -p shortfuse.tools.web.onboard -p shortfuse.tools.device.onboard -m shortfuse.tools.lab.chip.probe_main
QUICK := tests/structure tests/engine/test_chance.py tests/engine/test_history.py \
	$(wildcard tests/engine/*/test_*rules.py) tests/records tests/store/test_saves.py \
	$(addprefix tests/firmware/test_,$(addsuffix .py,console menus referee saving stage))
NODE_BIN := .ci/node_modules/.bin
FLASH_FLAGS := $(if $(BOARD),--board "$(BOARD)") $(if $(PORT),--port "$(PORT)")

.PHONY: play web flash test test-quick lint test-chip bench bench-quick bench-web soak clean

play: .venv/.player
	$(BIN)/shortfuse play $(if $(BOARD),--board "$(BOARD)")

web: .venv/.player
	$(BIN)/shortfuse web --serve $(if $(UF2),--uf2 "$(UF2)")

flash: .venv/.player
	$(BIN)/shortfuse flash $(FLASH_FLAGS)

test: .venv/.developer
	$(BIN)/pytest -n auto --dist worksteal -m "not chip"

# The rules, the saves and the main ways through the screens, on CPython alone.
test-quick: .venv/.developer
	$(BIN)/pytest -n auto --dist worksteal -m "not chip" -k "not soak and not micropython" $(QUICK)

test-chip: .venv/.developer
	$(BIN)/pytest -n auto -m chip --uf2="$(UF2)"

bench: .venv/.developer
	$(BIN)/shortfuse bench --uf2 "$(UF2)"

bench-quick: .venv/.developer
	$(BIN)/shortfuse bench --uf2 "$(UF2)" --quick

bench-web: .venv/.developer
	$(BIN)/python -m shortfuse.tools.web.bench

# The tests' random games, key presses and power cuts, at full count.
soak: .venv/.developer
	$(BIN)/pytest -n auto -m "not chip" -k soak --full -rP
	$(BIN)/python -m shortfuse.tools.lab.soak $(if $(MICROPYTHON),--micropython "$(MICROPYTHON)")
	$(if $(MICROPYTHON),$(BIN)/python -m shortfuse.tools.lab.link_soak --micropython "$(MICROPYTHON)")

lint: .venv/.developer build/shortfuse .ci/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --config-file .ci/mypy-device.ini $(DEVICE)
	$(BIN)/mypy --config-file .ci/mypy-desktop.ini -p shortfuse.sim -p shortfuse.tools
	$(NODE_BIN)/eslint --config .ci/eslint.config.js tools/web tests/web
	$(NODE_BIN)/prettier --check --log-level warn --config tools/web/package.json tools/web tests/web
	$(NODE_BIN)/tsc --project .ci/tsconfig.json
	$(NODE_BIN)/tsc --project .ci/tsconfig.worker.json

clean:
	rm -rf .venv .ci/node_modules build *.egg-info

# The five folders under their package's name, as mypy needs them.
build/shortfuse:
	mkdir -p $@
	for folder in engine firmware hw sim tools; do ln -s ../../$$folder $@/$$folder; done

.ci/node_modules: .ci/package-lock.json
	@command -v npm > /dev/null || { echo "Checking the page needs npm: install Node.js 20.19 or later"; exit 1; }
	cd .ci && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

.venv/.player: pyproject.toml .ci/pins.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	touch $@

.venv/.developer: .venv/.player
	$(PIP) --editable ".[dev,chip]"
	$(PIP) --upgrade --target $(STUBS) micropython-rp2-rpi-pico-stubs
	touch $@
