// Keeping a page current. All of it is made to match one answer of the server, in one step.
//
// What the person is doing survives: focus, scroll, open sections and typed text. An element that a
// script fills is `data-owned`, and its id says what it shows, so another subject gets a new one.

import { all, byId, withQuery } from "./page.js";

const REFRESH_MS = 30_000;
const TYPING_MS = 150;

const listeners = [];
let refreshes = 0;

/** Call this now, and whenever the page has changed. */
export function whenShown(listener) {
  listeners.push(listener);
  listener();
}

export async function refresh() {
  const ticket = ++refreshes;
  const response = await fetch(location.href).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (ticket !== refreshes) return;
  const fresh = new DOMParser().parseFromString(text ?? "", "text/html");
  if (response?.status === 401) {
    return document.querySelector("dialog[open]") ? markStale("You are signed out") : location.reload();
  }
  // A page whose subject is gone says so, and comes back when that does.
  if (fresh.getElementById("main") && response.status < 500) return show(fresh);
  markStale(response?.status === 503 ? "The server cannot read its store" : "The server is not answering");
}

/** Show this page with another query, without leaving it. */
export function go(url) {
  history.replaceState(null, "", url);
  return refresh();
}

export function keepCurrent() {
  const refreshIfSeen = () => document.hidden || refresh();
  setInterval(refreshIfSeen, REFRESH_MS);
  document.addEventListener("visibilitychange", refreshIfSeen);

  let timer;
  const ask = (form) => {
    clearTimeout(timer);
    const unset = all("[name]", form).map(({ name }) => [name, ""]);
    go(withQuery(location.href, Object.fromEntries([["page", ""], ...unset, ...new FormData(form)])));
  };
  document.addEventListener("submit", (event) => {
    if (!event.target.matches("[data-query]")) return;
    event.preventDefault();
    ask(event.target);
  });
  document.addEventListener("input", ({ target: { form } }) => {
    if (form?.dataset.query !== "live") return;
    clearTimeout(timer);
    timer = setTimeout(ask, TYPING_MS, form);
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-stay]"); // It may name a form, which it then clears.
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.dataset.stay) byId(link.dataset.stay).reset();
    go(link.href);
  });
}

function markStale(cause) {
  Object.assign(byId("stale"), { hidden: false, textContent: `${cause}, so this page may be out of date.` });
}

function show(fresh) {
  const focused = document.activeElement;
  document.title = fresh.title;
  const callbacks = {
    beforeNodeMorphed: mayChange,
    beforeAttributeUpdated: (name, node) => !(name === "open" && node.tagName === "DETAILS"),
  };
  for (const part of ["main", ".account"]) {
    const [shown, served] = [document, fresh].map((page) => page.querySelector(part));
    if (shown && served) Idiomorph.morph(shown, served, { callbacks });
  }
  if (document.activeElement === document.body) byId(focused.id)?.focus({ preventScroll: true });
  for (const listener of listeners) listener();
}

function mayChange(node, fresh) {
  if (node.dataset?.owned === undefined) return !holdsAnEdit(node, fresh);
  Object.assign(node.dataset, fresh.dataset);
  return false;
}

/** Whether the person has put something in a field that the server does not know of yet. */
function holdsAnEdit(field, fresh) {
  if (!field.matches?.("input, textarea, select") || field.name !== fresh.name) return false;
  if (field.matches("[type=checkbox], [type=radio]")) {
    return field.checked !== field.defaultChecked && field.checked !== fresh.checked;
  }
  const served = field.options ? (field.querySelector("[selected]") ?? field.options[0])?.value : field.defaultValue;
  return field.value !== served && field.value !== fresh.value;
}
