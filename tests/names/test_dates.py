import pytest
from extracting import alone, fill, html, json_ld

HEADLINE = "Brindle opens a second plant"
STORY = (
    "<p>Brindle, a maker of kettles, today said that its second plant is open and will employ two hundred people.</p>"
    "<p>The company has grown every year since it was founded, and now sells in more than thirty countries.</p>"
)


def release(byline="", before="", after="", head="", lang="en"):
    body = f"{before}<article><h1>{HEADLINE}</h1>{byline}{STORY}{after}</article>"
    return html(f"{HEADLINE} | Brindle", body, head, lang)


def date_of(*args, others=None, **options):
    return fill("press", {"/news/plant": release(*args, **options)}, others)[0].date


def article(**properties):
    return json_ld("NewsArticle", headline=HEADLINE, **properties)


@pytest.mark.parametrize(
    "written",
    [
        "March 14, 2024",
        "Mar. 14th, 2024",
        "Thursday, 14 March 2024 at 10:30",
        "14th of March, 2024",
        "14-Mar-2024",
        "MARCH 14 2024",
        "2024-03-14",
        "2024/03/14",
        "14/03/2024",
        "3/14/24",
        "14.03.2024",
        "14. 3. 2024",
        "14. März 2024",
        "14 mars 2024",
        "14 de marzo de 2024",
        "14 de março de 2024",
        "14 maart 2024",
        "14 marca 2024 r.",
        "14 марта 2024",
        "2024. március 14.",
        "2024年3月14日",
        "2024년 3월 14일",
        "<span>14</span><span>Mar</span><span>2024</span>",
        '<time datetime="2024-03-14T23:30:00-08:00">Last week</time>',
        '<time datetime="2024-03-15T03:30:00Z">March 14, 2024</time>',
        'By <a href="/ada">Ada Quill</a> | March 14, 2024 | 3 min read',
        'Posted on <a href="/news/plant">March 14, 2024</a>',
        "Posted by Ada Quill on March 14, 2024",
        "By Ada Quill, March 14, 2024",
        "14 Mar 24",
        "Mar 14, ’24",
        "14-Mar-24",
        "14 / 03 / 2024",
        "14 | 03 | 2024",
        "14.03.2024r.",
        "March the 14th, 2024",
        "Thu Mar 14 10:30:00 UTC 2024",
        "14 Maret 2024",
        "14<br>Mar<br>2024",
        "Mar 14<br>2024",
        "Press release from March 14, 2024",
        "Embargoed until March 14, 2024",
        '<span itemprop="datePublished" content="2024-03-14">14 March</span>',
        '<relative-time datetime="2024-03-14T10:00:00Z">14 March</relative-time>',
        "Announced on March 14, 2024 at the annual meeting.",
    ],
)
def test_forms_of_a_date(written):
    assert date_of(f"<p>{written}</p>") == "2024-03-14"


@pytest.mark.parametrize(
    "dateline",
    [
        "LEEDS, March 14, 2024 /PRNewswire/ --",
        "Leeds, UK – 14 March 2024 –",
        "LEEDS (March 14, 2024) —",
        "Köln, den 14. März 2024.",
        "Lyon, le 14 mars 2024 –",
        "<b>Dublin, Ireland, 14<sup>th</sup> March 2024</b>",
        "March 14, 2024:",
        "LEEDS / ACCESSWIRE / March 14, 2024 /",
        "<b>LEEDS</b> March 14, 2024 —",
        "Leeds | March 14, 2024 |",
        "Leeds, UK. March 14, 2024.",
        "LEEDS, March 14, 2024,",
        "[Leeds, March 14, 2024]",
        "LEEDS and SAN FRANCISCO and SINGAPORE and RESEARCH TRIANGLE PARK, North Carolina, March 14, 2024 --",
        "Brindle today, March 14, 2024, gave a date.",
        "March 14, 2024.",
        "FOR IMMEDIATE RELEASE, March 14, 2024.",
    ],
)
def test_dateline(dateline):
    lead = "Brindle will begin to ship from its second plant on June 3, 2024, the company said in a statement."
    assert date_of(f"<p>{dateline} {lead}</p>") == "2024-03-14"


