"""Builders. Each knows one language of wrappers, and gives the least general one that selects all the given links."""

from collections.abc import Collection
from functools import lru_cache

from sitecls.hubs.wrapper import Context, Step, Wrapper, steps_of
from sitecls.page import Anchor


def attributed_path(anchors: Collection[Anchor]) -> Wrapper:
    """The tags above the links as far as they agree, each with the classes and id that they share."""
    return _common_path(frozenset(anchor.path for anchor in anchors))


def tag_path(anchors: Collection[Anchor]) -> Wrapper:
    """The tags above the links as far as they agree."""
    steps, rooted, _ = attributed_path(anchors)
    return Wrapper(tuple(Step(step.tag) for step in steps), rooted)


def table_column(anchors: Collection[Anchor]) -> Wrapper | None:
    """One column of the tables at a tag path."""
    column = _common_context(anchors).column
    return tag_path(anchors)._replace(context=Context(column)) if column else None


def surroundings(anchors: Collection[Anchor]) -> Wrapper | None:
    """What a reader sees: bold type, the heading above, the words before and after."""
    context = _common_context(anchors)._replace(column=0)
    return Wrapper(context=context) if any(context) else None


BUILDERS = (tag_path, attributed_path, table_column, surroundings)


def most_specific(anchors: Collection[Anchor]) -> Wrapper:
    """All that the builders find the links to share."""
    return attributed_path(anchors)._replace(context=_common_context(anchors))


@lru_cache(maxsize=1 << 12)
def _common_path(paths: frozenset[str]) -> Wrapper:
    common: list[Step] = []
    for level in zip(*(reversed(steps_of(path)) for path in paths), strict=False):
        if len({step.tag for step in level}) > 1:
            break
        common.append(Step(level[0].tag, frozenset.intersection(*(step.names for step in level))))
    return Wrapper(tuple(reversed(common)), all(len(steps_of(path)) == len(common) for path in paths))


def _common_context(anchors: Collection[Anchor]) -> Context:
    features = zip(*map(Context.of, anchors), Context(), strict=True)
    return Context(*(values[0] if len(set(values[:-1])) == 1 else values[-1] for values in features))
