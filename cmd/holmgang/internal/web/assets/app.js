// The workbench: every change of the state goes to the address, and asks the server again.

import { ask, list } from "./api.js";
import { showControls, showTabs } from "./controls.js";
import { $, copy, fill, h, toast } from "./dom.js";
import { Form } from "./form.js";
import { showReplay } from "./replay.js";
import { forgetFigures, showFigure, showReport } from "./report.js";
import { clearScores, showScores } from "./scores.js";
import { fresh, fromAddress, mostBytes, newFile, pathOf, toAddress } from "./state.js";

let state = fresh("troll/duel"), form, listing, running = new AbortController(), hasControls = false;
let played = ""; // the trials of the scores on show, which a download repeats
const visited = new Map(); // the last state of each scenario, so that a look at another loses no edit

const rules = new Form((path, value) => {
  const others = path === null ? [] : state.set.filter(pair => pathOf(pair) !== path && (value !== null || !isInside(pair, path)));
  if (value === null || !state.set.includes(`${path}=${value}`)) change({ set: value === null ? others : [...others, `${path}=${value}`] }, path === null);
});

// An added entry takes its own settings with it when it goes.
const isInside = (pair, path) => path.endsWith(".like") && pathOf(pair).startsWith(path.slice(0, -"like".length));

function remember(asNewPage) {
  if (location.hash !== toAddress(state)) history[asNewPage ? "pushState" : "replaceState"](null, "", toAddress(state));
}

function change(changes, asNewPage) {
  if (Object.keys(changes).every(key => String(state[key]) === String(changes[key]))) return;
  Object.assign(state, changes);
  remember(asNewPage);
  rules.show(null, state, []);
  run();
}

// open shows another study, or another view of this one.
function open(next, asNewPage) {
  if (next.scenario !== state.scenario || String(next.files.map(file => file.data)) !== String(state.files.map(file => file.data))) {
    form = null;
    rules.clear();
    for (const id of ["summary", "credit"]) fill($(id));
    $("title").textContent = next.scenario;
  }
  [state, hasControls] = [next, false];
  visited.set(state.scenario, state);
  if (state.view === "sweep" && !state.vary.length && form) state.vary = firstSweep();
  [$("search").value, $("guesses").checked] = [state.search, Boolean(state.guesses)];
  clearScores();
  for (const id of ["report", "controls", "notes"]) fill($(id));
  remember(asNewPage);
  showPicker();
  showTabs(form, state, go);
  run();
}

const go = view => view === state.view || open({ ...state, view }, true);

// firstSweep suggests the first lever that has few values, or else any.
function firstSweep() {
  const size = ({ kind, levels }) => (kind === "number" ? levels[1] - levels[0] : kind === "choice" ? levels.length : Infinity);
  const levers = form.levers ?? [];
  return [levers.find(path => size(form.fields[path]) <= 12) ?? levers[0]].filter(Boolean);
}

function showPicker() {
  const group = (label, items) => items.length && h("optgroup", { label }, items.map(([value, text]) => h("option", { value }, text ? `${value}: ${text}` : value)));
  fill($("scenario"), group("Your files", state.files.map(file => [file.name])),
    group("Scenarios", listing.scenarios.map(s => [s.name, s.summary])), group("Shipped studies", listing.studies.map(s => [s.name, s.title])),
    group("Example scripts", listing.games.map(g => [g.name, g.summary])));
  $("scenario").value = state.scenario;
}

function showForm(next) {
  form = next;
  if (!state.view) { // the study says what it is meant for
    open({ ...state, view: form.meant.view, set: [...(form.meant.set ?? []), ...state.set], vary: form.meant.vary ?? state.vary }, false);
    return;
  }
  document.title = `${form.title || form.scenario} · holmgang`;
  $("title").textContent = form.title || form.scenario;
  $("summary").textContent = (form.title ? `${form.scenario}: ${form.summary}` : form.summary[0].toUpperCase() + form.summary.slice(1)) + ".";
  $("credit").textContent = form.credit;
  fill($("notes"), [form.caveat, ...(form.warnings ?? [])].filter(Boolean).map(text => h("p.note", {}, text)));
  rules.show(form, state, []);
  showTabs(form, state, go);
  if (!hasControls) showControls(form, state, change);
  hasControls = true;
}

function showFaults(faults) {
  fill($("faults"), faults.map(fault => h("p.fault", {}, fault.text)));
  for (const box of $("controls").querySelectorAll("input")) box.setAttribute("aria-invalid", faults.some(fault => fault.box === box.dataset.box));
  rules.show(null, state, faults);
}

// showStatus takes the share of the work that is done, or null if none is under way.
function showStatus(text, share) {
  $("status").textContent = text;
  $("progress").value = share ?? 0;
  $("progress").hidden = $("stop").hidden = share === null;
  $("view").setAttribute("aria-busy", share !== null);
}

function showAnswer({ sections }) {
  if (state.view !== "results") clearScores();
  forgetFigures();
  sections = sections.filter(section => section.alert !== form.caveat || section.text);
  if (state.view === "replay") showReplay(sections, state.step, step => ((state.step = String(step)), remember(false)));
  else if (state.view === "results") showReport(sections.filter(section => section.footing || section.figures?.length || section.heading === "The recorded game"));
  else showReport(sections);
}

function showCommands(commands) {
  fill($("commands"), commands.map(command => h("div.command", {}, h("code", { tabindex: 0 }, command),
    h("button", { "aria-label": `Copy the command ${command.split(" ")[1]}`, onclick: () => copy(command, "The command") }, "Copy"))));
}

