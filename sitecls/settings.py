"""The settings of this Scrapy project. Those of the `site` spider travel with it: see `sitecls.crawl.defaults`."""

BOT_NAME = "sitecls"
SPIDER_MODULES = ["sitecls.spiders"]
ADDONS = {"sitecls.addon.Addon": 0}
COMMANDS_MODULE = "sitecls.commands"
