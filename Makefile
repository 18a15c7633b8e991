PYTHON ?= python3
BIN := .venv/bin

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
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	touch $@ .venv/installed
