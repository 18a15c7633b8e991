"""A company site of any size, made up as it is asked for."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

_SYLLABLES = ("ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru")
_SECTIONS = {
    "blog": "How we think about {name}, and five things that it taught us.",
    "products": "Price: $249.00. In stock. Add to cart. Specifications, warranty and shipping for the {name}.",
    "news": "FOR IMMEDIATE RELEASE, March 3, 2025. Acme today announced {name}. Media contact: press office.",
    "team": "{name} is Vice President of Sales. She joined Acme in 2015 and holds an MBA.",
    "careers": "Full-time {name} engineer. Responsibilities, requirements and benefits. Apply now.",
}
_MENU = "".join(f'<li class="menu-item"><a href="/{name}/">{name.title()}</a></li>' for name in _SECTIONS)


def word(number: int) -> str:
    return "".join(_SYLLABLES[int(digit)] for digit in str(number))


_VOCABULARY = [word(number) for number in range(100, 5000)]


@dataclass(frozen=True)
class Company:
    """Its five sections each have `items` pages, on lists of `per_list` that link to the next."""

    items: int
    per_list: int = 50

    @classmethod
    def of(cls, pages: int) -> "Company":
        """One with about that many pages."""
        return cls(max(1, round(pages / len(_SECTIONS) / (1 + 1 / cls.per_list))))

    def __len__(self) -> int:
        return 1 + len(_SECTIONS) * (self.items + self._lists)

    @property
    def _lists(self) -> int:
        return -(-self.items // self.per_list)

    def paths(self) -> Iterator[str]:
        yield "/"
        for section in _SECTIONS:
            yield from (_list_path(section, number) for number in range(self._lists))
            yield from (f"/{section}/{word(number)}-{number}/" for number in range(self.items))

    def page(self, path: str) -> str | None:
        match path.strip("/").split("/"):
            case [""]:
                return _framed("Acme", "home", "<p>Acme makes things.</p>")
            case [section] if section in _SECTIONS:
                return self._list(section, 0)
            case [section, "page", number]:
                return self._list(section, int(number) - 1)
            case [section, slug] if section in _SECTIONS:
                return self._item(section, int(slug.partition("-")[2]))
        return None

    def _list(self, section: str, number: int) -> str:
        listed = range(number * self.per_list, min((number + 1) * self.per_list, self.items))
        body = f'<ul class="cards">{"".join(_card(section, item) for item in listed)}</ul>'
        if number + 1 < self._lists:
            body += f'<div class="pager"><a href="{_list_path(section, number + 1)}">Next</a></div>'
        return _framed(f"{section.title()}, page {number + 1}", "archive", body)

    def _item(self, section: str, number: int) -> str:
        random = Random(f"{section}{number}")
        name = f"{word(number)} {random.choice(_VOCABULARY)}".title()
        texts = [_SECTIONS[section].format(name=name), *(" ".join(random.choices(_VOCABULARY, k=50)) for _ in range(4))]
        related = "".join(_card(section, random.randrange(self.items)) for _ in range(3))
        body = "".join(f"<p>{text}</p>" for text in texts) + f'<aside><ul class="related">{related}</ul></aside>'
        return _framed(name, f"single-{section}", body)


def _list_path(section: str, number: int) -> str:
    return f"/{section}/page/{number + 1}/" if number else f"/{section}/"


def _card(section: str, number: int) -> str:
    return f'<li class="card"><a href="/{section}/{word(number)}-{number}/">{word(number).title()}</a></li>'


def _framed(title: str, kind: str, body: str) -> str:
    return (
        f'<!DOCTYPE html><html><head><title>{title} | Acme</title></head><body class="{kind}">'
        f'<nav><a href="/">Acme</a><ul>{_MENU}</ul></nav><main><h1>{title}</h1>{body}</main>'
        f"<footer><ul>{_MENU}</ul><p>Copyright Acme. All rights reserved.</p></footer></body></html>"
    )
