from dataclasses import dataclass

from sitecls.arrays import Floats, sigmoid
from sitecls.classifier.fields import glance_fields
from sitecls.classifier.linear import Classifier
from sitecls.focus.scorer import LinkScorer
from sitecls.names import Namer
from sitecls.page import Page
from sitecls.relabel.forest import Forest
from sitecls.site.evidence import Evidence


@dataclass(frozen=True)
class Labeller:
    """What labels a finished site."""

    categories: tuple[str, ...]  # without `other`
    base: Classifier  # reads a page within its site
    relabeller: Forest
    finder: Forest  # finds pages like a user's examples
    names: Namer

    def views(self, evidence: Evidence) -> Floats:
        """Views × pages × categories of logits. The first view is the base classifier's."""
        return self.base.views(evidence.bags, len(self.categories))


@dataclass(frozen=True)
class Model(Labeller):
    """A labeller, and what steers a crawl."""

    provisional: Classifier  # reads a page alone
    links: LinkScorer

    def glance(self, page: Page) -> dict[str, float]:
        """The provisional probability of each category."""
        scores = sigmoid(self.provisional.page_logits(glance_fields(page)))
        return dict(zip(self.categories, scores.tolist(), strict=True))
