"""A large category is read through excerpts, with the same results."""

import pytest
from extracting import fill, html, json_ld
from loopback import name_of

from sitecls.names import surroundings
from sitecls.names.excerpt import Reach

MENU = "".join(f'<li><a href="/c/{name_of(number)}">{name_of(number)}</a></li>' for number in range(60))
FILLER = "<p>Made of steel, and tested in our own kitchen over many a long winter.</p>" * 60


def product(number, offer=None, heading="h1"):
    name = f"{name_of(number).title()} Kettle"
    offer = f'<p class="price">${number + 10}.00</p>' if offer is None else offer
    head = json_ld("Product", name=name, offers={"priceCurrency": "CAD"})
    body = f"<ul>{MENU}</ul><main><{heading}>{name}</{heading}>{offer}<p>About {name}.</p>{FILLER}</main>"
    return html(f"{name} | Brindle", body, head)


@pytest.fixture
def sizes_read(monkeypatch):
    sizes, read_alone = [], surroundings.read_alone

    def measure(url, title, source, day_order):
        sizes.append(len(source))
        return read_alone(url, title, source, day_order)

    monkeypatch.setattr(surroundings, "read_alone", measure)
    return sizes


def test_most_pages_are_read_only_around_their_heading(sizes_read):
    rows = fill("product", {f"/p/{number:03}": product(number) for number in range(250)})
    assert [(row.name, row.price, row.currency) for row in rows] == [
        (f"{name_of(number).title()} Kettle", f"{number + 10}.00", "CAD") for number in range(250)
    ]
    assert sum(size > len(FILLER) for size in sizes_read) == 10


@pytest.mark.parametrize(
    ("page", "price"),
    [
        (product(7, '<p class="price"><del>$99.00</del> <ins>$17.00</ins></p>'), "17.00"),
        (product(7, f'<p>{"Steel. " * 500}</p><p class="price">$17.00</p>'), "17.00"),
        (product(7, f'<p class="price">$29.00</p><svg>{" " * 2500}</svg><p class="price">$17.00</p>'), "17.00"),
        (product(7, heading="div"), "17.00"),
        (product(7, "<p>Sold out</p>"), ""),
    ],
)
def test_an_odd_page_is_read_whole(page, price):
    row = fill("product", {f"/p/{number:03}": product(number) for number in range(60)} | {"/p/007": page})[7]
    assert (row.name, row.price) == (f"{name_of(7).title()} Kettle", price)


@pytest.mark.parametrize("hidden", ["<script>{}</script>", "<!--{}-->", "<template>{}</template>"])
def test_an_excerpt_does_not_begin_inside_hidden_text(hidden):
    source = html("Kettle", hidden.format("<p>$5.00</p>" * 50) + "<h1>Kettle</h1><p>$9.00</p>")
    excerpt = Reach(100, 100).cut(source, "Kettle")
    assert "$9.00" in excerpt
    assert "$5.00" not in excerpt
