// Stepping through a replay, a heading at a time, beside the latest map.

import { $, fill, h } from "./dom.js";
import { chapters, figuresOf, footingOf, wordsOf } from "./report.js";

// A step ends with a map, or with a heading's text.
function stepsOf(sections) {
  const steps = [];
  let map;
  for (const chapter of chapters(sections)) {
    const start = () => steps.push({ heading: chapter[0].heading ?? "Before the game", sections: [], map });
    start();
    chapter.forEach((section, i) => {
      steps.at(-1).sections.push(section);
      if (!section.figures) return;
      steps.at(-1).map = map = section;
      if (i < chapter.length - 1) start();
    });
  }
  return steps;
}

// moved is told of each step that the reader goes to, from 1.
export function showReplay(sections, first, moved) {
  const steps = stepsOf(sections.filter(section => !section.footing && !section.alert));
  const heading = h("h2", { id: "step-heading", "aria-live": "polite" }), body = h("div.step");
  const slider = h("input", { type: "range", min: 1, max: steps.length, "aria-label": "Step", oninput: () => go(Number(slider.value)) });
  const back = h("button", { id: "back", onclick: () => go(at - 1) }, "← Back"), next = h("button", { id: "next", onclick: () => go(at + 1) }, "Next →");
  const card = h("section.card.replay", {}, h("div.row.stepper", { onkeydown }, heading, back, slider, next), body);
  let at;
  function go(to, silently) {
    const step = steps[(at = Math.max(1, Math.min(steps.length, to))) - 1];
    slider.value = at;
    slider.setAttribute("aria-valuetext", `${step.heading}, ${at} of ${steps.length}`);
    heading.textContent = step.heading;
    fill(body, step.map && figuresOf(step.map), h("div", {}, step.sections.map(wordsOf)));
    if (silently) return;
    moved(at);
    card.scrollIntoView({ block: "nearest" });
  }
  function onkeydown(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target.tagName === "BUTTON") go(at + by);
  }
  go(Math.trunc(Number(first)) || 1, true);
  fill($("report"), card, h("details.card", { ontoggle: tellAll }, h("summary", {}, "The whole game, in words")), footingOf(sections));

  function tellAll({ target }) {
    if (target.children.length > 1) return;
    target.append(h("div", {}, sections.filter(section => !section.footing).map(section => [section.heading && h("h2", {}, section.heading), wordsOf(section)])));
  }
}
