// Talking to the server, and small parts that the other scripts share.

const TOAST_MS = 8_000;

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const byId = (id) => document.getElementById(id);

/** Make an element. Strings become text, never markup. */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Return a URL with some of its query changed. An empty value removes its name. */
export function withQuery(url, changes) {
  const changed = new URL(url, location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") changed.searchParams.delete(name);
    else changed.searchParams.set(name, value);
  }
  return changed.href;
}

/** GET, or POST if there is a body. A refusal is thrown, with its cause as the message. */
export async function api(url, body) {
  const post = { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(url, body && post).catch(() => {
    throw new Error("The server is not answering.");
  });
  const reply = await response.json().catch(() => ({}));
  if (response.ok) return reply;
  const refusal = new Error(reply.detail ?? `The server answered ${response.status}.`);
  throw Object.assign(refusal, { status: response.status });
}

let toastTimer;

export function toast(text, { stays = false } = {}) {
  clearTimeout(toastTimer);
  byId("toast").textContent = text;
  if (!stays) toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MS);
}
