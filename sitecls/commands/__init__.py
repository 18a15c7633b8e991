"""The commands that sitecls adds to Scrapy."""
