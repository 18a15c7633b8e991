"""What a page's site takes from it, and adds to it."""

from itertools import combinations

import pytest
from invented import saved_site
from loopback import name_of

from sitecls.classifier import homemade
from sitecls.classifier.fields import site_fields
from sitecls.classifier.reading import Reading
from sitecls.hubs.lists import hub_lists
from sitecls.model import load_model
from sitecls.site.evidence import gather
from sitecls.site.finish import finish_site
from sitecls.site.graph import Site

STOCK = "Acme has made kettles for the kitchens of the world since its first workshop opened by the river."


def reading(routes, path):
    site = Site(saved_site(routes))
    return next(Reading(site, number, page) for number, page in site.pages() if page.url.endswith(path))


def own_texts(routes, path):
    return [block.text for block in reading(routes, path).own]


def prose(seed, length):
    return " ".join(name_of(100 * seed + number) for number in range(length))


def shop(body):
    products = {f"/products/{n}": f"<p>Free delivery<h1>{name_of(n)}</h1>{body(n)}" for n in range(30)}
    return {
        "/": "<p>Free delivery<h1>Shop</h1>" + "".join(f"<a href={path}>{path}</a>" for path in products)
    } | products


def test_what_most_pages_say_is_their_own_unless_the_front_page_says_it_too():
    assert own_texts(shop(lambda _: "<p>Add to cart"), "/products/3") == [name_of(3), "Add to cart"]


def test_a_splash_page_is_not_the_front_page():
    routes = shop(lambda _: "<p>Add to cart")
    assert "Free delivery" not in own_texts(routes | {"/": "<a href=/en>Enter</a>", "/en": routes["/"]}, "/products/3")


def test_a_sections_sidebar_is_left_out():
    routes = shop(lambda n: "<aside>Latest jobs</aside>" * (n < 6))
    assert own_texts(routes, "/products/3") == [name_of(3)]


@pytest.mark.parametrize(("length", "is_kept"), [(5, True), (90, False)])
def test_a_stock_paragraph_counts_only_where_a_page_says_little_else(length, is_kept):
    assert (STOCK in own_texts(shop(lambda n: f"<p>{prose(n, length)}<p>{STOCK}"), "/products/3")) == is_kept


def test_a_shop_of_nothing_but_products_has_them_found():
    saved = saved_site(shop(lambda n: f"<p>$19.00<p>{prose(n, 25)}<p>In stock<p><button>Add to cart</button>"))
    assert [row.label for row in finish_site("", saved, load_model())] == ["other", *["product"] * 30]


def test_the_sites_name_is_no_word_of_a_title():
    routes = {f"/{word}": f"<title>{word} | Vision Lab</title><p>{word}" for word in ("people", "papers", "contact")}
    assert set(site_fields(reading(routes, "/people"))["title"]) == {"people"}


@pytest.mark.parametrize(("menu", "layouts", "expected"), [("", 28, 28), ("", 3, 0), ("<nav>Menu</nav>", 28, 0)])
def test_pages_are_homemade_if_each_is_built_its_own_way_and_none_has_a_template(menu, layouts, expected):
    tags = list(combinations(["h1", "h2", "h3", "b", "i", "pre", "center", "address"], 2))
    routes = {f"/{n}": menu + "".join(f"<{t}>{name_of(n)}</{t}>" for t in tags[n % layouts]) for n in range(28)}
    site = Site(saved_site(routes))
    assert len(set(gather(site, hub_lists(site)).bags[homemade.PLACE].pages)) == expected
