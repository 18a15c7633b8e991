// What the reader has chosen, and drawing the page from it.

const byId = (id) => document.getElementById(id);
const chosen = { site: null, category: null, tab: "Found", list: null };
const shownSites = () => (chosen.site ? [chosen.site] : sites);

function show(choice) {
  Object.assign(chosen, { list: null }, choice);
  if ("site" in choice || choice.list) byId("search").value = "";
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
  document.title = byId("heading").textContent = shown.length === 1 ? bare(shown[0].name) : counted(shown.length, "site");
  const barren = shown.filter((site) => !site.pages.length).length;
  const remark = shown.length === 1 ? shown[0].ended : barren ? `${counted(barren, "site")} gave no page: “Sites” says why.` : "";
  byId("outcome").textContent = `${sentence} ${remark}`;
  byId("all-sites").hidden = !chosen.site;
  byId("corrected").textContent = corrections.size ? counted(corrections.size, "correction") : "";
  drawCategories(tally(finds));
  drawTabs();
}

function drawCategories(counts) {
  const bar = ([label, count]) => {
    const onclick = () => show({ category: chosen.category === label ? null : label });
    const style = `--colour: ${colourOf(label)}`;
    return element(
      "button",
      { className: "category", style, onclick, ariaPressed: chosen.category === label, title: "Show only these, or all again" },
      plural(label),
      element("span", { className: "bar", style: `width: ${Math.max(1, (100 * count) / counts[0][1])}%` }),
      element("b", {}, number(count)),
    );
  };
  if (!counts.some(([label]) => label === chosen.category)) chosen.category = null;
  byId("all-categories").hidden = !chosen.category;
  byId("categories").replaceChildren(...(counts.length ? counts.map(bar) : ["Nothing was found."]));
  byId("plot").replaceChildren(plot(shownSites(), chosen.category ? [chosen.category] : counts.map(([label]) => label)));
}

function drawTabs() {
  const button = ([name, tab]) => {
    const count = element("small", {}, number(itemsOf(tab).length));
    return element("button", { ariaPressed: chosen.tab === name, onclick: () => show({ tab: name }) }, `${name} `, count);
  };
  byId("tabs").replaceChildren(...Object.entries(TABS).filter(([, tab]) => tab.isOffered?.(shownSites()) ?? true).map(button));
}

function drawView() {
  const { list } = chosen;
  const tab = TABS[list ? "All pages" : chosen.tab];
  const terms = plain(byId("search").value).split(/\s+/).filter(Boolean);
  const holdsAll = (words) => terms.every((term) => words.includes(term));
  const items = (list?.pages ?? itemsOf(tab)).filter((item) => !terms.length || holdsAll(tab.words(item)));
  const help = list
    ? [action("← All lists", () => show({})), " · ", link(list.hub, address(list.hub)), element("code", {}, list.wrapper)]
    : [tab.help];
  tab.place = { sort: tab.sort, direction: 1, ...tab.place, page: 0 };
  byId("help").replaceChildren(...help);
  byId("tools").replaceChildren(...(tab.ofPages && items.length ? tools(tab, items, list || terms.length) : []));
  const empty = terms.length ? "Nothing here matches your search." : tab.empty;
  byId("view").replaceChildren(items.length ? table(items, tab.columns, tab.place) : element("p", { className: "empty" }, empty));
}

// Mistakes come a list at a time, so the pages of a list or of a search can be corrected together.
function tools(tab, somePages, isSelection) {
  const relabel = (label) => {
    correct(somePages, label);
    drawOverview();
    drawView();
  };
  const offered = [];
  if (tab === TABS.Corrected) offered.push(element("button", { onclick: () => relabel() }, `Undo ${number(somePages.length)}`));
  else if (isSelection && somePages.length > 1) {
    const menu = labelMenu({ ariaLabel: "Label all of these" }, null, (label) => (label ? relabel(label) : drawView()));
    menu.prepend(Object.assign(new Option(`Label all ${number(somePages.length)} as…`), { disabled: true }));
    menu.selectedIndex = 0;
    offered.push(menu);
  }
  const onclick = () => saveTable(inOrder(somePages, tab.columns, tab.place));
  return [...offered, element("button", { onclick, title: "All rows of this table, for a spreadsheet" }, "Download table")];
}

byId("search").oninput = drawView;
byId("save").onclick = saveLabels;
byId("all-sites").onclick = () => show({ site: null, tab: "Sites" });
byId("all-categories").onclick = () => show({ category: null });
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
show({});
