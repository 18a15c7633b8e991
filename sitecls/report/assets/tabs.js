// The tabs: which items each shows, and in which columns.

const DOUBTFUL_BELOW = 0.7;

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const pageWords = (page) => (page.words ??= plain(`${page.name} ${page.title} ${page.url} ${detailsOf(page)}`));
const pageTab = (keep, more) => ({
  ofPages: true,
  items: (shownSites) => shownSites.flatMap((site) => site.pages.filter(keep)),
  holds: (page, label) => page.label === label,
  words: pageWords,
  columns: [PAGE, DETAILS, LABEL, CONFIDENCE, LISTED],
  ...more,
});
const groupTab = (more) => ({ holds: (group, label) => group.pages.some((page) => page.label === label), ...more });

const TABS = {
  Found: pageTab(isFind, {
    help: "Is a label wrong? Choose the right one, then save labels.csv.",
    empty: "Nothing was found. Under “Doubtful” are the pages that came closest.",
    sort: "Label",
  }),
  Lists: groupTab({
    help: "Pages that list others (hubs), each with the rule that picks out its links (its wrapper).",
    empty: "No list of finds was seen.",
    items: (shownSites) => shownSites.flatMap((site) => site.lists),
    words: (list) => plain(`${list.title ?? ""} ${list.hub} ${list.wrapper} `) + list.pages.map(pageWords).join(" "),
    columns: LIST_COLUMNS,
  }),
  "Changed by lists": pageTab((page) => page.given !== page.base_label, {
    help: "These read like one thing, but the lists (hubs) around them say another.",
    empty: "The lists agreed with every label.",
    holds: (page, label) => page.label === label || page.base_label === label,
    columns: [PAGE, earlierLabel("By its words alone", "base_label"), LABEL, CONFIDENCE, LISTED],
  }),
  Doubtful: pageTab((page) => page.score < DOUBTFUL_BELOW, {
    help: `Labels with a confidence under ${DOUBTFUL_BELOW * 100}%. These are the best ones to check.`,
    empty: "No label is in doubt.",
    sort: "Confidence",
  }),
  "All pages": pageTab(() => true, {
    help: "Every page that was fetched, including those of no category.",
    empty: "No page was fetched.",
  }),
  Sites: groupTab({
    help: "Choose a site to see it alone.",
    isOffered: (shownSites) => shownSites.length > 1,
    items: () => sites,
    words: (site) => plain(`${site.name} ${site.url} ${site.ended}`),
    columns: SITE_COLUMNS,
  }),
  Corrected: pageTab(isCorrected, {
    help: "Save labels.csv, and sitecls can learn from it: scrapy train labels.csv -o model.npz",
    empty: "You have corrected nothing.",
    isOffered: () => corrections.size > 0 || chosen.tab === "Corrected",
    columns: [PAGE, earlierLabel("Was", "given"), LABEL, CONFIDENCE, LISTED],
  }),
};