// run cancels the run in hand, and starts one for the state.
function run() {
  running.abort();
  running = new AbortController();
  let caption = "";
  showFaults([]);
  showStatus("Working…", 0);
  showCommands([]);
  played = "";
  for (const id of ["scores", "report"]) $(id).classList.add("stale");
  ask(state, {}, running.signal, frame => {
    const { progress, scores, report, faults } = frame;
    if (scores || report) $(scores ? "scores" : "report").classList.remove("stale");
    if (frame.commands) showCommands(frame.commands);
    if (frame.form) showForm(frame.form);
    if (progress) showStatus(progress.task[0].toUpperCase() + progress.task.slice(1) + "…", progress.share);
    if (scores) {
      showScores(scores, state.view !== "results" && "While the study runs, here is a glance at its rules as they stand.");
      if (state.view === "results") played = String(scores.trials);
      showStatus(`${scores.trials.toLocaleString("en")} of ${scores.of.toLocaleString("en")} games`, scores.trials / scores.of);
    }
    if (report) {
      caption = report.caption;
      showAnswer(report);
    }
    if (frame.figure) showFigure(frame.figure);
    if (faults) showFaults(faults);
    if (faults || frame.done) showStatus(faults ? "" : caption, null);
    if (frame.done) $("spoken").textContent = [...$("answer").querySelectorAll(".lead")].map(lead => lead.textContent).join(" ");
  });
}

// download makes a file of the view. While it does, its button cancels it.
async function download({ target: button }) {
  const making = new AbortController(), label = button.textContent, stopped = $("stop").hidden && played;
  button.onclick = () => making.abort();
  button.textContent = "Cancel";
  await ask(state, { download: button.dataset.download, ...(stopped && { n: played }) }, making.signal, ({ file, faults, progress, scores }) => {
    if (progress || scores) button.textContent = `Cancel (${Math.floor(100 * (progress?.share ?? scores.trials / scores.of))}%)`;
    if (faults) toast(faults[0].text);
    if (!file?.text) return;
    const link = h("a", { href: URL.createObjectURL(new Blob([file.text])), download: file.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    toast(`${file.name} is downloaded.`);
  });
  [button.textContent, button.onclick] = [label, download];
}

const withFiles = added => [...state.files.filter(old => !added.some(file => file.name === old.name)), ...added];

// openFiles opens a study among some files, or else a game. A file that the study in hand is waiting for, or a new copy of one, keeps the view.
async function openFiles(chosen) {
  const large = chosen.find(file => file.size > mostBytes);
  if (large) return showFaults([{ text: `${large.name} is larger than the limit of 1 MB.` }]);
  const added = await Promise.all(chosen.map(async file => newFile(file.name, new Uint8Array(await file.arrayBuffer()))));
  const files = withFiles(added);
  const isStudy = name => !/\.star$/i.test(name), hasStudy = state.files.some(file => file.name === state.scenario && isStudy(file.name));
  const main = added.find(file => isStudy(file.name)) ?? (hasStudy && !form ? null : added.find(file => /^def\s+step\b/m.test(file.text)));
  const known = main && state.files.some(file => file.name === main.name);
  if (!main && !hasStudy) toast("To use a strategy, type its file's name as a side's strategy.");
  if (main && (!known || (isStudy(main.name) && main.name !== state.scenario))) return open(fresh(main.name, files), true);
  // An edited study asks its question anew, under the changes that were made here.
  const edited = main && isStudy(main.name) && !state.files.some(file => file.name === main.name && file.data === main.data);
  open({ ...state, files, ...(edited && { view: "", vary: [], set: state.set.filter(pair => !form?.meant.set?.includes(pair)) }) }, true);
}

function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  $("theme").setAttribute("aria-pressed", dark);
}

function filter() {
  Object.assign(state, { search: $("search").value, guesses: $("guesses").checked ? "1" : "" });
  remember(false);
  rules.refresh();
}

async function follow() {
  try {
    listing ??= await list();
    const next = await fromAddress(location.hash);
    open({ ...next, files: withFiles(next.files) }, false);
  } catch (error) {
    if (listing) showPicker();
    showFaults([{ text: error.message }]);
    showStatus("", null);
  }
}

const system = matchMedia("(prefers-color-scheme: dark)");
const followSystem = () => setTheme(localStorage.theme ? localStorage.theme === "dark" : system.matches);
system.onchange = followSystem;
$("theme").onclick = () => {
  localStorage.theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  followSystem();
};
$("scenario").onchange = () => open({ ...(visited.get($("scenario").value) ?? fresh($("scenario").value)), files: state.files }, true);
$("open").onclick = () => $("files").click();
$("files").onchange = () => openFiles([...$("files").files]).finally(() => ($("files").value = ""));
$("link").onclick = () => copy(location.href, "The link");
$("save").onclick = () => $("keep").querySelector("button").focus();
$("skip").onclick = () => $("main").focus();
$("stop").onclick = () => {
  running.abort();
  showStatus("Stopped: " + $("status").textContent, null);
  if ($("report").classList.contains("stale")) fill($("report"));
};
$("widen").onclick = () => $("widen").setAttribute("aria-pressed", document.querySelector(".bench").classList.toggle("wide"));
$("search").oninput = $("guesses").onchange = filter;
for (const button of document.querySelectorAll("[data-download]")) button.onclick = download;
window.ondragover = event => event.preventDefault();
window.ondrop = event => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  openFiles([...event.dataTransfer.files]);
};
window.onpopstate = follow;
followSystem();
follow();
