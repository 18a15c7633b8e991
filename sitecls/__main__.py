"""The `sitecls` command: Scrapy's command line with this project's settings, in any folder."""

import os
import sys
from importlib.metadata import version

from scrapy.cmdline import execute

_USAGE = """\
Finds and names the bios, jobs, press releases, products, courses, faculty, students and projects of a site.

  sitecls crawl site -a url=https://acme.com -O pages.csv    label every page of a site
      -a category=bio,job                                    look for these only
      -a urls=sites.csv                                      crawl a list of sites
      -a report=report.html                                  also write a report to open in a browser
  sitecls train labels.csv -o model.npz                      learn your own labels, for -a model=model.npz
  sitecls evaluate labels.csv                                cross-validate on labelled pages

Each command takes -h. Scrapy's other commands and options work too."""


def main() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(_USAGE)
    elif sys.argv[1:] == ["--version"]:
        print("sitecls", version("sitecls"))
    else:
        os.environ["SCRAPY_SETTINGS_MODULE"] = "sitecls.settings"
        execute()


if __name__ == "__main__":
    main()
