"""Invented companies, each with a template of its own, and corpus folders of them."""

import io
import tarfile
from random import Random
from typing import NamedTuple

from sitecls.site.saved import MemorySite

_FIRST = ["Adaeze", "Bertil", "Corinna", "Dashiell", "Elif", "Fenwick", "Greta", "Hamid", "Ione", "Jorun", "Kasimir"]
_LAST = ["Quillon", "Marchbank", "Oduya", "Tessaro", "Vinterberg", "Lindqvar", "Abernoth", "Szalay", "Penhallow"]
_TRADES = ["Welder", "Data Analyst", "Sales Manager", "Buyer", "Field Engineer", "Accountant", "Driver", "Designer"]
_THINGS = ["rivets", "gaskets", "solder", "bearings", "lacquer", "pallets", "torque", "valves", "resin", "magnets"]


class Invented(NamedTuple):
    html: str
    label: str


def bio(name):
    return (
        f"<p class='role'>Chief Operating Officer</p><p>{name} joined the company as a director. She previously served "
        "as vice president of a shipping group, and she earned her MBA after a bachelor's degree in physics.</p>"
    )


def job(title):
    return (
        f"<p>We are looking for a full time {title}.</p><h2>Responsibilities</h2><p>You will own your area.</p>"
        "<h2>Qualifications</h2><p>Three years of experience. Apply now with your resume and a cover letter.</p>"
    )


def essay(topic):
    return f"<p>Most workshops get {topic} wrong. Here are five tips on how to store {topic}, and why it matters.</p>"


def company(seed, size=6):
    """Pages by path: a team, jobs and a blog, each with its hub."""
    random = Random(seed)
    brand, card = f"{random.choice(_LAST)} Works", random.choice(["card", "tile", "teaser", "entry"])
    people = random.sample([f"{first} {last}" for first in _FIRST for last in _LAST], size)
    sections = [
        (random.choice(["team", "leadership", "people"]), "bio", people, bio),
        (random.choice(["careers", "jobs"]), "job", random.sample(_TRADES, size), job),
        (random.choice(["blog", "guides"]), "other", [f"On {t}" for t in random.sample(_THINGS, size)], essay),
    ]
    menu = "".join(f"<li><a href='/{folder}/'>{folder.title()}</a></li>" for folder, *_ in sections)

    def html(title, body):
        return (
            f"<html><head><title>{title} | {brand}</title></head><body><nav><a href='/'>{brand}</a><ul>{menu}</ul>"
            f"</nav><main><h1>{title}</h1>{body}</main><footer>© {brand}</footer></body></html>"
        )

    pages = {"/": Invented(html("Welcome", f"<p>{brand} makes {random.choice(_THINGS)}.</p>"), "other")}
    for folder, label, names, write in sections:
        paths = {name: f"/{folder}/{name.lower().replace(' ', '-')}/" for name in names}
        items = "".join(f"<li class='{card}'><a href='{path}'>{name}</a></li>" for name, path in paths.items())
        pages[f"/{folder}/"] = Invented(html(folder.title(), f"<ul class='{folder}'>{items}</ul>"), "other")
        pages |= {path: Invented(html(name, write(name)), label) for name, path in paths.items()}
    return pages


def routes(pages):
    return {path: page.html for path, page in pages.items()}


def saved_site(html_by_path):
    saved = MemorySite()
    for path, html in html_by_path.items():
        saved.add(f"https://acme.test{path}", html)
    return saved


def write_corpus(folder, sites):
    folder.mkdir()
    for name, pages in sites.items():
        files = {f"{path[1:]}index.html": page for path, page in pages.items()}
        with tarfile.open(folder / f"{name}.tar.xz", "w:xz") as archive:
            for file, page in files.items():
                member = tarfile.TarInfo(file)
                member.size = len(page.html.encode())
                archive.addfile(member, io.BytesIO(page.html.encode()))
        rows = [f"{file},{page.label}" for file, page in files.items()]
        (folder / f"{name}.labels.csv").write_text("\n".join(["path,label", *rows]))
    return folder
