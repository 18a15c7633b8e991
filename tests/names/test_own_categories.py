"""A category that the user names gets an easy field only if its pages plainly have one."""

import pytest
from extracting import fill, html

NAMES = ["Ada Quill", "Ben Marsh", "Cy Okafor"]
COLUMNS = ("course_number", "role", "price", "currency", "date")
TEXT = "<p>This paragraph goes on for a while about the subject, as the first paragraph of such a page does.</p>"


def fields(body, base_label=None):
    pages = {
        f"/own/{number}": html(f"{name} | Brindle", f"<h1>{name}</h1>{body.format(number + 1)}{TEXT}")
        for number, name in enumerate(NAMES)
    }
    rows = fill("own", pages, base_label=base_label)
    assert [row.name for row in rows] == NAMES
    return {column: value for column in COLUMNS if (value := getattr(rows[0], column))}


@pytest.mark.parametrize(
    ("body", "found"),
    [
        ('<p class="price">£1{}.00</p><p>Posted on March 14, 2024</p>', {"price": "11.00", "currency": "GBP"}),
        ("<p>Price: {}9,90 €</p>", {"price": "19.90", "currency": "EUR"}),
        ("<p>Partner</p><p>She has led {} trials.</p>", {"role": "Partner"}),
        ("<p>Posted on March {}, 2024</p>", {"date": "2024-03-01"}),
        ("<p>March {}, 2024</p><p>By Di Varga</p>", {"date": "2024-03-01"}),
        ("<p>Course code: ART 10{}</p>", {"course_number": "ART 101"}),
    ],
)
def test_pages_that_plainly_show_a_field_get_it(body, found):
    assert fields(body) == found


@pytest.mark.parametrize(
    "body",
    [
        "<p>Salary: £3{},000</p>",
        "<p>March {}, 2024</p><p>Town Hall, Leeds</p>",
        "<p>Date: March {}, 2024</p>",
        "<p>Principal Investigator</p><p>Di Varga and {} others</p>",
        "<p>Di Varga, Director</p><p>She bought {} kilns.</p>",
        "<h2>HK 20{}</h2>",
    ],
)
@pytest.mark.parametrize("base_label", ["other", "press"])
def test_a_salary_an_event_or_a_model_number_fills_nothing(body, base_label):
    assert fields(body, base_label) == {}


def test_the_classifier_vouches_for_a_field_that_is_not_plain():
    assert fields("<p>£1{}.00</p>") == {}
    assert fields("<p>£1{}.00</p>", "product") == {"price": "11.00", "currency": "GBP"}


def test_a_crawl_by_examples_fills_the_price(serve, crawl):
    wines = {f"/cellar/{name.lower()}": name for name in ("Heron", "Tern", "Wren", "Rook", "Lark", "Swan")}
    links = "".join(f'<li><a href="{path}">{name} Red</a></li>' for path, name in wines.items())
    routes = {"/": html("Brindle", f"<h1>Brindle</h1><ul>{links}</ul>")} | {
        path: html(f"{name} Red | Brindle", f'<h1>{name} Red</h1><p class="price">£{number}.50</p><p>From {name}.</p>')
        for number, (path, name) in enumerate(wines.items(), 10)
    }
    url = serve(routes).url
    examples = ",".join(url.rstrip("/") + path for path in list(wines)[:2])
    rows = crawl(url, category="wine", examples=examples).rows
    assert {row["name"]: row["price"] for row in rows} == {
        f"{name} Red": f"{number}.50" for number, name in enumerate(wines.values(), 10)
    }
