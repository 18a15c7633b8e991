"""How sites are split for cross-validation."""

from collections.abc import Iterable
from zlib import crc32

FOLD_COUNT = 5

# Corpus sites that no feature or setting was chosen on: `scrapy evaluate` reports them apart.
HELD_OUT = frozenset(
    {"apptricity", "clementcoffee", "heidelberg-scoop", "legatum", "localstack", "mills-shirley", "osi"}
    | {"peradeniya-ce", "resysta", "spectrum-eye", "tum-compai", "hydratron"}
)
_SAME_MAKER = {"parklands": "hosparus-health", "yogibare": "bohemiadesign"}


def is_webkb(name: str) -> bool:
    return name.startswith("webkb-")


def folds(names: Iterable[str], count: int = FOLD_COUNT) -> list[list[str]]:
    """Sites dealt into folds. Sites of one maker share a fold, and no two WebKB universities do."""
    names = sorted(names)
    makers = sorted({_SAME_MAKER.get(name, name) for name in names}, key=lambda m: (is_webkb(m), crc32(m.encode())))
    fold_of = {maker: place % count for place, maker in enumerate(makers)}
    dealt = [[name for name in names if fold_of[_SAME_MAKER.get(name, name)] == fold] for fold in range(count)]
    return [fold for fold in dealt if fold]
