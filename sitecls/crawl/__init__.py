"""What the spider needs to fetch a site politely, safely and completely."""
