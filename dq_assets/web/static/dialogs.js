// Dialogs, and forms that change something.
//
// A dialog is copied from its template as it opens, and lives outside the part that is refreshed.
// So its words, its address and what it vouches for having seen are always of one moment.

import { refresh } from "./live.js";
import { all, api, byId, toast } from "./page.js";
import { fillPanels } from "./panels.js";

const TYPED = "input:not([type=checkbox], [type=radio], [type=hidden]), textarea";
/** Each dialog as it was left. Its `close` event can come after the key that opens it again. */
const lastOpened = new Map();

export function enableDialogs() {
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.dataset.dialog) open(button);
    if (button?.hasAttribute("data-cancel")) button.closest("dialog").close();
  });
  document.addEventListener("submit", (event) => {
    if (!event.target.dataset.post) return;
    event.preventDefault();
    post(event.target);
  });
}

function open({ id: opener, dataset: { dialog: name } }) {
  const dialog = document.importNode(byId(`${name}-dialog`).content.firstElementChild, true);
  const draft = refusedDraft(lastOpened.get(name));
  for (const field of all(TYPED, dialog)) {
    const remembered = field.dataset.remember && localStorage.getItem(field.dataset.remember);
    field.value = draft[field.name] ?? remembered ?? field.value;
  }
  lastOpened.set(name, dialog);
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (document.activeElement === document.body) byId(opener)?.focus({ preventScroll: true });
  });
  document.body.append(dialog);
  dialog.showModal();
  fillPanels();
}

function refusedDraft(dialog) {
  if (!dialog?.querySelector(".refusal").textContent) return {};
  return Object.fromEntries(all(TYPED, dialog).map((field) => [field.name, field.value]));
}

async function post(form) {
  if (form.ariaBusy) return;
  const [dialog, refusal] = [form.closest("dialog"), form.querySelector(".refusal")];
  for (const field of all("[data-remember]", form)) localStorage.setItem(field.dataset.remember, field.value);
  form.ariaBusy = true;
  const reply = await api(form.dataset.post, body(form)).catch((error) => error);
  form.ariaBusy = null;
  if (reply instanceof Error) {
    const advice = reply.status === 409 ? " Cancel to see it as it is now. What you typed is kept." : "";
    if (dialog?.open) refusal.textContent = reply.message + advice;
    else toast(reply.message);
    return refresh();
  }
  refusal?.replaceChildren();
  form.reset();
  dialog?.close();
  await refresh();
  toast(form.dataset.done || "Saved.");
}

/** What the form fixes, and its fields: a checkbox as true or false, and text unless it is empty. */
function body(form) {
  const entries = all("[name]:enabled", form).flatMap(({ type, name, value, checked }) => {
    if (type === "checkbox") return [[name, checked]];
    if (value === "" || (type === "radio" && !checked)) return [];
    return [[name, type === "number" ? Number(value) : value]];
  });
  return { ...JSON.parse(form.dataset.fixed || "{}"), ...Object.fromEntries(entries) };
}
