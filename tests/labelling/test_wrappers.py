import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from invented import saved_site
from parsel import Selector

from sitecls.hubs import builders
from sitecls.hubs.cotraining import CoTraining
from sitecls.hubs.explanation import explain
from sitecls.hubs.lists import Stretch, hub_lists, stretches
from sitecls.hubs.proposal import LinkIndex, small_sets
from sitecls.hubs.xpath import literal, to_xpath
from sitecls.page import PageParser
from sitecls.site.graph import Site
from sitecls.site.links import Link

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)

classes = st.sampled_from(
    ["", " class='a'", " class='a b'", ' class="it\'s"', " class='x&quot;]|//*[&quot;'", " id=top"]
)
links = st.builds(
    "{}{}<a href='HREF'{}>text</a>{}".format,
    st.sampled_from(["", "<h2>Board</h2>", '<h3>The "A" team\'s</h3>']),
    st.sampled_from(["", "see ", "by&nbsp;"]),
    classes,
    st.sampled_from(["", " (pdf)", " more"]),
)
SHELLS = [
    "<div{}>{}</div>",
    "<section{}>{}</section>",
    "<ul{}><li>{}</li></ul>",
    "<div{}><b>{}</b></div>",
    "<table{}><tr><td>cell</td><td>{}</td></tr></table>",
    "<table{}><tbody><tr><td>{}</td></tr></tbody></table>",
]
hubs = st.recursive(
    links.map("<div>{}</div>".format),
    lambda inner: st.builds(str.format, st.sampled_from(SHELLS), classes, st.lists(inner, min_size=1).map("".join)),
    max_leaves=10,
)


def anchors_of(html):
    return list(PageParser().parse("https://acme.test/", html).anchors)


def selected(html, wrapper):
    return Selector(html).xpath(to_xpath(wrapper)).xpath("@href").getall()


@seeded
@given(hubs, st.randoms(use_true_random=False))
def test_each_wrapper_selects_the_links_that_it_was_generalised_from(body, random):
    html = "<body>" + "".join(f"{piece}/{number}" for number, piece in enumerate(body.split("HREF")))
    anchors = anchors_of(html)
    examples = random.sample(anchors, random.randint(1, min(4, len(anchors))))
    links = [Link(anchor, number) for number, anchor in enumerate(anchors)]
    index = LinkIndex([Stretch([], links, [], False)])
    for wrapper in filter(None, (build(examples) for build in (*builders.BUILDERS, builders.most_specific))):
        assert {link.target for link in links if link.anchor in examples} <= index.pages(wrapper)
        assert {anchor.url.removeprefix("https://acme.test") for anchor in examples} <= set(selected(html, wrapper))


@seeded
@given(st.text(st.characters(codec="utf-8", min_codepoint=32, max_codepoint=0xFFFD) | st.sampled_from("'\"")))
def test_any_text_stays_text_in_an_xpath(text):
    assert Selector("<p>").root.xpath(literal(text)) == text


HUB = """<body><ul><li><a href=/menu>Menu</a></li></ul>
<ul class="staff wide"><li class=odd><a href=/a>A</a></li><li><a href=/b>B</a></li><li><a href=/c>C</a></li></ul>
<table><tr><td><a href=/d>D</a><td><a href=/d-cv>CV</a><tr><td><a href=/e>E</a><td><a href=/e-cv>CV</a>
<tr><td><a href=/f>F</a><td><a href=/f-cv>CV</a></table>
<h2>Board</h2><p><a href=/g>G</a></p><div><a href=/h>H</a></div><span><a href=/i>I</a></span>
<h2>Others</h2><p><a href=/j>J</a></p></body>"""


@pytest.mark.parametrize(
    ("build", "examples", "expected"),
    [
        (builders.tag_path, "ab", ["/menu", "/a", "/b", "/c"]),
        (builders.attributed_path, "ab", ["/a", "/b", "/c"]),
        (builders.table_column, "de", ["/d", "/e", "/f"]),
        (builders.surroundings, "gh", ["/g", "/h", "/i"]),
    ],
)
def test_a_builder_generalises_no_further_than_it_must(build, examples, expected):
    wrapper = build([anchor for anchor in anchors_of(HUB) if anchor.url[-2:] in [f"/{name}" for name in examples]])
    assert selected(HUB, wrapper) == expected


def explained(hub, labels):
    site = Site(saved_site({"/": hub} | {f"/{name}": f"<p>{name}" for name in labels}))
    found = explain(site, hub_lists(site), ["other", *labels.values()], [False] + [True] * len(labels))
    return {site.urls[page][-1]: Selector(hub).xpath(f"{e.wrapper}/@href").getall() for page, e in found.items()}


def test_cards_with_footers_are_one_list():
    hub = "".join(f"<article><h3>{name}</h3><footer><a href=/{name}>More</a></footer></article>" for name in "abc")
    assert explained(hub, dict.fromkeys("abc", "bio"))["b"] == ["/a", "/b", "/c"]


@pytest.mark.parametrize("filler", [0, 500])
def test_a_section_of_a_longer_list_is_selected_alone(filler):
    hub = f"<h2>Staff</h2>{listing('abc')}<h2>Jobs</h2>{listing('def')}" + "<p><a href=/gone>x</a>" * filler
    selections = explained(hub, dict.fromkeys("abc", "bio") | dict.fromkeys("def", "job"))
    assert (selections["a"], selections["f"]) == (["/a", "/b", "/c"], ["/d", "/e", "/f"])


def listing(names):
    return "<ul class=people>" + "".join(f"<li><a href='/{name}'>{name}</a></li>" for name in names) + "</ul>"


def scored(html_by_path, positive):
    site = Site(saved_site(html_by_path | {f"/{name}": f"<p>{name}" for name in "abcdefghijklmnopqrst"}))
    return site, np.array([0.9 if url.rpartition("/")[2] in set(positive) else 0.1 for url in site.urls])


def test_small_sets_are_neighbours_and_runs_within_ten_words():
    site, scores = scored({"/": listing("abcd") + "word " * 11 + listing("e")}, "abcde")
    found = {"".join(anchor.text for anchor in anchors) for anchors in small_sets(list(stretches(site)), scores, 0.5)}
    assert found == {"ab", "bc", "cd", "de", "abc", "bcd", "abcd"}


def test_a_wrapper_covers_the_second_page_of_its_list():
    site, scores = scored({"/": listing("abc"), "/page-two": listing("def")}, "ab")
    features = [{site.urls[page][-1] for page in pages} for pages in CoTraining(site, 0.5).wrapper_features(scores)]
    assert set("abcdef") in features


@pytest.mark.parametrize("learner", ["winnow", "tree", "hubs"])
def test_a_hub_corrects_a_missed_page_and_a_false_hit(learner):
    others = "".join(f"<p><a href='/{name}'>{name}</a></p>" for name in "klmnopqrst")
    site, scores = scored({"/team": listing("abcdefghij"), "/blog": others}, "abcdfghij" + "o")
    relabelled = CoTraining(site, 0.5).relabel(scores[:, None], learner)[0][:, 0]
    assert "".join(url[-1] for url, score in zip(site.urls, relabelled, strict=True) if score > 0.5) == "abcdefghij"
