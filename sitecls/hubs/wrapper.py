"""A wrapper: a description of the links of one list, by their markup and their surroundings."""

from functools import lru_cache
from typing import NamedTuple

from sitecls.page import Anchor


class Step(NamedTuple):
    tag: str
    names: frozenset[str] = frozenset()  # classes, and the id as `#id`

    def admits(self, other: "Step") -> bool:
        return self.tag == other.tag and self.names <= other.names


class Context(NamedTuple):
    """What a link must have around it. An empty value asks for nothing."""

    column: int = 0
    bold: bool = False
    heading: str = ""
    before: str = ""
    after: str = ""

    @classmethod
    def of(cls, anchor: Anchor) -> "Context":
        return cls(anchor.column, anchor.bold, anchor.heading, anchor.before, anchor.after)

    def admits(self, other: "Context") -> bool:
        return all(not asked or asked == found for asked, found in zip(self, other, strict=True))


class Wrapper(NamedTuple):
    steps: tuple[Step, ...] = (Step("a"),)  # the end of a link's path
    rooted: bool = False  # the steps are its whole path
    context: Context = Context()

    def admits_path(self, path: str) -> bool:
        steps = steps_of(path)
        spare = len(steps) - len(self.steps)
        return (spare == 0 or (spare > 0 and not self.rooted)) and all(map(Step.admits, self.steps, steps[spare:]))


@lru_cache(maxsize=1 << 12)
def steps_of(path: str) -> tuple[Step, ...]:
    return tuple(map(_step, path.split("\n")))


@lru_cache(maxsize=1 << 14)
def tags_of(path: str) -> str:
    return "/".join([step.partition(" ")[0] for step in path.split("\n")])


@lru_cache(maxsize=1 << 12)
def _step(text: str) -> Step:
    tag, *names = text.split(" ")
    return Step(tag, frozenset(names))
