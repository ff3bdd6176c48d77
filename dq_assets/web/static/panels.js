// Panels that ask a warehouse or take long, and so fill in after the page, or when they are opened.

import { advice } from "./advice.js";
import { whenShown } from "./live.js";
import { all, api, element } from "./page.js";
import { bounds, preview } from "./preview.js";

const RENDERERS = {
  advice,
  bounds,
  preview,
  sql: ({ statements }) => statements.map((statement) => element("pre", "", statement)),
  causes: ({ contributors, summary }) => [...contributors.map(cause), note(summary)],
  rows: ({ sql, columns, rows, summary }) => [
    note(summary),
    ...(rows.length ? [sheet(columns, rows)] : []),
    element("pre", "", sql),
  ],
};
/** By panel, what it was last asked for. */
const asked = new WeakMap();

export function enablePanels() {
  whenShown(fillPanels);
  document.addEventListener("toggle", fillPanels, { capture: true });
}

/** Fill those that have come into view, or are out of date. One that was closed is asked again. */
export function fillPanels() {
  for (const panel of all("[data-load]")) {
    if (panel.closest("details:not([open])")) asked.delete(panel);
    else if (asked.get(panel)?.version !== panel.dataset.version) fill(panel);
  }
}

async function fill(panel) {
  const { load, url, version, waiting } = panel.dataset;
  const request = { version };
  // An earlier answer stays, dimmed, so that the page does not jump.
  if (!asked.has(panel)) panel.replaceChildren(note(waiting));
  asked.set(panel, request);
  panel.ariaBusy = true;
  const reply = await api(url).catch((error) => error);
  if (asked.get(panel) !== request) return;
  panel.ariaBusy = false;
  panel.replaceChildren(...(reply instanceof Error ? [note(reply.message)] : RENDERERS[load](reply)));
  const mayPass = reply instanceof Error && (reply.status ?? 503) === 503;
  if (mayPass) request.version = null; // The next refresh asks again.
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
