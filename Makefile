PYTHON ?= python3
BIN := .venv/bin
# pip does not compile an editable package, and Python may be set not to.
COMPILE := $(BIN)/python -m compileall -q sitecls spiders pipelines

.PHONY: crawl test bench

# make crawl [URL=https://acme.com] [ARGS="-a category=job"]
crawl: .venv/installed
ifdef URL
	$(BIN)/scrapy crawl site -a url="$$URL" -a report=report.html -O pages.csv $(ARGS)
else
	$(BIN)/python -m demo $(BIN)/scrapy crawl site -a url={url} -a report=report.html -O pages.csv \
		-s AUTOTHROTTLE_ENABLED=0 -s DOWNLOAD_DELAY=0 $(ARGS)
endif

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n auto --dist loadfile $(ARGS)

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	$(COMPILE)
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	$(COMPILE)
	touch $@ .venv/installed
