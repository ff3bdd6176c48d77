// Panels that ask a warehouse or take long, and so fill in after the page, or when they are opened.

import { advice } from "./advice.js";
import { whenShown } from "./live.js";
import { all, api, element } from "./page.js";
import { preview } from "./preview.js";

const RENDERERS = {
  advice,
  preview,
  sql: ({ statements }) => statements.map((statement) => element("pre", "", statement)),
  causes: ({ contributors, summary }) => [...contributors.map(cause), note(summary)],
  rows: ({ sql, columns, rows }) => [
    rows.length ? sheet(columns, rows) : note("The warehouse has no such rows now."),
    element("pre", "", sql),
  ],
};
const filled = new WeakSet();

export function enablePanels() {
  whenShown(fillPanels);
  document.addEventListener("toggle", fillPanels, { capture: true });
}

/** Fill those that have come into view. One that was closed is asked again. */
export function fillPanels() {
  for (const panel of all("[data-load]")) {
    if (panel.closest("details:not([open])")) filled.delete(panel);
    else if (!filled.has(panel)) fill(panel);
  }
}

async function fill(panel) {
  filled.add(panel);
  panel.replaceChildren(note(panel.dataset.waiting));
  try {
    panel.replaceChildren(...RENDERERS[panel.dataset.load](await api(panel.dataset.url), panel));
  } catch (error) {
    panel.replaceChildren(note(error.message));
    if (!error.status || error.status === 503) filled.delete(panel); // The next refresh asks again.
  }
}

function note(text) {
  return element("p", "muted", text);
}

function cause({ share, sentence }) {
  const bar = element("i", "");
  bar.style.width = `${100 * share}%`;
  return element("div", "cause", element("span", "share", bar), sentence);
}

function sheet(columns, rows) {
  const head = element("tr", "", ...columns.map((name) => element("th", "", name)));
  const cell = (value) => element("td", value === null ? "null" : "", value ?? "null");
  const body = rows.map((row) => element("tr", "", ...row.map(cell)));
  const table = element("table", "", element("thead", "", head), element("tbody", "", ...body));
  return Object.assign(element("div", "sheet", table), { tabIndex: 0 });
}
