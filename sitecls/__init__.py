"""Find and name the bios, jobs, press releases, products, courses, people and projects of a site."""
