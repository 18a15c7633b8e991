"""The settings, items, pipeline and spiders of someone else's Scrapy project."""

import dataclasses

import attrs
import scrapy
from itemadapter import ItemAdapter
from scrapy.pipelines import ItemPipelineManager

SPIDER_MODULES = ["shop"]
ADDONS = {"sitecls.addon.Addon": 0}
ITEM_PIPELINES = {"shop.Pipeline": 300}
ITEM_PROCESSOR = "shop.Processor"
USER_AGENT = "shop"
FEED_MODE = "overwrite"
TELNETCONSOLE_ENABLED = REMOTE_CONTROL_ENABLED = False


class Classic(scrapy.Item):
    path = scrapy.Field()
    title = scrapy.Field()
    note = scrapy.Field()


@dataclasses.dataclass(slots=True)
class Data:
    path: str
    title: str
    note: str = ""


@attrs.define
class Attrs:
    path: str
    title: str
    note: str = ""


KINDS = {"dict": dict, "item": Classic, "dataclass": Data, "attrs": Attrs}


class Processor(ItemPipelineManager):
    async def process_item_async(self, item):
        self.crawler.stats.inc_value("shop/processed")
        return await super().process_item_async(item)


class Pipeline:
    def __init__(self, crawler):
        self.crawler = crawler

    @classmethod
    def from_crawler(cls, crawler):
        return cls(crawler)

    async def process_item(self, item):
        fields, spider = ItemAdapter(item), self.crawler.spider
        if "path" in fields:
            assert isinstance(item, KINDS[spider.kind])
            fields["note"] = f"-saw {fields.get('label')}"
            if getattr(spider, "download", "") == fields["path"]:  # as a pipeline of images would
                fields["note"] = (await self.crawler.engine.download_async(scrapy.Request(fields["url"]))).status
        return item


class Plain(scrapy.Spider):
    name = "plain"
    kind = "dict"
    allowed_domains = ("127.0.0.1",)

    async def start(self):
        yield scrapy.Request(self.url)

    def parse(self, response):
        if not response.css("ul[class$=list]"):
            yield KINDS[self.kind](path=response.url.removeprefix(self.url[:-1]), title="mine")
        yield from response.follow_all(css="a")


class Labelled(Plain):
    name = "labelled"
    sitecls = True
