"""What the relabeller weighs. No signal names a category, so one relabeller serves any model."""

import numpy as np

from sitecls.arrays import Floats, Ints, sigmoid, sum_by
from sitecls.classifier.shape import Shape
from sitecls.relabel.likeness import smooth
from sitecls.site.evidence import Evidence

# Each is pages × categories, or broadcasts to that. A name begins with the part of the method that it comes from,
# and ends with `+` if more of it can never speak against a label.
Signals = dict[str, Floats]

PARTS = ("wrappers", "urls", "likeness", "links", "views", "site")
NO_SCORE = -7.0
_CONTRASTED = ("size", "linked_share", "longest_list", "depth")


def signals(evidence: Evidence, views: Floats) -> Signals:
    """`views` is views × pages × categories of logits; the first view is the base classifier."""
    views = views.clip(-12, 12)
    logits = views[0]
    scores = sigmoid(logits)
    links = _from_links(evidence, logits, scores)
    return {
        "own score+": logits,
        "own margin+": _margin(logits),
        **{f"views {number}+": view for number, view in enumerate(views[1:])},
        **_from_wrappers(evidence, logits, scores),
        **_from_urls(evidence, logits, scores),
        **_from_likeness(evidence, views, scores, links["links out"]),
        **links,
        **_from_site(logits, scores),
    }


def _from_wrappers(evidence: Evidence, logits: Floats, scores: Floats) -> Signals:
    """What the other pages of the page's lists score. Long lists of pages from its own folder count most."""
    size, (lists, pages) = len(evidence), evidence.members
    others = np.bincount(lists)[lists] - 1
    lists, pages, others = lists[others > 0], pages[others > 0], others[others > 0]
    in_folder = np.unique(lists.astype(np.int64) * size + evidence.folders[pages], return_inverse=True)[1]
    is_menu = evidence.is_menu[lists] > 0
    weights = ((np.bincount(in_folder)[in_folder] - 1) / others + 0.1) * np.log1p(others) * np.where(is_menu, 0.3, 1)
    total = np.bincount(pages, weights, size)[:, None] + 0.01

    def weighted(values: Floats) -> Floats:
        summed = sum_by(pages, _mean_of_others(lists, values[pages]) * weights[:, None], size)
        return np.asarray((summed + 0.01 * values) / total)

    trust, outside_menus = (others / (others + 2))[:, None], pages[~is_menu]

    def of_category(logits: Floats, scores: Floats) -> Signals:
        agreement = _mean_of_others(lists, scores[pages])
        return {
            "wrappers score+": weighted(scores),
            "wrappers logit+": weighted(logits),
            "wrappers for+": _max_by(pages, agreement * trust, size, 0),
            "wrappers against+": -_max_by(outside_menus, ((1 - agreement) * trust)[~is_menu], size, 0),
        }

    # One at a time, as a large site has millions of list entries.
    found = [of_category(logits[:, [category]], scores[:, [category]]) for category in range(logits.shape[1])]
    joined = {name: np.hstack([own[name] for own in found]) for name in found[0]}
    return joined | {"wrappers weight": _max_by(pages, weights[:, None], size, 0)}


def _from_urls(evidence: Evidence, logits: Floats, scores: Floats) -> Signals:
    folders, parents, size = evidence.folders, evidence.parents, len(evidence)
    below = parents >= 0
    above = np.where(below[:, None], logits[parents], NO_SCORE)
    return {
        "urls siblings+": _mean_of_others(folders, scores),
        "urls sibling count": np.log(np.bincount(folders))[folders, None],
        "urls behind best sibling": logits - _max_by(folders, logits, size, NO_SCORE)[folders],
        "urls parent": above,
        "urls above parent": logits - above,
        "urls children": sum_by(parents[below], scores[below], size),
    }


def _from_links(evidence: Evidence, logits: Floats, scores: Floats) -> Signals:
    """A hub links to many pages of a category, and a page's sub-pages are linked from a surer page than they are."""
    members, hubs, size, count = evidence.members, evidence.hubs, len(evidence), len(evidence.is_menu)
    counted = np.hstack([scores, np.ones((size, 1))])
    outward = _max_by(hubs.pages, sum_by(members.lists, counted[members.pages], count)[hubs.lists], size, 0)
    inward = sum_by(members.pages, sum_by(hubs.lists, counted[hubs.pages], count)[members.lists], size)
    best_hub = _max_by(hubs.lists, logits[hubs.pages], count, NO_SCORE)
    surest = _max_by(members.pages, best_hub[members.lists], size, NO_SCORE)
    return {
        "links out": np.log1p(outward[:, :-1]),
        "links out share": outward[:, :-1] / (outward[:, -1:] + 1),
        "links in share": inward[:, :-1] / (inward[:, -1:] + 0.1),
        "links surest in": surest,
        "links above surest in": logits - surest,
    }


def _from_likeness(evidence: Evidence, views: Floats, scores: Floats, links_out: Floats) -> Signals:
    logits, count = views[0], scores.shape[1]
    shapes = evidence.shapes[:, [Shape._fields.index(name) for name in _CONTRASTED]]
    smoothed = smooth(evidence, np.hstack([scores, logits**2, links_out, *views, shapes]))
    kin_scores, squares, kin_out, *kin_views, kin_shapes = np.hsplit(smoothed.kin, count * np.arange(1, len(views) + 4))
    kin = kin_views[0]
    return {
        "likeness kin logit+": kin,
        "likeness kin score+": kin_scores,
        "likeness kin margin+": _margin(kin),
        "likeness kin spread": np.sqrt(np.maximum(0, squares - kin**2)),
        "likeness above kin": logits - kin,
        "likeness kin above site+": kin - np.median(logits, axis=0),
        "likeness links above kin": links_out - kin_out,
        **{f"likeness kin view {number}+": view for number, view in enumerate(kin_views[1:])},
        **{f"likeness {name} above kin": (shapes - kin_shapes)[:, [n]] for n, name in enumerate(_CONTRASTED)},
        "likeness nearest+": smoothed.nearest[:, 3 * count : 4 * count],
        "likeness template+": smoothed.by_template[:, :count],
        "likeness text+": smoothed.by_text[:, :count],
        "likeness url+": smoothed.by_url[:, :count],
        "likeness kin count": smoothed.closeness[:, :1],
        "likeness nearness": smoothed.closeness[:, 1:],
    }


def _from_site(logits: Floats, scores: Floats) -> Signals:
    """Whether the site has the category at all, and whether this page is among its best."""
    best = np.sort(logits, axis=0)[-3:].mean(axis=0)
    return {
        "site best": best,
        "site behind best": logits - best,
        "site above median+": logits - np.median(logits, axis=0),
        "site count": np.log1p(scores.sum(axis=0)),
        "site share": scores.mean(axis=0),
    }


def _margin(logits: Floats) -> Floats:
    """By how much each category leads the best of the others."""
    ranked = np.sort(np.pad(logits, ((0, 0), (1, 0)), constant_values=NO_SCORE), axis=1)
    return logits - np.where(logits >= ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])


def _mean_of_others(groups: Ints, values: Floats) -> Floats:
    """For each row, the mean of the other rows of its group; its own values where it is alone."""
    sizes = np.bincount(groups)
    others = sizes[groups, None] - 1
    return np.where(others > 0, (sum_by(groups, values, len(sizes))[groups] - values) / np.maximum(others, 1), values)


def _max_by(groups: Ints, values: Floats, size: int, least: float) -> Floats:
    greatest = np.full((values.shape[1], size), float(least))
    for column, row in zip(values.T, greatest, strict=True):
        np.maximum.at(row, groups, column)
    return greatest.T
