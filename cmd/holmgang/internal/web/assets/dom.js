// Making elements. Text only ever goes in as text, so nothing that a user wrote can become markup.

export const $ = id => document.getElementById(id);

// h makes an element from "tag.class.class". An attribute that starts with "on" is a listener, and one that is false or missing is left out.
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  fill(element, children);
  return element;
}

// fill replaces an element's children by a list of them, which may be nested and have gaps.
export function fill(element, ...children) {
  const all = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child) all.append(child);
  element.replaceChildren(all);
}

let count = 0;
export const newID = () => "e" + count++;

export function options(select, values, chosen) {
  fill(select, (values.includes(chosen) ? values : [...values, chosen]).map(value => h("option", { value }, value)));
  select.value = chosen;
  return select;
}

// settled returns a listener that acts once the typing pauses, or at once on a change.
export function settled(act) {
  let timer;
  return event => {
    clearTimeout(timer);
    timer = setTimeout(act, event.type === "change" ? 0 : 350);
  };
}

let fading;
export function toast(text) {
  $("toast").textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => ($("toast").textContent = ""), 4000);
}

export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} is copied.`);
  } catch {
    window.prompt(`${what}, to copy:`, text); // there is no clipboard for a page from another machine
  }
}
