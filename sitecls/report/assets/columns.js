// The columns of the tables of pages, lists and sites.

const NEW_CATEGORY = "New category…";
const NAMES_SHOWN = 3;

const bare = (url) => url.replace(/^https?:\/\//, "").replace(/^([^/]*)\/$/, "$1");
const originOf = (url) => url.split("/", 3).join("/");
// Without its host where that goes without saying.
const address = (url, beside = sites.length === 1 ? sites[0].url : "") =>
  beside && originOf(url) === originOf(beside) ? url.slice(originOf(url).length) : bare(url);
const nameOf = (page) => page.name || page.title || address(page.url);
const priceOf = ({ price, currency }) => price && (/[A-Z]$/.test(currency) ? `${currency} ${price}` : currency + price);
const detailsOf = (page) => [page.role, page.course_number, priceOf(page), page.date].filter(Boolean).join(" · ");
const howMany = ([label, count]) => `${number(count)}\u00a0${(count === 1 ? singular : plural)(label).toLowerCase()}`;
const summaryOf = (somePages) => tally(somePages).map(howMany).join(", ");

const dot = (label, content) => element("span", { className: "dot", style: `--colour: ${colourOf(label)}` }, content);
const action = (text, onclick, className = "") => element("button", { className: `link ${className}`, onclick }, text);
const twoLines = (first, second) => element("div", {}, first, element("small", { className: "address", title: second }, second));

// `choose` gets the label, or nothing if the reader gave up on naming a new one.
function labelMenu(properties, selected, choose) {
  const options = [...categories, OTHER].map((label) => new Option(singular(label), label, false, label === selected));
  const onchange = ({ target }) => {
    if (target.value !== NEW_CATEGORY) return choose(target.value);
    const typed = prompt("Name the new category")?.trim().toLowerCase();
    const known = [...WORDS].find(([, words]) => words.some((word) => word.toLowerCase() === typed));
    choose(known?.[0] ?? typed);
  };
  return element("select", { ...properties, onchange }, ...options, new Option(NEW_CATEGORY));
}

function labelCell(page) {
  const properties = { className: isCorrected(page) ? "corrected" : "", ariaLabel: `Label of ${nameOf(page)}` };
  const choose = (label) => {
    if (label) correct([page], label);
    // The row stays in sight even if it no longer belongs to this tab, so that a slip can be undone.
    const redrawn = labelCell(page);
    cell.replaceWith(redrawn);
    redrawn.firstChild.focus();
    drawOverview();
  };
  const cell = dot(page.label, labelMenu(properties, page.label, choose));
  return cell;
}

const earlierLabel = (title, field) => ({ title, key: (page) => page[field], cell: (page) => dot(page[field], singular(page[field])) });
const PAGE = { title: "Page", key: nameOf, cell: (page) => twoLines(link(page.url, nameOf(page), "name"), address(page.url)) };
const DETAILS = {
  title: "Details",
  key: (page) => (page.price ? Number(page.price) : detailsOf(page)),
  cell: (page) => element("span", { className: "detail", title: detailsOf(page) }, detailsOf(page)),
};
const LABEL = { title: "Label", key: (page) => page.label, cell: labelCell };
const CONFIDENCE = { title: "Confidence", key: (page) => page.score, cell: (page) => `${Math.round(page.score * 100)}%` };
const LISTED = {
  title: "Listed on",
  key: (page) => page.hub,
  cell: (page) => page.hub && link(page.hub, address(page.hub, page.url), "detail"),
};

const LIST_COLUMNS = [
  {
    title: "List page",
    key: (list) => list.title || list.hub,
    cell: (list) => twoLines(link(list.hub, list.title || address(list.hub), "name"), address(list.hub)),
  },
  {
    title: "Holds",
    key: (list) => tally(list.pages)[0][0],
    cell: (list) => twoLines(summaryOf(list.pages), list.pages.slice(0, NAMES_SHOWN).map(nameOf).join(", ")),
  },
  {
    title: "Selects",
    key: (list) => list.pages.length,
    cell: (list) => action(`Show ${counted(list.pages.length, "page")}`, () => show({ list }), "unbroken"),
  },
  { title: "Wrapper (XPath)", key: (list) => list.wrapper, cell: (list) => element("code", { title: list.wrapper }, list.wrapper) },
];

const SITE_COLUMNS = [
  { title: "Site", key: (site) => bare(site.name), cell: (site) => action(bare(site.name), () => show({ site, tab: "Found" }), "name") },
  { title: "Pages", key: (site) => site.pages.length, cell: (site) => number(site.pages.length) },
  { title: "Found", key: (site) => site.pages.filter(isFind).length, cell: (site) => summaryOf(site.pages.filter(isFind)) },
  { title: "How it ended", key: (site) => site.ended },
];
