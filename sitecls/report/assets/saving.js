// The CSV files that a reader can save.

const TABLE_COLUMNS = ["url", "label", "name", "role", "course_number", "price", "currency", "date", "title"];

function saveCsv(name, header, rows) {
  // An apostrophe keeps a spreadsheet from running a site's text as a formula.
  const cell = (text) => `"${text.replace(/^([\t\r]|\s*[=+@＝＋－＠-])/, "'$&").replaceAll('"', '""')}"`;
  const lines = [header.join(), ...rows.map((row) => row.map(cell).join()), ""];
  const file = new Blob(["\ufeff", lines.join("\r\n")], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: name }).click();
}

function saveTable(somePages) {
  const rows = somePages.map((page) => [page.site.name, ...TABLE_COLUMNS.map((column) => page[column])]);
  saveCsv("table.csv", ["site", ...TABLE_COLUMNS], rows);
}

// Training needs the right labels as well as the mended ones, but not those of sites that nobody looked at.
function saveLabels() {
  const reviewed = sites.filter((site) => site.pages.some(isCorrected));
  const saved = (reviewed.length ? reviewed : sites).flatMap((site) => site.pages);
  saveCsv("labels.csv", ["url", "label"], saved.map((page) => [page.url, page.label]));
  unsaved = false;
}
