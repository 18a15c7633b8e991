"""Cross-validation by site, and the tables that `scrapy evaluate` prints."""
