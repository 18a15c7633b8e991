// The crawl's results, and the reader's corrections to them.

const OTHER = "other";
const WORDS = new Map(Object.entries({
  bio: ["Bio", "Bios"], job: ["Job", "Jobs"], press: ["Press release", "Press releases"],
  product: ["Product", "Products"], course: ["Course", "Courses"], faculty: ["Faculty", "Faculty"],
  student: ["Student", "Students"], project: ["Project", "Projects"], other: ["Other", "Other"],
}));
const COLOURS = ["#2f7de1", "#e8871e", "#8b5cd6", "#1fa075", "#dc4c64", "#12a3b8", "#b39500", "#c257ad", "#8a5a2b", "#5b6b1f"];

const about = JSON.parse(document.getElementById("about").textContent);
const sites = Array.from(document.querySelectorAll("script.site"), (script) => {
  const site = JSON.parse(script.textContent);
  site.pages = site.pages.map((cells) => {
    const page = { site };
    about.columns.forEach((column, index) => (page[column] = cells[index]));
    page.given = page.label;
    return page;
  });
  const byUrl = new Map(site.pages.map((page) => [page.url, page]));
  site.lists = site.lists.map(([hub, wrapper, numbers]) => {
    return { site, hub, title: byUrl.get(hub)?.title, wrapper, pages: numbers.map((number) => site.pages[number]) };
  });
  return site;
});
const pages = sites.flatMap((site) => site.pages);

// Corrections outlive a reload where the browser allows storage, which some do not for local files.
const storageKey = `sitecls ${about.made}`;
const corrections = new Map();
try {
  for (const [url, label] of JSON.parse(localStorage.getItem(storageKey)) ?? []) corrections.set(url, label);
} catch {}
for (const page of pages) page.label = corrections.get(page.url) ?? page.given;
const categories = [...new Set([...about.categories, ...pages.map((page) => page.label)])].filter((c) => c !== OTHER);
let unsaved = false;

const singular = (label) => WORDS.get(label)?.[0] ?? label;
const plural = (label) => WORDS.get(label)?.[1] ?? label;
const colourOf = (label) => {
  const order = new Set([...WORDS.keys(), ...categories]);
  order.delete(OTHER);
  return COLOURS[[...order].indexOf(label) % COLOURS.length] ?? "#98a4b0";
};
const isCorrected = (page) => page.label !== page.given;
const isFind = (page) => page.label !== OTHER && (!about.wanted.length || about.wanted.includes(page.label));

// Without a label, the pages get back the ones that they came with.
function correct(somePages, label) {
  if (label && label !== OTHER && !categories.includes(label)) categories.push(label);
  for (const page of somePages) {
    page.label = label ?? page.given;
    if (isCorrected(page)) corrections.set(page.url, page.label);
    else corrections.delete(page.url);
  }
  unsaved = corrections.size > 0;
  try {
    localStorage.setItem(storageKey, JSON.stringify([...corrections]));
  } catch {}
}

function tally(somePages) {
  const counts = new Map();
  for (const { label } of somePages) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
