// The form of parameters. It is built once for each set of paths, and after that only updated, so that typing is never disturbed.

import { $, fill, h, newID, options, settled } from "./dom.js";
import { pathOf, valueOf } from "./state.js";

const words = name => name.replaceAll("_", " ");
const isGuess = field => field.basis === "ruling" || field.basis === "assumption";
const badge = basis => isGuess({ basis }) && h("span.badge." + basis, {}, basis);
const pathsIn = group => [...(group.fields ?? []), ...(group.grids ?? []).flatMap(grid => grid.cells.flat()), ...(group.groups ?? []).flatMap(pathsIn)];

export class Form {
  #form;
  #state;
  #faults = [];
  #shape = "";
  #updates = []; // of all that is on show
  #opened = new Set();

  // edit is given a path and its new value, or null to put it back.
  constructor(edit) {
    this.edit = edit;
  }

  show(form, state, faults) {
    // A form without the edits would lose the fields of an entry that one of them adds.
    if (form && !(form.stale && this.#form?.scenario === form.scenario)) this.#form = form;
    [this.#state, this.#faults] = [state, faults];
    if (!this.#form) return;
    const shape = JSON.stringify([this.#form.scenario, Object.keys(this.#form.fields), state.search, state.guesses]);
    if (shape !== this.#shape) this.#build(shape);
    for (const update of this.#updates) update();
    this.#listChanges();
  }

  refresh() {
    this.show(null, this.#state, this.#faults);
  }

  clear() {
    [this.#form, this.#shape, this.#updates] = [null, "", []];
    this.#opened.clear();
    fill($("form"));
    $("changes").hidden = true;
  }

  #build(shape) {
    [this.#shape, this.#updates] = [shape, []];
    const { fields, levers, groups } = this.#form, terms = words(this.#state.search.toLowerCase()).split(/\s+/).filter(Boolean);
    if (!terms.length && !this.#state.guesses) {
      fill($("form"), levers?.length && [h("h3", {}, "Start here"), levers.map(path => this.#row(path, path))],
        h("h3", {}, "All the rules"), groups.map(group => this.#group(group)), this.#adder());
      return;
    }
    const most = 150, inPath = path => terms.every(term => words(path).includes(term));
    const found = groups.flatMap(pathsIn).filter(path => (!this.#state.guesses || isGuess(fields[path])) &&
      terms.every(term => words(`${path} ${fields[path].meaning} ${fields[path].basis}`.toLowerCase()).includes(term)));
    found.sort((x, y) => inPath(y) - inPath(x));
    fill($("form"), h("h3", { role: "status" }, found.length > most ? `The first ${most} of ${found.length}` : `${found.length} found`),
      found.slice(0, most).map(path => this.#row(path, path)));
  }

  // A group's fields are made when it is first opened.
  #group(group) {
    const paths = pathsIn(group), count = h("span.count"), summary = h("summary", {}, words(group.name), count), details = h("details", {}, summary);
    const open = () => {
      if (details.children.length > 1) return;
      const first = this.#updates.length, short = path => (path.startsWith(group.path + ".") ? path.slice(group.path.length + 1) : path);
      details.append(...(group.fields ?? []).map(path => this.#row(path, short(path))), ...(group.grids ?? []).map(grid => this.#grid(grid, group)),
        ...(group.groups ?? []).map(inner => this.#group(inner)));
      for (const update of this.#updates.slice(first)) update();
    };
    details.addEventListener("toggle", () => {
      this.#opened[details.open ? "add" : "delete"](group.path);
      if (details.open) open();
    });
    if (this.#opened.has(group.path)) {
      details.open = true;
      open();
    }
    this.#updates.push(() => {
      const changed = this.#state.set.filter(pair => paths.includes(pathOf(pair))).length;
      count.textContent = changed ? `${changed} changed` : paths.length;
      summary.classList.toggle("changed", changed > 0);
    });
    return details;
  }

  #typed(path) {
    return this.#state.set.findLast(pair => pathOf(pair) === path);
  }

  #problemWith(paths) {
    return this.#faults.filter(fault => paths.includes(fault.path)).map(fault => fault.text).join(" ");
  }

  // control returns the box for a parameter, and keeps it up to date.
  #control(path, attributes, tall) {
    const { kind, levels, hints } = this.#form.fields[path];
    const box = kind === "choice" ? h("select", attributes) : tall ? h("textarea", { ...attributes, spellcheck: "false" })
      : h("input." + kind, { ...attributes, type: kind === "switch" ? "checkbox" : "text", autocomplete: "off", spellcheck: "false" });
    let typing = false;
    const commit = () => {
      const value = kind === "switch" ? String(box.checked) : box.value.trim();
      typing = false;
      if (value !== "" || document.activeElement !== box) this.edit(path, value === "" || value === this.#form.fields[path].before ? null : value);
    };
    const listener = settled(commit);
    box.dataset.path = path;
    box.addEventListener("change", listener);
    box.addEventListener("input", event => {
      typing = true;
      if (!tall) listener(event);
    });
    if (kind === "number") {
      box.addEventListener("keydown", event => {
        const step = { ArrowUp: 1, ArrowDown: -1 }[event.key], next = Number(box.value) + step, bounded = this.#form.fields[path].range.includes("..");
        if (!Number.isInteger(next) || (bounded && (next < Number(levels[0]) || next > Number(levels[1])))) return;
        event.preventDefault();
        box.value = next;
        commit();
      });
    }
    this.#updates.push(() => {
      const field = this.#form.fields[path], typed = this.#typed(path), value = typed ? valueOf(typed) : field.value;
      box.setAttribute("aria-invalid", this.#problemWith([path]) !== "");
      if (typing) return;
      if (kind === "switch") box.checked = /^(true|yes|on|y|1)$/i.test(value);
      else if (kind !== "choice") {
        if (box.value.trim() !== value && (box.value !== "" || document.activeElement !== box)) box.value = value;
      } else if (box.value !== value || [...box.options].map(o => o.value).join() !== field.levels.join()) options(box, field.levels, value);
    });
    if (!hints || tall) return [box];
    const list = h("datalist", { id: newID() }, hints.map(value => h("option", { value })));
    box.setAttribute("list", list.id);
    return [box, list];
  }

  #reset(path, after) {
    const button = h("button.quiet.reset", { onclick: () => (this.edit(path(), null), after()?.focus()) });
    const update = () => {
      const before = this.#form.fields[path()]?.before;
      button.hidden = !this.#typed(path());
      button.textContent = before === undefined ? "Reset" : `Reset to ${before}`;
      button.setAttribute("aria-label", `Reset ${path()}`);
    };
    this.#updates.push(update);
    return [button, update];
  }

  #row(path, name) {
    const field = this.#form.fields[path], id = newID(), tall = field.range.includes("list of orders");
    const problem = h("p.problem", { id: id + "p" }), controls = this.#control(path, { id, "aria-describedby": `${id}m ${id}p` }, tall);
    const range = field.kind === "number" && field.range.includes("..") ? ` (${field.range.replace("..", " to ")})` : "";
    const row = h("div.field" + (tall ? ".long" : ""), {},
      h("div", {}, h("label", { for: id, title: path }, name), badge(field.basis), h("span.meaning", { id: id + "m" }, field.meaning + range)),
      h("div", {}, controls, this.#reset(() => path, () => controls[0])[0]), problem);
    this.#updates.push(() => {
      row.classList.toggle("changed", Boolean(this.#typed(path)));
      problem.textContent = this.#problemWith([path]);
    });
    return row;
  }

  // Under a grid stand the meaning of the cell in hand, and what is wrong with any.
  #grid(grid, group) {
    const { fields } = this.#form, paths = grid.cells.flat(), about = h("span"), problem = h("p.problem", { id: newID() });
    const shared = some => some.every(path => fields[path].basis === fields[some[0]].basis) && fields[some[0]].basis, whole = shared(paths);
    const columns = grid.columns.map((_, j) => !whole && shared(grid.cells.map(row => row[j]))), byColumn = columns.every(Boolean);
    let current, box;
    const [reset, updateReset] = this.#reset(() => current, () => box);
    const describe = path => {
      current = path;
      fill(about, h("b", {}, path), badge(fields[path].basis), " " + fields[path].meaning + " ");
    };
    const cell = path => {
      const td = h("td", {}, this.#control(path, {
        "aria-label": path + (isGuess(fields[path]) ? `, our ${fields[path].basis}` : ""), title: fields[path].meaning, "aria-describedby": problem.id,
        onfocus: event => (describe(path), (box = event.target), updateReset()),
      }));
      this.#updates.push(() => td.classList.toggle("changed", Boolean(this.#typed(path))));
      return td;
    };
    describe(paths[0]);
    this.#updates.push(() => (problem.textContent = this.#problemWith(paths)));
    return h("div.grid", {}, h("div.scroll", {}, h("table", { "aria-label": `${group.name} ${grid.name ?? ""}` },
      (grid.name || badge(whole)) && h("caption", {}, words(grid.name ?? group.name), badge(whole)),
      h("thead", {}, h("tr", {}, h("td"), grid.columns.map((name, j) => h("th", { scope: "col" }, words(name), badge(columns[j]))))),
      h("tbody", {}, grid.rows.map((name, i) =>
        h("tr", {}, h("th", { scope: "row" }, words(name), !whole && !byColumn && badge(shared(grid.cells[i]))), grid.cells[i].map(cell)))))),
    h("p.about", {}, about, reset), problem);
  }

  #adder() {
    const box = h("input", { id: newID(), placeholder: "troops.thegns.like=warriors", autocomplete: "off", spellcheck: "false" });
    const onsubmit = event => {
      event.preventDefault();
      if (box.value.trim()) this.edit(pathOf(box.value), valueOf(box.value).trim());
      box.value = "";
    };
    return [h("h3", {}, "Add or remove"),
      h("label.muted", { for: box.id }, "Type any PATH=VALUE. A new entry says what it is like, and null removes one."),
      h("form.adder", { onsubmit }, box, h("button", {}, "Set"))];
  }

  #listChanges() {
    const { set } = this.#state, shape = JSON.stringify([set, this.#faults]);
    $("changes").hidden = !set.length;
    if ($("changes").dataset.shape === shape) return;
    $("changes").dataset.shape = shape;
    const undo = path => () => (this.edit(path, null), $("search").focus());
    fill($("changes"), h("div.row", {}, h("h3", {}, "Your changes"), h("button.quiet", { id: "reset-all", onclick: undo(null) }, "Reset all")),
      h("ul", {}, set.map(pair => h("li" + (this.#problemWith([pathOf(pair)]) ? ".wrong" : ""), {},
        h("code", { title: pair }, pair), h("button.quiet", { "aria-label": `Reset ${pathOf(pair)}`, onclick: undo(pathOf(pair)) }, "✕")))));
  }
}
