import pytest
from extracting import alone, fill, html, json_ld

ABOUT = "<p>A steel kettle for the stove, with a whistle and a handle that stays cool.</p><button>Add to cart</button>"
CARDS = "".join(
    f'<li><a href="/p/{name}">{name}</a><p class="price">${price}</p></li>' for name, price in (("Mug", 9), ("Pot", 31))
)


def product(offer="", before="", after="", head=""):
    body = f"{before}<main><h1>Heron Kettle</h1>{offer}{ABOUT}{after}</main>"
    return alone("product", "Heron Kettle | Brindle Home", body, head)


def offer(price, code="USD", name="Heron Kettle"):
    return json_ld("Product", name=name, offers={"@type": "Offer", "price": price, "priceCurrency": code})


@pytest.mark.parametrize(
    ("written", "price", "currency"),
    [
        ("1.299,00 €", "1299.00", "EUR"),
        ("€1.299,00", "1299.00", "EUR"),
        ("1&nbsp;299,00&nbsp;€", "1299.00", "EUR"),
        ("1&#8239;299,50 zł", "1299.50", "PLN"),
        ("1.299 €", "1299.00", "EUR"),
        ("€ 1.299,-", "1299.00", "EUR"),
        ("49,9 EUR", "49.90", "EUR"),
        ("49,90 €*", "49.90", "EUR"),
        ("49,90 € inkl. MwSt., zzgl. Versand", "49.90", "EUR"),
        ("49€90", "49.90", "EUR"),
        ("ab 49,90 €", "49.90", "EUR"),
        ("CHF 1'299.00", "1299.00", "CHF"),
        ("CHF 89.–", "89.00", "CHF"),
        ("1 299 kr", "1299.00", "kr"),
        ("$1,299", "1299.00", "$"),
        ("$1,299.99 CAD", "1299.99", "CAD"),
        ("US$ 15", "15.00", "USD"),
        ("USD 15.50", "15.50", "USD"),
        ("R$ 1.299,90", "1299.90", "BRL"),
        ("£0.99", "0.99", "GBP"),
        ("₹1,29,900", "129900.00", "INR"),
        ("Rs. 450", "450.00", "Rs"),
        ("¥12,800", "12800.00", "¥"),
        ("12,800円", "12800.00", "JPY"),
        ("1 299 ₽", "1299.00", "RUB"),
        ("<span>$</span><span>49</span><sup>99</sup>", "49.99", "$"),
        ("<span>$</span>49<sup>.99</sup>", "49.99", "$"),
        ("$29 100% steel", "29.00", "$"),
        ("$29 / month", "29.00", "$"),
        ("$29 – $49", "29.00", "$"),
        ("49.99", "49.99", ""),
        ("R 1 299.00", "1299.00", "R"),
        ("499:-", "499.00", ""),
        ("1 299,- Kč", "1299.00", "CZK"),
        ("39,000원", "39000.00", "KRW"),
        ("250.000đ", "250000.00", "VND"),
        ("S/ 89.90", "89.90", "PEN"),
        ("KSh 2,500", "2500.00", "KES"),
        ("49,99 $ CA", "49.99", "CAD"),
        ("SFr. 49.90", "49.90", "CHF"),
        ("49,90 Lei", "49.90", "RON"),
        ("12 990 Ft", "12990.00", "HUF"),
        ("49<sup>99</sup> €", "49.99", "EUR"),
        ("29,00 - 49,00 €", "29.00", "EUR"),
        ("$39 <span>120 reviews</span>", "39.00", "$"),
        ("<span>Pack 2</span> <span>120,00 €</span>", "120.00", "EUR"),
        ("<span>1</span> <span>299 €</span>", "1299.00", "EUR"),
    ],
)
def test_number_formats(written, price, currency):
    row = product(f'<p class="price">{written}</p>')
    assert (row.price, row.currency) == (price, currency)


