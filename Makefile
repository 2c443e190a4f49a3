PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

# What `make quick` leaves out: real servers and browsers, random play, and the tests that do the most work.
SLOW := tests/browser tests/server tests/commands/test_backup.py tests/transfer/test_streaming.py
SLOW += tests/outcomes tests/api/test_odd_orders.py tests/transfer/test_round_trip.py tests/views/test_junk.py
SLOW += $(wildcard tests/*/test_contract*.py tests/*/test_fuzz.py)
SLOW += tests/api/test_limits.py tests/api/test_stalls.py tests/test_secrecy.py

# These only compute, so they get the processor time that the others leave while they wait.
UNHURRIED := tests/rules tests/outcomes tests/sheets tests/api/test_fuzz.py tests/views/test_junk.py

.PHONY: run test test-unhurried test-site quick lint bench outcomes screenshots

# A .venv that is missing, too old, or left by a Python that has gone is made again.
ifneq ($(shell $(BIN)/python $(NEW_ENOUGH) 2>/dev/null && echo usable),usable)
.PHONY: .venv/pyvenv.cfg
endif

# LAN=1 opens the server to phones; ADDRESS=192.168.1.20 also chooses the QR code's address; PORT=8080 moves it.
run: .venv/installed
	$(BIN)/python manage.py serve $(if $(filter-out 0,$(LAN)),--lan) $(if $(ADDRESS),--address $(ADDRESS)) $(if $(PORT),--port $(PORT))

test: .venv/installed-dev
	$(MAKE) --jobs 2 --no-print-directory test-unhurried test-site

# Its report is held back, so as not to run into the other's. One that gets no time for minutes has not hung.
test-unhurried: .venv/installed-dev
	@report=$$(nice -n 19 $(BIN)/python -m pytest --numprocesses 2 --dist worksteal -o faulthandler_timeout=0 $(UNHURRIED)); \
	status=$$?; echo "$$report"; exit $$status

# The browser tests spend most of their time waiting on a slow link, so more of them run at once.
test-site: .venv/installed-dev
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal $(addprefix --ignore=,$(UNHURRIED) tests/browser)
	$(BIN)/python -m pytest --numprocesses 6 --dist worksteal tests/browser

quick: .venv/installed-dev
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal $(addprefix --ignore=,$(SLOW))

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/djlint templates --lint
	$(BIN)/lint-imports
	$(BIN)/mypy

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks

outcomes: .venv/installed-dev
	$(BIN)/python -m tests.outcomes

screenshots: .venv/installed-dev
	$(BIN)/python -m pytest tests/browser/screenshots.py

.venv/pyvenv.cfg:
	@$(PYTHON) $(NEW_ENOUGH) || { echo "Woundbook needs Python 3.11 or later. Install one, and name it: make run PYTHON=python3.13" >&2; exit 1; }
	$(PYTHON) -m venv --clear .venv

.venv/installed: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/installed
