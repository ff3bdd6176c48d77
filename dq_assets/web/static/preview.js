// What other settings would flag, and the edit that keeps them.

import { element, toast, withQuery } from "./page.js";

export function preview({ summary, differences, total_differences: total, changes, note }) {
  const more = total - differences.length;
  return [
    element("p", "summary", summary),
    ...(differences.length ? [element("ul", "differences", ...differences.map(difference))] : []),
    ...(differences.length && more ? [element("p", "muted", `And ${more.toLocaleString("en-US")} more.`)] : []),
    ...changes.map(change),
    ...(note ? [element("p", "muted", note.replaceAll("`", '"'))] : []),
  ];
}

/** The same, away from the metric's page. */
export function bounds(reply) {
  const link = Object.assign(element("a", "", "See it on the chart, or try another bound"), { href: reply.page });
  return [...preview(reply), element("p", "", link)];
}

function difference({ slice, label, is_flagged: isFlagged, reason }) {
  const badge = element("span", `badge ${isFlagged ? "anomalous" : "healthy"}`, isFlagged ? "Flagged" : "Passes");
  const why = element("span", "muted", isFlagged ? reason : `Now: ${reason}`);
  const name = element(slice ? "a" : "b", "", label);
  if (slice) name.href = withQuery(location.href, { slice });
  return element("li", "", badge, element("div", "", name, " ", why));
}

function change({ instruction, removed, added }) {
  const lines = (tag, some) => (some.length ? [element(tag, "", some.join("\n"))] : []);
  const code = Object.assign(element("pre", "", ...lines("del", removed), ...lines("ins", added)), { tabIndex: 0 });
  const heading = element("header", "", element("b", "", instruction));
  if (added.length) {
    const button = Object.assign(element("button", "button", "Copy"), { type: "button" });
    button.addEventListener("click", () => copy(button, code.lastChild));
    heading.append(button);
  }
  return element("div", "edit", heading, code);
}

async function copy(button, lines) {
  try {
    await navigator.clipboard.writeText(`${lines.textContent}\n`);
    button.textContent = "Copied";
  } catch {
    // A page that is served over plain HTTP has no clipboard, unless it is on loopback.
    getSelection().selectAllChildren(lines);
    toast("The lines are selected: copy them with the keyboard.");
  }
}