@pytest.mark.parametrize(
    "shown",
    [
        "<p>$39.00</p>",
        "<p>Price: $39.00</p>",
        "<table><tr><th>Weight</th><td>1.20 kg</td></tr><tr><th>Price</th><td>$39.00</td></tr></table>",
        "<p>Our best kettle yet costs $39.00.</p>",
        "<button>Add to cart – $39.00</button>",
        "<p>MSRP: $39.00</p>",
        '<div class="relative"><p class="price">$39.00</p></div>',
        '<h2><a href="/brands/heron">Heron</a></h2><p class="price">$39.00</p>',
        '<div class="price has-compare-price"><s>$59.00</s> <span>$39.00</span></div>',
        '<p class="price"><del>$59.00</del> <ins>$39.00</ins></p>',
        '<p class="price">$39.00 <s>$59.00</s></p>',
        '<p class="price"><del>$29.00</del> $39.00</p>',
        "<p><strike>$59.00</strike></p><p>$39.00</p>",
        '<p><span style="text-decoration: line-through">$59.00</span> $39.00</p>',
        '<p class="old-price">$59.00</p><p class="price">$39.00</p>',
        '<p class="price price--was">$59.00</p><p class="price">$39.00</p>',
        '<p class="price"><span class="a">$59.00</span> <span class="b">$39.00</span></p>',
        '<div class="a">$59.00</div><div class="b">$39.00</div>',
        "<p>Was $59.00, now $39.00</p>",
        "<p>Regular price $59.00</p><p>Sale price $39.00</p>",
        "<dl><dt>List price</dt><dd>$59.00</dd><dt>Price</dt><dd>$39.00</dd></dl>",
        "<p>RRP $59.00</p><p>$39.00</p>",
        '<p>Save $20.00</p><p class="price">$39.00</p>',
        '<p class="price">$39.00</p><p>You save: $20.00 (34%)</p>',
        '<p class="price">$20.00 off</p><p class="price">$39.00</p>',
        '<p>Free shipping on orders over $75</p><p class="price">$39.00</p>',
        "<p>Fast delivery</p><p>$39.00</p>",
        "<p>Lifetime warranty</p><p>$39.00</p>",
        "<p>Save 34%: $39.00</p>",
        "<p>$39.00 – free shipping over $75</p>",
        "<p>$39.00 Free shipping</p>",
        "<p>$39.00 delivered</p>",
        '<p>EUR 38-39, UK 5-6</p><p class="price">$39.00</p>',
        '<h2>Popular for a reason</h2><p class="price">$39.00</p>',
        '<aside><p class="price">$39.00</p></aside>',
        '<form class="cart"><p class="price">$39.00</p></form>',
        '<p class="price"><a href="/checkout">Buy for $39.00</a></p>',
        '<p><a href="/brands/heron">Heron</a> · SKU 41 · <span class="price">$39.00</span></p>',
        '<div class="price"><div>$</div><div>39.00</div></div>',
        "<p>Free shipping</p><p>$39.00</p>",
        "<p>Spend $75 and get free delivery</p><p>$39.00</p>",
        "<p>Orders of $75 or more ship free</p><p>$39.00</p>",
        "<p>Orders $75+ ship free</p><p>$39.00</p>",
        "<p>$39.00 + $14.95 shipping</p>",
        "<p>$39.00</p><p>Shipping: $14.95</p>",
        "<p>$39.00</p><p>or 3 payments of $13.00</p>",
        "<p>$39.00 ($19.50 / kg)</p>",
        "<p>$39.00</p><p>Spare lid: $12.00</p>",
        "<p>Van $59.00 voor $39.00</p>",
        "<p>Full price: $59.00</p><p>You pay: $39.00</p>",
        '<p class="price"><del>$59.00</del> <span>El precio original era: $59.00.</span> <ins>$39.00</ins></p>',
        '<p class="price">As low as $39.00</p>',
        "<p>As low as $3.25/mo</p><p>$39.00</p>",
        "<p>$59.00 <span>Regular Price</span></p><p>$39.00 <span>Sale Price</span></p>",
        "<p>Adviesprijs $59.00</p><p>Op voorraad</p><p>$39.00</p>",
        "<p>Prix conseillé : $59.00</p><p>Prix : $39.00</p>",
        "<p>Normaler Preis $59.00</p><p>Verkaufspreis $39.00</p>",
        "<p>Before: $59.00</p><p>After discount: $39.00</p>",
        '<p class="list-price">$59.00</p><p>In stock now</p><p class="price">$39.00</p>',
        "<p>$59.00 <span>-34%</span></p><p>Ends on Sunday</p><p>$39.00</p>",
        "<p>$39.00 <span>-$20.00</span></p>",
        "<p>$39.00 <span>$20.00 saved</span></p>",
        "<p>$39.00</p><p>$13.00 x 3</p>",
        "<ul><li>1 kg $39.00</li><li>250 g $12.00</li></ul>",
        "<p>Price (incl. delivery): $39.00</p>",
        '<div class="card-footer"><p class="price">$39.00</p></div>',
        '<div class="card-header"><p class="price">$39.00</p></div>',
        '<div class="card"><p><a href="/r">12 reviews</a></p><p><a href="/b">Heron</a></p><p>$39.00</p></div>',
        "<p>Steel</p><p>Blue</p><p>Light</p><p>Recommended for induction hobs</p><p>$39.00</p>",
        "<p>$39.00 each</p><p>$35.00 for ten or more</p>",
        '<p class="price" hidden>$59.00</p><p>Steel</p><p>1.5 litres</p><p class="price">$39.00</p>',
    ],
)
def test_the_current_price_is_taken(shown):
    assert product(shown).price == "39.00"


