"""From a URL to a response: politely, within a budget, and only from where the user meant."""
