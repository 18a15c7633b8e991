"""What leaves a job: rows through Scrapy's feeds, the summary, and the exit status."""
