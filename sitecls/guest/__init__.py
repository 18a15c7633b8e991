"""Labels for the items of a user's own spider, which asks for them with the attribute `sitecls = True`."""

from scrapy import Spider
from scrapy.settings import BaseSettings
from scrapy.utils.misc import load_object

from sitecls.crawl.defaults import add_components
from sitecls.crawl.output.release import ReleasingPipelines


def enable(settings: BaseSettings, spider_class: type[Spider]) -> None:
    if not getattr(spider_class, "sitecls", False):
        return
    # Nearest to the engine, so that it takes items as the user's own middlewares leave them.
    add_components(settings, "SPIDER_MIDDLEWARES", {"sitecls.guest.middleware.Labels": 1})
    add_components(settings, "FEED_EXPORTERS", {"csv": "sitecls.guest.columns.GuestCsvExporter"})
    scrapys, ours = "scrapy.extensions.closespider.CloseSpider", "sitecls.crawl.close_spider.CloseSpiderOnFinds"
    add_components(settings, "EXTENSIONS", {scrapys: None, ours: 0})
    processor = load_object(settings["ITEM_PROCESSOR"])
    if not issubclass(processor, ReleasingPipelines):
        releasing = type(processor.__name__, (ReleasingPipelines, processor), {})
        settings.set("ITEM_PROCESSOR", releasing, settings.getpriority("ITEM_PROCESSOR") or 0)
