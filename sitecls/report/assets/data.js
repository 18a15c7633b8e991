// The crawl's results, and the reader's corrections to them.

const OTHER = "other";
const TITLES = new Map(Object.entries({
  bio: "Bios", job: "Jobs", press: "Press releases", product: "Products", course: "Courses",
  faculty: "Faculty", student: "Students", project: "Projects", other: "Other",
}));
const COLOURS = ["#2f7de1", "#e8871e", "#8b5cd6", "#1fa075", "#dc4c64", "#12a3b8", "#b39500", "#c257ad"];

const about = JSON.parse(document.getElementById("about").textContent);
const sites = Array.from(document.querySelectorAll("script.site"), (script) => {
  const site = JSON.parse(script.textContent);
  site.pages = site.pages.map((cells) => {
    const page = { site };
    about.columns.forEach((column, index) => (page[column] = cells[index]));
    page.given = page.label;
    return page;
  });
  site.lists = site.lists.map(([hub, wrapper, numbers]) => ({ site, hub, wrapper, pages: numbers.map((n) => site.pages[n]) }));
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

const titleOf = (label) => TITLES.get(label) ?? label;
const colourOf = (label) => {
  const order = new Set([...TITLES.keys(), ...categories]);
  order.delete(OTHER);
  return COLOURS[[...order].indexOf(label) % COLOURS.length] ?? "#98a4b0";
};
const isWanted = (label) => label !== OTHER && (!about.wanted.length || about.wanted.includes(label));
const isFind = (page) => isWanted(page.label);

function correct(page, label) {
  if (label !== OTHER && !categories.includes(label)) categories.push(label);
  page.label = label;
  if (label === page.given) corrections.delete(page.url);
  else corrections.set(page.url, label);
  unsaved = corrections.size > 0;
  try {
    localStorage.setItem(storageKey, JSON.stringify([...corrections]));
  } catch {}
}

// Training needs the right labels as well as the mended ones, but not those of sites that nobody looked at.
function saveLabels() {
  const reviewed = sites.filter((site) => site.pages.some((page) => corrections.has(page.url)));
  const cell = (text) => `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
  const rows = (reviewed.length ? reviewed : sites).flatMap((site) => site.pages);
  const lines = rows.map((page) => `${cell(page.url)},${cell(page.label)}\r\n`);
  const file = new Blob(["\ufeffurl,label\r\n", lines.join("")], { type: "text/csv" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "labels.csv" }).click();
  unsaved = false;
}
