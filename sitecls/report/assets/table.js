// Elements and tables. Strings only ever become text nodes, so a site's text cannot become markup.

const PAGE_SIZE = 50;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function link(url, text, className = "") {
  const target = /^https?:\/\//.test(url) ? { href: url, target: "_blank", rel: "noopener noreferrer" } : {};
  return element("a", { ...target, className, title: text }, text);
}

// A column is {title, key: item => sort key, cell: item => node or text}. `place` is the reader's {sort, direction, page}.
// Empty cells stay last in both directions.
function inOrder(items, columns, { sort, direction }) {
  const key = columns.find((column) => column.title === sort)?.key;
  if (!key) return items;
  const compare = (a, b) => (a === b ? 0 : typeof a === "number" && typeof b === "number" ? a - b : collator.compare(a, b));
  const keyed = items.map((item) => [key(item), item]);
  return keyed.sort(([a], [b]) => (a === "") - (b === "") || direction * compare(a, b)).map(([, item]) => item);
}

// Only one page of rows is in the document, so a table of any length stays quick.
function table(items, columns, place) {
  const box = element("div", {});
  const rows = inOrder(items, columns, place);

  const heading = (column) => {
    const onclick = () => {
      Object.assign(place, { sort: column.title, direction: place.sort === column.title ? -place.direction : 1, page: 0 });
      const resorted = table(items, columns, place);
      box.replaceWith(resorted);
      resorted.querySelector("[aria-sort] button").focus();
    };
    const ariaSort = place.sort !== column.title ? null : place.direction > 0 ? "ascending" : "descending";
    return element("th", { ariaSort }, element("button", { onclick, title: "Sort" }, column.title));
  };
  const row = (item) => element("tr", {}, ...columns.map((c) => element("td", {}, (c.cell ?? c.key)(item))));
  const turner = (text, step, disabled) => {
    const onclick = () => {
      place.page += step;
      draw();
      box.scrollIntoView();
    };
    return element("button", { disabled, onclick }, text);
  };
  const draw = () => {
    const first = place.page * PAGE_SIZE;
    const shown = rows.slice(first, first + PAGE_SIZE);
    const last = first + shown.length;
    const head = element("thead", {}, element("tr", {}, ...columns.map(heading)));
    const extent = element("span", { className: "soft" }, `${number(first + 1)}–${number(last)} of ${number(rows.length)}`);
    const pager = [turner("← Previous", -1, first === 0), extent, turner("Next →", 1, last === rows.length)];
    box.replaceChildren(
      element("div", { className: "scroll" }, element("table", {}, head, element("tbody", {}, ...shown.map(row)))),
      element("div", { className: "pager" }, ...(rows.length > PAGE_SIZE ? pager : [extent])),
    );
  };
  draw();
  return box;
}
