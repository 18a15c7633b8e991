from dataclasses import dataclass

from sitecls.arrays import sigmoid
from sitecls.classifier.fields import glance_fields
from sitecls.classifier.linear import Classifier
from sitecls.page import Page


@dataclass(frozen=True)
class Model:
    categories: tuple[str, ...]  # without `other`
    provisional: Classifier  # reads a page alone
    base: Classifier  # reads a page within its finished site

    def glance(self, page: Page) -> dict[str, float]:
        """The provisional probability of each category, which steers the crawl."""
        scores = sigmoid(self.provisional.page_logits(glance_fields(page)))
        return dict(zip(self.categories, scores.tolist(), strict=True))