@pytest.mark.parametrize(
    "byline",
    [
        "<p>Updated May 2, 2024</p><p>Published March 14, 2024</p>",
        "<p>March 14, 2024 (updated May 2, 2024)</p>",
        "<p>Last updated: May 2, 2024 | March 14, 2024</p>",
        "<p>Last modified on Thursday, May 2, 2024</p><p>March 14, 2024</p>",
        "<dl><dt>Updated</dt><dd>May 2, 2024</dd><dt>Published</dt><dd>March 14, 2024</dd></dl>",
        '<time class="updated" datetime="2024-05-02">May 2, 2024</time> <time class="published">March 14, 2024</time>',
        '<p><time datetime="2024-05-02">Updated yesterday</time></p><p>March 14, 2024</p>',
        "<p>Aktualisiert am 02.05.2024</p><p>Veröffentlicht am 14.03.2024</p>",
        "<p>Mis à jour le 2 mai 2024, publié le 14 mars 2024</p>",
        "<p>Event date: May 2, 2024</p><p>March 14, 2024</p>",
        "<h2>Latest figures show growth</h2><p>March 14, 2024</p>",
        '<p><a href="/ada">By Ada Quill, our head of communications</a></p><p>March 14, 2024</p>',
        "<p>A short summary.</p><p>By Ada Quill</p><ul><li>News</li><li>March 14, 2024</li></ul>",
        "<p>Product update</p><p>March 14, 2024</p>",
        "<p>May 2, 2024</p><p>Originally published March 14, 2024</p>",
        "<p>Updated: 10:42 AM EDT, Thu May 2, 2024</p><p>March 14, 2024</p>",
        "<p>Update (May 2, 2024): we corrected the figures.</p><p>March 14, 2024</p>",
        "<p>Update</p><p>March 14, 2024</p>",
        "<p>March 14, 2024</p><p>Date: May 2, 2024</p><p>Venue: Town Hall</p>",
        "<figure><figcaption>The plant, May 2, 2024</figcaption></figure><p>March 14, 2024</p>",
        "<h2>Plant to open on June 3, 2024</h2><p>March 14, 2024</p>",
        '<p>A summary.</p><p>In brief.</p><div class="meta-date-comments">March 14, 2024</div>',
        '<ul class="meta"><li>News</li><li>Leeds</li><li><a href="/2024/03">March 14, 2024</a></li></ul>',
        "<p>Company Updates | March 14, 2024</p>",
    ],
)
def test_publication_goes_before_other_dates(byline):
    assert date_of(byline) == "2024-03-14"


def test_a_date_at_the_end_goes_before_an_update_at_the_top():
    assert date_of("<p>Updated May 2, 2024</p>", after=f"{STORY * 8}<p>Posted on March 14, 2024</p>") == "2024-03-14"


@pytest.mark.parametrize(
    "page",
    [
        {},
        {"byline": "<p>March 2024</p>"},
        {"byline": "<p>March 14</p>"},
        {"byline": "<p>14 March</p>", "after": "<p>© 2024 Brindle</p>"},
        {"byline": '<time datetime="2024-03">Spring</time>'},
        {"byline": "<p>2 days ago</p>"},
        {"byline": "<p>February 30, 2024</p>"},
        {"byline": "<p>03/04/2024</p>"},
        {"byline": "<p>Version 1.14.20</p>"},
        {"byline": "<p>Last updated May 2, 2024</p>"},
        {"byline": '<p>Updated <time datetime="2024-05-02">2 May</time></p>'},
        {"byline": '<p><time datetime="2024-05-02">Updated on May 2, 2024</time></p>'},
        {"byline": "<p>Stand: 22.05.2024</p>"},
        {"byline": "<p>Last updated by Ada Quill of the press office on May 2, 2024</p>"},
        {"byline": "<p>May 2, 2024 - last updated</p>"},
        {"byline": '<time itemprop="dateModified">May 2, 2024</time>'},
        {"byline": "<p>Senast ändrad 2 maj 2024</p>"},
        {"byline": "<p>Laatste wijziging: 2 mei 2024</p>"},
        {"byline": "<p>14 - 16 March 2024</p>"},
        {"byline": "<p>The book will be published on June 3, 2024.</p>"},
        {"byline": "<p>Closing date: June 3, 2024</p>"},
        {"byline": "<p>Join us on June 3, 2024!</p>"},
        {"byline": '<time datetime="2024-03-01">March 2024</time>'},
        {"before": "<header><p>Monday, May 6, 2024</p></header>"},
        {"after": "<p>What: Earnings call</p><p>Date: May 2, 2024</p>"},
        {"after": "<h2>In other news</h2><p>January 9, 2024</p><p>A prize</p>"},
        {"after": '<div><a href="/news/prize">Brindle wins a prize</a> <span>January 9, 2024</span></div>'},
        {"byline": "<p>The plant opens on June 3, 2024.</p>"},
        {"byline": "<p>Brindle reports on the quarter that ended on December 31, 2023, in which sales doubled.</p>"},
        {"head": article(dateModified="2024-05-02")},
        {"head": article(datePublished="2024-03")},
        {"head": article(datePublished="2024-03-01"), "byline": "<p>March 2024</p>"},
        {"head": json_ld("NewsArticle", headline="Another story", datePublished="2024-01-09")},
        {"before": "<header><p>Today is Monday, May 6, 2024</p></header>"},
        {"after": '<h2>More news</h2><p>January 9, 2024</p><p><a href="/news/prize">A prize</a></p>'},
        {"after": '<ul><li><a href="/news/prize">A prize</a> <time>January 9, 2024</time></li></ul>'},
        {"after": '<div class="comments"><p>Ada, January 9, 2024</p></div>'},
    ],
)
def test_no_date_is_guessed(page):
    assert date_of(**page) == ""


