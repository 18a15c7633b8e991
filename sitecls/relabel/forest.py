"""Gradient-boosted trees, trained by scikit-learn and kept as plain arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from sitecls.arrays import Arrays, Bools, Floats, Ints, pack, sigmoid, unpack

_TREES, _DEPTH = 80, 6
_ROWS_AT_ONCE = 2000
_QUANTILES = np.linspace(0, 1, 64)[1:-1]


@dataclass(frozen=True)
class Forest:
    """Each tree is a full binary heap: node `n` has the children `2n + 1` and `2n + 2`."""

    inputs: list[str]
    splits: Ints  # trees × inner nodes: the input that each asks about
    cuts: Floats  # the value above which it goes right
    leaves: Floats  # trees × leaves, of log-odds

    def probabilities(self, columns: Mapping[str, Floats]) -> Floats:
        rows = np.stack([columns[name] for name in self.inputs], axis=1, dtype=np.float32)
        return sigmoid(
            np.concatenate([self._logits(part) for part in np.array_split(rows, len(rows) // _ROWS_AT_ONCE + 1)])
        )

    def _logits(self, rows: Floats) -> Floats:
        trees, inner = self.splits.shape
        first_node, first_cell = np.arange(trees) * inner, np.arange(len(rows))[:, None] * rows.shape[1]
        nodes = np.zeros((len(rows), trees), int)
        for _ in range(inner.bit_length()):
            at = first_node + nodes
            nodes = 2 * nodes + 1 + (rows.take(first_cell + self.splits.take(at)) > self.cuts.take(at))
        logits: Floats = self.leaves[np.arange(trees), nodes - inner].sum(axis=1)
        return logits

    @classmethod
    def fit(cls, columns: Mapping[str, Floats], truth: Bools, weight: Floats, seed: int = 0) -> Self:
        """An input whose name ends with `+` can only raise the result."""
        from sklearn.ensemble import HistGradientBoostingClassifier

        # Scikit-learn would take longer over its weighted bins than over the trees.
        edges = np.array([np.quantile(values, _QUANTILES, method="lower") for values in columns.values()], np.float32)
        bins = [
            own.searchsorted(values.astype(np.float32)) for own, values in zip(edges, columns.values(), strict=True)
        ]
        learner = HistGradientBoostingClassifier(
            max_iter=_TREES,
            learning_rate=0.15,
            max_depth=_DEPTH,
            min_samples_leaf=150,
            l2_regularization=10,
            max_features=0.15,
            monotonic_cst=[int(name.endswith("+")) for name in columns],
            early_stopping=False,
            random_state=seed,
        ).fit(np.stack(bins, axis=1), truth, weight)
        forest = cls.from_sklearn(list(columns), learner)
        return replace(forest, cuts=edges[forest.splits, forest.cuts.clip(0, len(_QUANTILES) - 1).astype(int)])

    @classmethod
    def mean(cls, forests: Sequence[Self]) -> Self:
        splits, cuts, leaves = map(np.vstack, zip(*((f.splits, f.cuts, f.leaves) for f in forests), strict=True))
        return cls(forests[0].inputs, splits, cuts, leaves / len(forests))

    @classmethod
    def from_sklearn(cls, inputs: Sequence[str], learner: Any) -> Self:
        splits, cuts, leaves = zip(*(_heap(tree.nodes) for (tree,) in learner._predictors), strict=True)
        start = learner._baseline_prediction.item() / len(leaves)
        return cls(list(inputs), np.array(splits, np.int16), np.array(cuts), np.array(leaves) + start)

    def to_arrays(self) -> Arrays:
        return {"inputs": pack(self.inputs), "splits": self.splits, "cuts": self.cuts, "leaves": self.leaves}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        forest = cls(unpack(arrays["inputs"]), arrays["splits"], arrays["cuts"], arrays["leaves"])
        trees, inner = forest.splits.shape
        shapes_fit = forest.cuts.shape == (trees, inner) and forest.leaves.shape == (trees, inner + 1)
        if not shapes_fit or not 0 <= forest.splits.min() <= forest.splits.max() < len(forest.inputs):
            raise ValueError("the trees do not fit")
        return forest


def _heap(nodes: Any) -> tuple[Ints, Floats, Floats]:
    """A shallow leaf is repeated down to the full depth."""
    levels = [np.zeros(1, int)]
    for _ in range(_DEPTH):
        level = levels[-1]
        children = [np.where(nodes["is_leaf"][level], level, nodes[side][level]) for side in ("left", "right")]
        levels.append(np.stack(children, axis=1).ravel())
    inner = nodes[np.concatenate(levels[:-1])]
    return inner["feature_idx"], inner["num_threshold"], nodes["value"][levels[-1]]