DECOYS = [
    {"before": '<header><a href="/cart">Cart: $84.00</a></header>'},
    {"before": '<div class="top"><span>2 items – $84.00</span></div>'},
    {"before": '<div>Your basket (2) <span class="price">$84.00</span></div>'},
    {"before": '<div class="minicart"><p>Mug</p><p class="price">$9.00</p></div>'},
    {"before": '<div class="cart"><span class="price">$84.00</span></div>'},
    {"before": "<div>Free delivery from $75</div>"},
    {"before": "<div>Versandkostenfrei ab 50 €</div>"},
    {"before": "<div>Ab 50 € versandkostenfrei</div>"},
    {"before": "<div>Livraison offerte dès 60 €</div>"},
    {"before": f"<aside><h3>Best sellers</h3><ul>{CARDS}</ul></aside>"},
    {"before": f"<ul>{CARDS}</ul>"},
    {"after": f"<h2>You may also like</h2><ul>{CARDS}</ul>"},
    {"after": f"<h2>Round off the kitchen</h2><ul>{CARDS}</ul>"},
    {"after": '<h2>Customers also bought</h2><h2>Mug</h2><p class="price">$9.00</p>'},
    {"after": '<h3>Kunden kauften auch</h3><p>Becher</p><p class="price">9,00 €</p>'},
    {"after": '<div class="related"><p>Mug</p><p class="price">$9.00</p></div>'},
    {"after": '<div><h3><a href="/p/mug">Mug</a></h3><p class="price sale">$9.00</p></div>'},
    {"after": '<p><a href="/p/mug">Mug</a> <span class="price">$9.00</span></p>'},
    {"after": "<p>Orders over $75 ship free. Standard delivery is $4.95.</p>"},
    {"after": "<p>Gift wrapping: $4.00</p>"},
    {"after": "<p>We spent $2 million on its design.</p>"},
    {"head": offer("9.00", name="Mug")},
    {"after": '<h3>Goes great with</h3><p>Mug</p><p class="price">$9.00</p>'},
    {"after": '<div class="product-card"><h3>Mug</h3><p class="price">$9.00</p></div>'},
    {"after": '<div class="item"><a href="/p/mug">Mug</a><div>Steel</div><div class="price">$9.00</div></div>'},
    {"after": "<h3>Shipping</h3><table><tr><td>Standard</td><td>$4.95</td></tr></table>"},
    {"after": "<h3>Reviews</h3><p>Great value for $30!</p>"},
    {"after": "<p>Fri frakt över 499 kr</p>"},
    {"after": "<p>Darmowa dostawa od 200 zł</p>"},
    {"after": "<p>5,000円以上で送料無料</p>"},
    {"after": "<p>Add $25 more for free shipping</p>"},
    {"after": "<p>Sign up and get a $10 coupon</p>"},
    {"after": "<p>Returns cost $6.95</p>"},
    {"after": "<p>Cable length 10 Ft</p><p>Supports PHP 8.2</p>"},
]


@pytest.mark.parametrize("decoy", DECOYS)
def test_other_sums_do_not_displace_the_price(decoy):
    assert product("<p>$39.00</p>", **decoy).price == "39.00"


@pytest.mark.parametrize("decoy", DECOYS)
def test_other_sums_do_not_stand_in_for_a_missing_price(decoy):
    row = product(**decoy)
    assert (row.name, row.price, row.currency) == ("Heron Kettle", "", "")