@pytest.mark.parametrize(
    ("byline", "stated"),
    [
        ("<p>March 14, 2024</p>", {"datePublished": "2019-01-01"}),
        ("<p>Leeds, March 14, 2024 – Brindle is growing again, and is hiring.</p>", {"datePublished": "2024-03-15"}),
        ("<p>Published March 14, 2024</p>", {"datePublished": "2024-05-02", "dateModified": "2024-05-02"}),
        ("<p>Updated May 2, 2024</p>", {"datePublished": "2024-03-14", "dateModified": "2024-05-02"}),
        ("<p>May 2, 2024</p>", {"datePublished": "2024-03-14", "dateModified": "2024-05-02"}),
        ("", {"datePublished": "2024-03-14T23:30:00-08:00"}),
    ],
)
def test_markup_counts_where_the_page_does_not_deny_it(byline, stated):
    assert date_of(byline, head=article(**stated)) == "2024-03-14"


@pytest.mark.parametrize(
    ("listed", "date"),
    [
        (["25/01/2024", "07/02/2024"], "2024-04-03"),
        (["01/25/2024", "02/07/2024"], "2024-03-04"),
        (["25/01/2024", "01/26/2024"], ""),
        (["07/02/2024"], ""),
        (["<a href='/a'>A prize</a><span>25/01/2024</span>"], "2024-04-03"),
        (["<span>01/25/2024</span><a href='/a'>A prize</a>"], "2024-03-04"),
        (["25/01/2024-26/01/2024"], "2024-04-03"),
        (["25.01.2024", "01/26/2024"], "2024-03-04"),
    ],
)
def test_the_sites_other_dates_decide_the_order(listed, date):
    others = {"/news/": html("News", "".join(f"<p>{day}</p>" for day in listed))}
    assert date_of("<p>03/04/2024</p>", others=others) == date


def test_each_countrys_folder_has_its_own_order():
    pages = {f"/{country}/plant": release(f"<p>03/04/2024</p><p>For {country}</p>") for country in ("uk", "us")}
    others = {"/uk/news": html("UK", "<p>25/01/2024</p>"), "/us/news": html("US", "<p>01/25/2024</p>")}
    assert [row.date for row in fill("press", pages, others)] == ["2024-04-03", "2024-03-04"]


def test_a_page_can_settle_its_own_order():
    assert date_of('<time datetime="2024-04-03">03/04/2024</time>') == "2024-04-03"
    assert date_of("<p>03/04/2024</p>", head=article(datePublished="2024-04-03")) == "2024-04-03"
    assert date_of("<p>03.04.2024</p>", lang="de") == "2024-04-03"
    assert fill("press", {"/2024/04/03/plant": release("<p>03/04/2024</p>")})[0].date == "2024-04-03"


def test_a_date_in_the_headline_is_not_the_day_of_publication():
    row = alone("press", "Results", f"<h1>Results for the year to June 30, 2023</h1><p>March 14, 2024</p>{STORY}")
    assert (row.name, row.date) == ("Results for the year to June 30, 2023", "2024-03-14")


def test_a_newsroom_with_todays_date_and_teasers_on_every_page():
    bylines = {
        "<p>March 14, 2024</p>": "2024-03-14",
        "<p>March 14, 2024</p><p>Leeds</p>": "2024-03-14",
        "<p>April 2, 2024</p>": "2024-04-02",
        "<p>Updated May 9, 2024</p><p>Published April 30, 2024</p>": "2024-04-30",
        "<p>Updated May 8, 2024</p>": "",
        "<p>May 2024</p>": "",
    }
    pages = {
        f"/news/{number}": html(
            f"Story {number} | Brindle",
            f"<div>June 1, 2024</div><h1>Story {number}</h1>{byline}{STORY}"
            f'<div><p>January {number + 1}, 2024</p><h3><a href="/news/old">Old story</a></h3></div>',
        )
        for number, byline in enumerate(bylines)
    }
    assert [row.date for row in fill("press", pages)] == list(bylines.values())


def test_a_date_that_opens_the_heading_is_no_part_of_the_headline():
    heading = f"March 14, 2024: {HEADLINE}"
    row = alone("press", f"{heading} | Brindle", f"<h1>{heading}</h1>{STORY}")
    assert (row.name, row.date) == (HEADLINE, "2024-03-14")


def test_a_posts_own_footer_is_read():
    body = f'<div><h1>{HEADLINE}</h1>{STORY}<div class="post-footer">Posted on March 14, 2024</div></div>'
    assert alone("press", HEADLINE, body).date == "2024-03-14"


def test_the_first_of_a_month_counts_where_the_page_shows_the_day():
    for shown in ("1 March 2024", "1st of March 2024", "March 1, 2024"):
        assert date_of(f"<p>{shown}</p>", head=article(datePublished="2024-03-01")) == "2024-03-01"
