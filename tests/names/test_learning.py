from extracting import ORIGIN, fill, html

from sitecls.names import Namer, fit, lessons
from sitecls.names.scoring import field_table, matches, score_site
from sitecls.site.graph import Site
from sitecls.site.saved import MemorySite
from sitecls.training.labelled import LabelledSite

KETTLES = ["Heron Kettle", "Tern Kettle", "Wren Kettle", "Rook Kettle"]
SLOGANS = ["Boils in a blink", "Made for the hills", "Small and mighty", "Black as night"]


def shop_pages(shop):
    """Against custom, the heading is a slogan and the name stands below it."""
    return {
        f"/{number}": html(shop, f'<h1>{slogan}</h1><h2 class="model">{name}</h2><p>${number + 1}.00</p>')
        for number, (name, slogan) in enumerate(zip(KETTLES, SLOGANS, strict=True))
    }


def labelled_shop(shop):
    saved, fields = MemorySite(), {}
    for number, (path, source) in enumerate(shop_pages(shop).items()):
        saved.add(ORIGIN + path, source)
        fields[ORIGIN + path] = {"name": KETTLES[number], "price": f"{number + 1}.00"}
    return LabelledSite(shop, saved, "", dict.fromkeys(fields, "product"), fields), Site(saved)


def test_examples_overturn_the_seed_weights_and_the_result_can_be_saved():
    untrained = fit([], min_sites=1)
    trained = fit([lessons(*labelled_shop(shop)) for shop in ("Brindle", "Fenwick")], min_sites=1)
    restored = Namer.from_arrays(trained.to_arrays())
    assert [row.name for row in fill("product", shop_pages("Marsh"), namer=untrained)] == SLOGANS
    assert [row.name for row in fill("product", shop_pages("Marsh"), namer=restored)] == KETTLES


def test_a_missed_page_costs_recall_and_a_wrong_value_precision_too():
    labelled, site = labelled_shop("Brindle")
    labelled.fields[f"{ORIGIN}/1"]["price"] = "7.00"
    labelled.fields[f"{ORIGIN}/2"]["price"] = "?"
    tally = score_site(fit([], min_sites=1), labelled, site, ["product"] * 3 + ["other"])
    assert field_table({"shops": tally})[2] == ["shops", "price", "3", "0.500", "0.333", "0.400"]


def test_a_match_ignores_case_spaces_and_punctuation():
    assert matches("cs-537", "CS 536 | CS 537")
    assert not matches("CS 53", "CS 537")
    assert not matches("", "")
