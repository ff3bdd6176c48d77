// Run Now, and search.

import { go, refresh, whenShown } from "./live.js";
import { all, api, byId, toast } from "./page.js";

const POLL_MS = 700;
const TYPING_MS = 150;

export function enableActions() {
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-run]");
    if (button) run(button);
    for (const menu of all(".menu[open]")) menu.open = menu.firstElementChild.contains(target);
  });
  whenShown(() => setRunning(isRunning));
  enableSearch(byId("search"));
}

let isRunning = false;

async function run(button) {
  if (isRunning) return;
  setRunning(true);
  try {
    let trigger = await api(button.dataset.run, {});
    while (trigger.triggerStatus.status === "pending") {
      toast("Triggered. Collecting…", { stays: true });
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      trigger = await api(`/api/v1/triggers/${trigger.triggerUuid}`);
    }
    await refresh();
    toast(outcome(trigger));
  } catch (error) {
    toast(error.message);
  }
  setRunning(false);
}

function setRunning(value) {
  isRunning = value;
  // Not `disabled`, which would take the keyboard's focus away.
  for (const button of all("[data-run]")) button.setAttribute("aria-disabled", value);
}

function outcome({ ignored, triggerStatus: { status, incidentsCount, metricStatuses } }) {
  if (status === "paused") return "Nothing was collected: it is paused.";
  if (status === "failed") {
    return `Collection failed. ${metricStatuses.find((each) => each.error)?.error ?? ""}`;
  }
  const found = `${incidentsCount || "no"} incident${incidentsCount === 1 ? "" : "s"}`;
  return ignored
    ? `Nothing new: an earlier trigger collected this window, with ${found}.`
    : `Collected, with ${found}.`;
}

function enableSearch(input) {
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
    event.preventDefault();
    input.select();
    input.focus();
  });
  if (!byId("overview")) return;
  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => go(`/dq/?${new URLSearchParams({ q: input.value })}`), TYPING_MS);
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown") document.querySelector(".cover")?.focus();
  });
}
