// A setting that would have quietened a monitor, with what it keeps and what it drops.

import { element } from "./page.js";

export function advice({ metric, place, summary, setting, yaml, preview, still_caught, silenced }) {
  if (!setting) return [element("p", "muted", summary)];
  return [
    element("p", "", summary),
    element("pre", "", yaml),
    element("p", "muted", `For ${metric}, at ${place}. `, link(preview, "Preview it on the chart")),
    ...incidents("Still caught", still_caught),
    ...incidents("Not raised", silenced),
  ];
}

function incidents(heading, list) {
  const line = ({ id, summary }) => element("p", "", link(`/dq/incidents/${id}?member=${id}`, `${id}`), " · ", summary);
  const title = element("summary", "", `${heading}: ${list.length}`);
  return list.length ? [element("details", "", title, ...list.map(line))] : [];
}

function link(href, text) {
  return Object.assign(element("a", "", text), { href });
}
