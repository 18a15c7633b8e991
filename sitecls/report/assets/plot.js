// How many pages of each category had been found after each fetch. Several sites are added up, fetch by fetch.

const WIDTH = 640, HEIGHT = 200, LEFT = 62, RIGHT = 20, TOP = 8, BOTTOM = 36;

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function ticks(top, most) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(top / most)));
  const step = [1, 2, 5, 10].find((factor) => factor * power * most >= top) * power;
  return Array.from({ length: Math.floor(top / step) + 1 }, (_, index) => index * step);
}

function plot(shownSites, labels) {
  const fetches = shownSites.reduce((most, site) => Math.max(most, site.fetched), 1);
  const steps = Math.min(fetches, 300);
  const curves = new Map(labels.map((label) => [label, new Array(steps + 1).fill(0)]));
  for (const page of shownSites.flatMap((site) => site.pages)) {
    if (curves.has(page.label)) curves.get(page.label)[Math.ceil((page.fetch * steps) / fetches)] += 1;
  }
  for (const curve of curves.values()) for (let step = 1; step <= steps; step++) curve[step] += curve[step - 1];

  const top = Math.max(1, ...Array.from(curves.values(), (curve) => curve[steps]));
  const x = (share) => LEFT + share * (WIDTH - LEFT - RIGHT);
  const y = (count) => HEIGHT - BOTTOM - (count / top) * (HEIGHT - TOP - BOTTOM);
  const text = (x, y, anchor, words) => shape("text", { x, y, "text-anchor": anchor }, words);
  return shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Finds against pages fetched" },
    ...ticks(top, 5).flatMap((count) => [
      shape("line", { x1: x(0), x2: x(1), y1: y(count), y2: y(count) }),
      text(LEFT - 8, y(count) + 4, "end", number(count)),
    ]),
    ...ticks(fetches, 8).map((count) => text(x(count / fetches), y(0) + 16, "middle", number(count))),
    text(x(0.5), HEIGHT - 3, "middle", shownSites.length > 1 ? "pages fetched from each site" : "pages fetched"),
    shape("text", { transform: `translate(10 ${y(top / 2)}) rotate(-90)`, "text-anchor": "middle" }, "found so far"),
    ...Array.from(curves, ([label, curve]) => {
      const points = curve.map((count, step) => `${x(step / steps).toFixed(1)} ${y(count).toFixed(1)}`);
      return shape("path", { d: `M${points.join("L")}`, stroke: colourOf(label) }, shape("title", {}, plural(label)));
    }),
  );
}
