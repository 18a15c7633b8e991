"""What a crawl shows at the terminal."""
