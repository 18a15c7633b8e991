"""The `sitecls` command: Scrapy's command line with this project's settings, in any folder."""

import os

from scrapy.cmdline import execute


def main() -> None:
    os.environ["SCRAPY_SETTINGS_MODULE"] = "sitecls.settings"
    execute()


if __name__ == "__main__":
    main()
