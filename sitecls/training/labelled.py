from dataclasses import dataclass, field

from sitecls.site.saved import SavedSite


@dataclass
class LabelledSite:
    name: str
    saved: SavedSite
    start: str  # the start URL; empty for loose pages, which are trained on but never scored
    labels: dict[str, str]  # by URL; `?press` means "not scored for press"
    fields: dict[str, dict[str, str]] = field(default_factory=dict)  # by URL, then by column
