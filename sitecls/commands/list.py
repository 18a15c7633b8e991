from argparse import Namespace

from scrapy.addons import AddonManager
from scrapy.commands.list import Command as ListCommand


class Command(ListCommand):
    """Scrapy's own leaves out the spiders that add-ons bring, and Scrapyd runs only those that it lists."""

    def run(self, args: list[str], opts: Namespace) -> None:
        assert self.settings is not None
        AddonManager.load_pre_crawler_settings(self.settings)
        super().run(args, opts)
