// The time axis that a page's charts share, and the controls around them.

import { Chart } from "./chart.js";
import { whenShown } from "./live.js";
import { all, byId, withQuery } from "./page.js";

const SHORTEST_RANGE = 300;

class Axis {
  #zoomed = null;
  #last = 0;
  /** By node. */
  #charts = new Map();
  #seen = new Set();
  #stale = new Set();
  // A table may have many metrics, so a chart loads only once it is nearly in view.
  #observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) this.#seen[isIntersecting ? "add" : "delete"](target);
      this.#loadSeen();
    },
    { rootMargin: "600px" },
  );

  get #extent() {
    return byId("extent").dataset.extent.split(",").map(Number);
  }

  /** A chart reaches further back than the last so many hours, if its latest points lie there. */
  rangeOf(node) {
    const [start, end] = this.#extent;
    const recent = Math.min(end - this.#last, Number(node.dataset.recent || end));
    return this.#zoomed ?? [this.#last ? Math.max(start, recent) : start, end];
  }

  /** Show a range; with none, the `last` so many seconds, or everything. */
  zoom(range, last = 0) {
    const [start, end] = this.#extent;
    const clamped = range && [Math.max(start, range[0]), Math.min(end, range[1])];
    if (clamped && clamped[1] - clamped[0] < SHORTEST_RANGE) return;
    this.#zoomed = clamped && (clamped[0] > start || clamped[1] < end) ? clamped : null;
    this.#last = last;
    // Someone who looks closely at a slice is not taken to another that goes bad.
    const slice = byId("slice")?.value;
    if (slice) history.replaceState(null, "", withQuery(location.href, { slice }));
    this.update();
  }

  /** Follow the page's charts as they come and go, and have each one load again. */
  update() {
    for (const [node, chart] of this.#charts) {
      if (node.isConnected) continue;
      this.#observer.unobserve(node);
      this.#seen.delete(node);
      this.#charts.delete(node);
      chart.destroy();
    }
    for (const node of all("[data-chart]").filter((each) => !this.#charts.has(each))) {
      this.#charts.set(node, new Chart(node, this));
      this.#observer.observe(node);
    }
    this.#stale = new Set(this.#charts.values());
    if (!this.#charts.size) return;
    const [start, end] = this.#extent;
    if (this.#zoomed && (this.#zoomed[1] <= start || end <= this.#zoomed[0])) this.#zoomed = null;
    for (const button of all("[data-range]")) {
      button.ariaPressed = !this.#zoomed && Number(button.dataset.range) === this.#last;
    }
    const [first] = this.#charts.values();
    for (const link of all("a[data-shown]")) link.href = withQuery(link.href, first.query);
    this.#loadSeen();
  }

  #loadSeen() {
    for (const chart of this.#stale) {
      if (this.#seen.has(chart.node) && this.#stale.delete(chart)) chart.load();
    }
  }
}

export function enableCharts() {
  const axis = new Axis();
  whenShown(() => axis.update());
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-range]");
    if (button) axis.zoom(null, Number(button.dataset.range));
  });
}
