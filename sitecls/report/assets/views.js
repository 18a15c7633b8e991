// The tabs: which items each shows, and in which columns.

const DOUBTFUL_BELOW = 0.7;
const NEW_CATEGORY = "";

const home = sites.length === 1 ? `${sites[0].url.split("/", 3).join("/")}/` : null;
const address = (url) => (home && url.startsWith(home) ? url.slice(home.length - 1) : url.replace(/^https?:\/\//, ""));
const nameOf = (page) => page.name || page.title || address(page.url);
const detailsOf = (page) =>
  [page.role, page.course_number, page.price && `${page.price} ${page.currency}`, page.date].filter(Boolean).join(" · ");
const dot = (label, content) => element("span", { className: "dot", style: `--colour: ${colourOf(label)}` }, content);
const action = (text, onclick, className = "") => element("button", { className: `link ${className}`, onclick }, text);

function tally(somePages) {
  const counts = new Map();
  for (const { label } of somePages) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function labelChooser(page) {
  const options = [...categories, OTHER].map((label) => new Option(label, label, false, label === page.label));
  const onchange = ({ target }) => {
    const label = target.value === NEW_CATEGORY ? prompt("Name the new category")?.trim().toLowerCase() : target.value;
    if (label) correct(page, label);
    // The row stays in sight even if it no longer belongs to this tab, so that a slip can be undone.
    const chooser = labelChooser(page);
    target.parentNode.replaceWith(chooser);
    chooser.firstChild.focus();
    drawOverview();
  };
  const className = page.label === page.given ? "" : "corrected";
  const properties = { className, onchange, ariaLabel: `Label of ${nameOf(page)}` };
  return dot(page.label, element("select", properties, ...options, new Option("New category…", NEW_CATEGORY)));
}

const PAGE = {
  title: "Page",
  key: nameOf,
  cell: (page) =>
    element("div", {}, link(page.url, nameOf(page), "name"), element("small", { className: "address" }, address(page.url))),
};
const DETAILS = {
  title: "Details",
  key: (page) => (page.price ? Number(page.price) : detailsOf(page)),
  cell: (page) => element("span", { className: "detail", title: detailsOf(page) }, detailsOf(page)),
};
const LABEL = { title: "Label", key: (page) => page.label, cell: labelChooser };
const ALONE = { title: "By its words alone", key: (page) => page.base_label, cell: (page) => dot(page.base_label, page.base_label) };
const CONFIDENCE = { title: "Confidence", key: (page) => page.score, cell: (page) => `${Math.round(page.score * 100)}%` };
const LISTED = { title: "Listed on", key: (page) => page.hub, cell: (page) => link(page.hub, address(page.hub), "detail") };
const PAGE_COLUMNS = [PAGE, DETAILS, LABEL, CONFIDENCE, LISTED];

const summaryOf = (somePages) => tally(somePages).map(([label, count]) => `${titleOf(label)} ${number(count)}`).join(", ");
const LIST_COLUMNS = [
  { title: "List page", key: (list) => list.hub, cell: (list) => link(list.hub, address(list.hub), "name") },
  { title: "Holds", key: (list) => summaryOf(list.pages) },
  { title: "Wrapper (XPath)", key: (list) => list.wrapper, cell: (list) => element("code", {}, list.wrapper) },
  {
    title: "Selects",
    key: (list) => list.pages.length,
    cell: (list) => action(`Show ${counted(list.pages.length, "page")}`, () => show({ list }), "detail"),
  },
];
const SITE_COLUMNS = [
  { title: "Site", key: (site) => site.name, cell: (site) => action(site.name, () => show({ site, tab: "Found" }), "name") },
  { title: "Pages", key: (site) => site.pages.length, cell: (site) => number(site.pages.length) },
  { title: "Found", key: (site) => site.pages.filter(isFind).length, cell: (site) => summaryOf(site.pages.filter(isFind)) },
  { title: "How it ended", key: (site) => site.ended },
];

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const pageWords = (page) => (page.words ??= plain(`${page.name} ${page.title} ${page.url} ${detailsOf(page)}`));
const pageTab = (help, keep, more) => ({
  help,
  items: (shownSites) => shownSites.flatMap((site) => site.pages.filter(keep)),
  holds: (page, label) => page.label === label,
  words: pageWords,
  columns: PAGE_COLUMNS,
  ...more,
});
const groupTab = (help, more) => ({ help, holds: (group, label) => group.pages.some((p) => p.label === label), ...more });

const TABS = {
  Found: pageTab("Is a label wrong? Choose the right one, then save labels.csv.", isFind, { sort: "Label" }),
  Lists: groupTab("Pages that list others (hubs), each with the rule that picks out its links (its wrapper).", {
    items: (shownSites) => shownSites.flatMap((site) => site.lists),
    words: (list) => plain(`${list.hub} ${list.wrapper} `) + list.pages.map(pageWords).join(" "),
    columns: LIST_COLUMNS,
  }),
  "Changed by lists": pageTab(
    "These pages read like one thing, but the lists and pages around them showed them to be another.",
    (page) => page.given !== page.base_label,
    { columns: [PAGE, ALONE, LABEL, CONFIDENCE, LISTED] },
  ),
  Doubtful: pageTab(
    `Labels with a confidence under ${DOUBTFUL_BELOW * 100}%. These are the best ones to check.`,
    (page) => page.score < DOUBTFUL_BELOW,
    { sort: "Confidence" },
  ),
  "All pages": pageTab("Every page that was fetched, including those of no category.", () => true),
  Sites: groupTab("Choose a site to see it alone.", {
    items: () => sites,
    words: (site) => plain(`${site.name} ${site.url} ${site.ended}`),
    columns: SITE_COLUMNS,
  }),
};
