// The win rates and distributions. Their elements are kept from one frame to the next, so that the bars move.

import { $, fill, h } from "./dom.js";

let shape = "", updates = [];

export function clearScores() {
  shape = "";
  fill($("scores"));
}

// A metric that says again what the outcomes do has no card.
const hasCard = metric => !["wins.a", "wins.b", "edge"].includes(metric.name);

export function showScores(scores, note) {
  const outcomes = scores.outcomes ?? [], metrics = (scores.metrics ?? []).filter(hasCard), compared = Boolean(scores.change);
  const next = JSON.stringify([compared, [...outcomes, ...metrics].map(score => score.name)]);
  if (next !== shape) {
    [shape, updates] = [next, []];
    const key = () => compared && h("div.key", { "aria-hidden": "true" }, h("span", {}, "with your changes"), h("span.before", {}, "unchanged"));
    fill($("scores"), note && h("p.note", {}, note), live(h("p.lead", { id: "verdict" }), s => s.verdict), live(h("p.lead", { id: "effect" }), s => s.change ?? ""),
      outcomes.length && h("section.card", {}, key(), h("h2", {}, "How the games end"), h("table.outcomes", {},
        h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "outcome"), h("td.bars"),
          (compared ? ["now", "unchanged", "difference"] : ["rate"]).map(name => h("th", { scope: "col" }, name)))),
        h("tbody", {}, outcomes.map((score, i) => outcome(score, s => s.outcomes[i])))),
      h("p.muted", {}, h("small", {}, "Under each figure is its 95% interval." + (compared ? " Both sets of rules play the same dice, and points are percentage points." : "")))),
      metrics.length && [h("h2", {}, "Distributions"), h("div.metrics", {}, metrics.map(score => metric(score, s => s.metrics.find(m => m.name === score.name))))]);
  }
  for (const update of updates) update(scores);
}

function live(element, text) {
  updates.push(scores => (element.textContent = text(scores)));
  return element;
}

const unsure = change => change && change.low <= 0 && change.high >= 0;

function outcome(score, of) {
  const bars = ["now", "before"].filter(key => score[key]).map(key => {
    const bar = h("div." + key);
    updates.push(scores => {
      bar.style.width = 100 * of(scores)[key].value + "%";
      bar.classList.toggle("nothing", of(scores)[key].value === 0);
    });
    return bar;
  });
  const cells = ["now", "before", "change"].filter(key => score[key]).map(key => {
    const cell = h("td." + key, {}, live(h("b"), s => (key === "change" && of(s).change.value === 0 ? "none" : of(s)[key].text)), live(h("small"), s => of(s)[key].interval));
    if (key === "change") updates.push(scores => cell.classList.toggle("unsure", unsure(of(scores).change)));
    return cell;
  });
  return h("tr", { "data-side": score.side ?? "", "data-outcome": score.name },
    h("th", { scope: "row" }, score.name, h("small", {}, score.meaning)), h("td.bars", { "aria-hidden": "true" }, bars), cells);
}

function metric(score, of) {
  const columns = h("div.columns", { role: "img" }), ends = h("div.ends", { "aria-hidden": "true" });
  updates.push(scores => draw(columns, ends, of(scores)));
  const moved = ({ before, change }) => `Was ${before.text}: ${unsure(change) ? "no detectable change" : change.text} (${change.interval})`;
  return h("section.card.metric", { "data-side": score.side ?? "" },
    h("h3", {}, score.name, live(h("b"), s => of(s).now.text)), h("small", {}, score.meaning),
    live(h("p.moved"), s => (score.change ? moved(of(s)) : `Mean, within ${of(s).now.interval}`)), columns, ends);
}

// draw shows one or two histograms in the same columns. The last column holds the long tail.
function draw(columns, ends, { name, now, before }) {
  const histograms = [now, before].filter(Boolean).map(level => level.histogram), most = 28;
  const total = histograms[0].reduce((sum, [, n]) => sum + n, 0), tail = histogram => {
    let seen = 0;
    return histogram.find(([, n]) => (seen += n) >= 0.995 * total)[0];
  };
  const low = Math.min(...histograms.map(bins => bins[0][0])), highest = Math.max(...histograms.map(bins => bins.at(-1)[0]));
  const high = highest - low < most / 2 ? highest : Math.max(...histograms.map(tail));
  const unit = histograms.some(bins => bins.some(([value]) => !Number.isInteger(value))) ? 0.5 : 1;
  const width = unit * Math.max(1, Math.ceil((high - low + unit) / unit / most)), count = Math.floor((high - low) / width) + 1;
  const shares = histograms.map(bins => {
    const column = Array(count).fill(0);
    for (const [value, n] of bins) column[Math.min(count - 1, Math.floor((value - low) / width))] += n / total;
    return column;
  });
  if (columns.children.length !== count) fill(columns, shares[0].map(() => h("div", {}, h("i"), before && h("i.before"))));
  const tallest = Math.max(...shares.flat()), percent = share => (100 * share).toFixed(1) + "%";
  [...columns.children].forEach((column, i) => {
    shares.forEach((share, j) => {
      column.children[j].style.height = (100 * share[i]) / tallest + "%";
      column.children[j].hidden = share[i] === 0;
    });
    const from = low + i * width, values = i === count - 1 && highest > from ? `${from} or more` : width > unit ? `${from} to ${from + width - unit}` : from;
    column.title = `${values}: ${percent(shares[0][i])} of games` + (before ? `, and ${percent(shares[1][i])} unchanged` : "");
  });
  columns.setAttribute("aria-label", `${name} runs from ${now.histogram[0][0]} to ${now.histogram.at(-1)[0]}`);
  fill(ends, h("span", {}, String(low)), count > 1 && h("span", {}, high + (highest > high ? "+" : "")));
}
