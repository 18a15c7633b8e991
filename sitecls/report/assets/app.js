// What the reader has chosen, and drawing the page from it.

const byId = (id) => document.getElementById(id);
const chosen = { site: null, category: null, tab: "Found", list: null };
const shownSites = () => (chosen.site ? [chosen.site] : sites);

function show(choice) {
  Object.assign(chosen, { list: null }, choice);
  if ("site" in choice || "list" in choice) byId("search").value = "";
  drawOverview();
  drawView();
}

function itemsOf(tab) {
  const items = tab.items(shownSites());
  return chosen.category ? items.filter((item) => tab.holds(item, chosen.category)) : items;
}

function drawOverview() {
  const shown = shownSites();
  const shownPages = shown.flatMap((site) => site.pages);
  const finds = shownPages.filter(isFind);
  const sentence = `${number(finds.length)} found among ${counted(shownPages.length, "page")}.`;
  document.title = byId("heading").textContent = shown.length === 1 ? shown[0].name : counted(shown.length, "site");
  byId("outcome").textContent = shown.length === 1 ? `${sentence} Ended: ${shown[0].ended}.` : sentence;
  byId("all-sites").hidden = !chosen.site;
  byId("corrected").textContent = corrections.size ? counted(corrections.size, "correction") : "";

  const counts = tally(finds);
  const bar = ([label, count]) => {
    const onclick = () => show({ category: chosen.category === label ? null : label });
    const style = `--colour: ${colourOf(label)}`;
    return element(
      "button",
      { className: "category", style, onclick, ariaPressed: chosen.category === label, title: "Show only these, or all again" },
      titleOf(label),
      element("span", { className: "bar", style: `width: ${Math.max(1, (100 * count) / counts[0][1])}%` }),
      element("b", {}, number(count)),
    );
  };
  if (!counts.some(([label]) => label === chosen.category)) chosen.category = null;
  byId("categories").replaceChildren(...(counts.length ? counts.map(bar) : ["Nothing was found."]));
  byId("plot").replaceChildren(plot(shown, chosen.category ? [chosen.category] : counts.map(([label]) => label)));

  const button = ([tab, view]) => {
    const count = element("small", {}, number(itemsOf(view).length));
    return element("button", { ariaPressed: chosen.tab === tab, onclick: () => show({ tab }) }, `${tab} `, count);
  };
  byId("tabs").replaceChildren(...Object.entries(TABS).filter(([tab]) => tab !== "Sites" || shown.length > 1).map(button));
}

function drawView() {
  const { list } = chosen;
  const tab = TABS[list ? "All pages" : chosen.tab];
  const terms = plain(byId("search").value).split(/\s+/).filter(Boolean);
  const matches = (item) => terms.every((term) => tab.words(item).includes(term));
  const help = list ? [action("← All lists", () => show({})), ` ${list.hub} `, element("code", {}, list.wrapper)] : [tab.help];
  tab.place = { sort: tab.sort, direction: 1, ...tab.place, page: 0 };
  byId("help").replaceChildren(...help);
  byId("view").replaceChildren(table((list?.pages ?? itemsOf(tab)).filter(matches), tab.columns, tab.place));
}

byId("search").oninput = drawView;
byId("save").onclick = saveLabels;
byId("all-sites").onclick = () => show({ site: null, tab: "Sites" });
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
show({});