@pytest.mark.parametrize(
    ("shown", "stated", "price"),
    [
        ('<p class="price">$39.00</p>', "59.00", "39.00"),
        ("<p>$39.00</p>", "59.00", "39.00"),
        ("<p><s>$59.00</s> $39.00</p>", "59.00", "39.00"),
        ("<p><s>$59.00</s> Sold out</p>", 59, ""),
        ("<p>Price on request</p>", "59.00", ""),
        ("", "0.00", ""),
        ("", 1299.5, "1299.50"),
    ],
)
def test_markup_counts_where_the_page_does_not_deny_it(shown, stated, price):
    assert product(shown, head=offer(stated)).price == price


def test_markup_tells_which_dollar_but_does_not_overrule_the_page():
    assert product("<p>$39.00</p>", head=offer("39.00", "AUD")).currency == "AUD"
    assert product("<p>£39.00</p>", head=offer("39.00", "USD")).currency == "GBP"


def test_a_price_that_every_product_shares_is_still_the_price():
    pages = {
        f"/p/{name}": html(f"{name} Mug | Brindle", f'<h1>{name} Mug</h1><p class="price">£12.00</p><p>In {name}.</p>')
        for name in ("Red", "Teal", "Moss", "Sand", "Plum")
    }
    assert {(row.price, row.currency) for row in fill("product", pages)} == {("12.00", "GBP")}


@pytest.mark.parametrize("decoy", DECOYS)
def test_a_shop_of_plain_reduced_and_unpriced_products(decoy):
    offers = {
        "Heron": ("<p>$39.00</p>", "39.00"),
        "Tern": ("<p>$41.00</p>", "41.00"),
        "Wren": ("<p>$27.50</p>", "27.50"),
        "Rook": ("<p><s>$59.00</s> <b>$44.00</b></p>", "44.00"),
        "Lark": ("<p>$66.00</p><p><b>Now $52.00</b></p>", "52.00"),
        "Swan": ("<p>Ask us</p>", ""),
    }
    before, after, head = (decoy.get(place, "") for place in ("before", "after", "head"))
    pages = {
        f"/p/{name}": html(f"{name} | Brindle", f"{before}<main><h1>{name}</h1>{shown}{ABOUT}{after}</main>", head)
        for name, (shown, _) in offers.items()
    }
    assert [row.price for row in fill("product", pages)] == [price for _, price in offers.values()]


@pytest.mark.parametrize(
    "markup",
    [
        json_ld("Product", name="Heron Kettle", offers={"priceSpecification": [{"price": 39, "priceCurrency": "CAD"}]}),
        json_ld("Product", name="Heron Kettle", offers={"offers": [{"price": 39, "priceCurrency": "CAD"}]}),
        '<span itemprop="priceCurrency" content="CAD"></span>',
    ],
)
def test_the_currency_may_lie_deeper_in_the_markup(markup):
    assert product(f"<p>$39.00</p>{markup}").currency == "CAD"


def test_a_sum_in_words_that_every_page_repeats_is_no_price():
    notice = "<p>Kohaletoomine tasuta alates 60 €</p>"
    pages = {f"/p/{name}": html(f"{name} | Brindle", f"<h1>{name}</h1>{notice}") for name in ("Kann", "Kruus", "Pott")}
    assert [row.price for row in fill("product", pages)] == [""] * 3


def shop(offers):
    pages = {
        f"/p/{n:02}": html(f"Kettle {n} | Brindle", f"<h1>Kettle {n}</h1>{shown}") for n, shown in enumerate(offers)
    }
    return [row.price for row in fill("product", pages)]


@pytest.mark.parametrize(
    "reduced",
    [
        '<p class="price">$99.00</p><p>Special offer: $22.00</p>',
        '<p class="price">$99.00 <span class="now">$22.00</span></p>',
        '<p class="price">$299.00 <span>$22.00</span></p>',
    ],
)
@pytest.mark.parametrize("count", [4, 40])
def test_a_former_price_in_the_usual_place_does_not_win(reduced, count):
    usual = [f'<p class="price">${number + 30}.00</p>' for number in range(count)]
    assert shop([*usual, reduced])[-2:] == [f"{count + 29}.00", "22.00"]


@pytest.mark.parametrize("count", [4, 40])
def test_a_sold_out_product_does_not_get_the_price_of_what_every_page_offers(count):
    extra = '<p>Steel</p><div><h2>Often chosen</h2><p>Descaler</p><p class="price">$7.00</p></div>'
    offers = [f'<p class="price">${number + 30}.00</p>{extra}' for number in range(count)]
    assert shop([*offers, f"<p>Sold out</p>{extra}"])[-2:] == [f"{count + 29}.00", ""]
