from dataclasses import dataclass, field

from sitecls.site.graph import Site
from sitecls.site.saved import SavedSite


@dataclass
class LabelledSite:
    name: str
    saved: SavedSite
    start: str  # the start URL; empty for loose pages, which are trained on but never scored
    labels: dict[str, str]  # by URL; `?press` means "not scored for press"
    fields: dict[str, dict[str, str]] = field(default_factory=dict)  # by URL, then by column

    def labels_of(self, site: Site) -> list[str]:
        """By page number; empty where unknown. A page that was merged into another lends it its label."""
        lent = {site.find(url): label for url, label in sorted(self.labels.items())}
        return [self.labels.get(url, lent.get(number, "")) for number, url in enumerate(site.urls)]
