// The tabs, and the boxes that each view has.

import { $, fill, h, options, settled } from "./dom.js";
import { pathOf, valueOf } from "./state.js";

const titles = { study: "The study", results: "Results", sweep: "Sweep", odds: "Exact odds", cards: "Card table", solve: "Crib sheet", replay: "Replay" };
const always = ["results", "sweep", "replay"];

export function showTabs(form, state, go) {
  const views = Object.keys(titles).filter(view => always.includes(view) || form?.views?.includes(view) || view === state.view);
  if ($("tabs").dataset.views !== views.join()) {
    $("tabs").dataset.views = views.join();
    const onkeydown = event => {
      const at = views.indexOf(event.target.dataset.view), to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to !== undefined) $("tab-" + views.at(to % views.length)).focus();
    };
    fill($("tabs"), views.map(view => h("button", { role: "tab", id: "tab-" + view, "data-view": view, "aria-controls": "view", onclick: () => go(view), onkeydown }, titles[view])));
  }
  for (const tab of $("tabs").children) {
    tab.setAttribute("aria-selected", tab.dataset.view === state.view);
    tab.tabIndex = tab.dataset.view === state.view ? 0 : -1;
  }
  $("view").setAttribute("aria-labelledby", "tab-" + state.view);
}

// showControls makes the boxes of a view anew. change is given what has changed of the state.
export function showControls(form, state, change) {
  const box = (key, title, placeholder) => {
    const input = h("input.short", { id: "box-" + key, "data-box": key, value: state[key], placeholder, autocomplete: "off" });
    input.oninput = input.onchange = settled(() => change({ [key]: input.value.trim(), step: "" }));
    return h("label", {}, title, input);
  };
  const sampling = [box("n", "Trials", "default"), box("seed", "Seed", "1")];
  const goal = () => options(h("select", { onchange: event => change({ goal: event.target.value }) }), form.goals, state.goal || form.goal);
  const another = () => {
    $("box-trial").value = (Number($("box-trial").value) || 0) + 1;
    change({ trial: $("box-trial").value, step: "" });
  };
  fill($("controls"), {
    results: () => sampling, study: () => sampling, sweep: () => [axes(form, state, change), sampling],
    solve: () => form.goals && h("label", {}, "Goal", goal()),
    replay: () => [box("trial", "Trial", "0"), sampling[1], h("button", { onclick: another }, "Another game")],
  }[state.view]?.());
}

function axes(form, state, change) {
  const all = h("datalist", { id: "paths" }, [...new Set([...(form.levers ?? []), ...Object.keys(form.fields)])].map(value => h("option", { value })));
  const boxes = [0, 1].map(i => [
    h("input.long", { "data-box": `vary-${i + 1}`, list: "paths", value: pathOf(state.vary[i] ?? ""), placeholder: i ? "optional" : "a parameter", autocomplete: "off" }),
    h("input.long", { "data-box": `vary-${i + 1}`, value: valueOf(state.vary[i] ?? ""), placeholder: "all, or 1..6", autocomplete: "off" }),
  ]);
  const commit = () => change({
    vary: boxes.filter(([path]) => path.value.trim()).map(([path, list]) => [path.value.trim(), list.value.trim()].filter(Boolean).join("=")),
  });
  return [all, boxes.map(([path, list], i) => {
    path.onchange = () => ((list.value = ""), commit());
    list.oninput = list.onchange = settled(commit);
    return [h("label", {}, i ? "And" : "Sweep", path), h("label", {}, i ? "its values" : "over the values", list)];
  })];
}
