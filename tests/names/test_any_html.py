"""Seeded properties of extraction."""

import re
from datetime import date, timedelta
from random import Random

import pytest
from extracting import alone, fill, html

from sitecls.names.text import key

LABELS = ["bio", "job", "press", "product", "course", "project", "recipe"]
PIECES = [
    *(f"<{tag}>" for tag in ("h1", "h2", "h3", "p", "b", "br", "del", "li", "td", "table", "nav", "footer", "sup")),
    *(f"</{tag}>" for tag in ("h1", "h2", "p", "b", "del", "table", "nav", "a", "div", "time")),
    *('<a href="/">', '<div class="price">', '<p class="role">', '<time datetime="2024-02-30">', "<!--", "-->"),
    *('<time datetime="2024-03-14">', '<time datetime="9e99">', '<meta property="og:price:amount" content="1e5">'),
    *('<script type="application/ld+json">{"offers":[{"price":{}}],"name":[1]}</script>', "<div hidden>"),
    *("Ada", "Quill", "Director", "is a", "CS 537", "Fall 2024", "Name:", "Position", "Related", "Updated", "at"),
    *("$", "€", "1.299,00", "9", "0", "²", "٣", "14 March 2024", "03/04/2024", "31.02.24", "Price:", "Was", "İ"),
    *("|", " - ", ":", ",", "(", ")", " ", " ", " ", "&nbsp;", "\u200b", "\u2009", "é", "王", "."),
]


def soup(random, size):
    return "".join(random.choices(PIECES, k=random.randrange(size)))


@pytest.mark.parametrize("seed", range(35))
def test_values_are_well_formed_and_do_not_depend_on_the_order_of_pages(seed, caplog):
    random, label = Random(seed), LABELS[seed % len(LABELS)]
    pages = {f"/{number}": html(soup(random, 6), soup(random, 80)) for number in range(random.choice([1, 5, 40]))}
    rows = fill(label, pages)
    assert not caplog.records
    assert rows == fill(label, dict(reversed(pages.items())))[::-1]
    for row in rows:
        assert all(text == " ".join(text.split()) for text in (row.name, row.role, row.course_number))
        assert len(row.name) <= 250
        assert re.fullmatch(r"(\d+\.\d\d)?", row.price, re.ASCII)
        assert row.price or not row.currency
        assert not row.date or date.fromisoformat(row.date)
        allowed = {"bio": "role", "press": "date", "product": "price", "course": "course_number"}.get(label)
        assert {column for column in ("role", "date", "price", "course_number") if getattr(row, column)} <= {allowed}


@pytest.mark.parametrize("seed", range(5))
def test_any_sum_is_read_back_in_any_notation(seed):
    random = Random(seed)
    for thousands, point, form in [(",", ".", "${}"), (".", ",", "{} €"), (" ", ",", "{} zł"), ("'", ".", "CHF {}")]:
        for digits in range(1, 10):
            price = random.randrange(1, 10**digits) / 100
            written = f"{price:,.2f}".translate({ord(","): thousands, ord("."): point})
            row = alone("product", "Kettle", f"<h1>Kettle</h1><p>{form.format(written)}</p>")
            assert row.price == f"{price:.2f}", written


@pytest.mark.parametrize("seed", range(5))
def test_any_day_is_read_back_or_left_empty(seed):
    random = Random(seed)
    for form in ["%B %d, %Y", "%d %b %Y", "%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y"] * 8:
        day = date(1995, 1, 1) + timedelta(random.randrange(12000))
        swappable = "/" in form and day.month != day.day <= 12
        row = alone("press", "A prize", f"<h1>A prize</h1><p>{day:{form}}</p>")
        assert row.date == ("" if swappable else day.isoformat()), f"{day:{form}}"


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize("piece", ["<p>$1 1/2/24 CS 10 is a Director</p>", "<h1>a</h1>", "<b>1,</b>", "a | ", "<div>x"])
def test_a_page_of_endless_repeats_keeps_its_name(label, piece, caplog):
    body = piece * (200 if piece.startswith("<div") else 5000)
    assert key(alone(label, "Solar Kiln | Brindle", f"<h1>Solar Kiln</h1>{body}").name) == "solarkiln"
    assert not caplog.records


@pytest.mark.parametrize("text", ["Ada" + ", MBA" * 40 + " x y", "A" * 600], ids=["degrees", "capitals"])
def test_text_that_patterns_could_read_in_countless_ways_is_read(text):
    row = alone("bio", "Ada Quill | Brindle", f"<h1>Ada Quill, PhD</h1><h2>{text}</h2><p>Partner</p>")
    assert (row.name, row.role) == ("Ada Quill", "Partner")
