// A report's sections. Its charts follow one by one, and are shown as images, in which no script can run.

import { $, fill, h } from "./dom.js";

const drawn = new Map(); // by name

export function showFigure({ name, svg }) {
  drawn.set(name, "data:image/svg+xml," + encodeURIComponent(svg));
  for (const image of $("report").querySelectorAll("img")) if (image.dataset.name === name) image.src = drawn.get(name);
}

export const forgetFigures = () => drawn.clear();

export function figuresOf({ figures, wide }) {
  return figures?.length && h("div.figures" + (wide ? ".wide" : ""), {},
    figures.map(({ name, label }) => h("img", { alt: label, "data-name": name, src: drawn.get(name) })));
}

// wordsOf returns all of a section but its heading and its charts.
export function wordsOf({ alert, text, lead, items, head, numeric, rows }) {
  const cells = (tag, row) => h("tr", {}, row.map((cell, i) => h(tag + (numeric[i] ? ".n" : ""), { scope: tag === "th" && "col" }, cell)));
  return [
    alert && h("p.note", {}, alert), text && h(lead ? "p.lead" : "p", {}, text),
    items && h("ul", { tabindex: items.length > 12 && 0 }, items.map(item => h("li", {}, item))),
    head && h("div.table", { tabindex: 0 }, h("table", {}, h("thead", {}, cells("th", head)), h("tbody", {}, (rows ?? []).map(row => cells("td", row))))),
  ];
}

// chapters groups sections under their headings.
export function chapters(sections) {
  const all = [];
  for (const section of sections) {
    if (section.heading || !all.length) all.push([]);
    all.at(-1).push(section);
  }
  return all;
}

const whole = section => [section.heading && h("h2", {}, section.heading), wordsOf(section), figuresOf(section)];

export function footingOf(sections) {
  return h("details.card", {}, h("summary", {}, "What this rests on"), sections.filter(section => section.footing && !section.code).map(whole));
}

export function showReport(sections) {
  const body = sections.filter(section => !section.footing && !section.lead);
  // Charts come before a long table that nothing introduces.
  const inOrder = chapter => (chapter[0].heading ? chapter : chapter.toSorted((x, y) => Boolean(y.figures?.length) - Boolean(x.figures?.length)));
  fill($("report"), sections.filter(section => section.lead).map(wordsOf),
    chapters(body).map(chapter => h("section.card", {}, inOrder(chapter).map(whole))), footingOf(sections));
}
