"""What users see: progress, the closing summary and the HTML report."""
