// One metric's chart: its data, its hover and its keys.

import { formatBounds, formatMoment, formatTicks, formatValue } from "./format.js";
import { axisFont, colour, hasBand, paintOver, paintUnder, pinned, valueRange } from "./marks.js";
import { api, element, withQuery } from "./page.js";

const COLUMNS = [
  "window_start", "window_end", "collected_at", "value", "expected", "lower", "upper",
  "status", "reason", "after_gap",
];
const REMARKS = {
  learning: "Still learning: only gross faults are flagged.",
  partial: "Partial: the window is not complete, so it is not judged.",
  empty: "Nothing to judge in this window.",
};
const TIME_LABELS = [
  [365 * 86_400, "{YYYY}", null, null, null, null, null, null, 1],
  [28 * 86_400, "{MMM}", "{MMM} {YYYY}", null, null, null, null, null, 0],
  [86_400, "{MMM} {D}", null, null, null, null, null, null, 1],
  [60, "{HH}:{mm}", "{MMM} {D}, {HH}:{mm}", null, "{MMM} {D}", null, null, null, 0],
  [1, "{HH}:{mm}:{ss}", null, null, null, null, null, null, 1],
];
/** Seconds between the ticks of a duration. */
const DURATION_STEPS = [
  ...[0.01, 0.1, 0.5, 1, 2, 5, 10, 15, 30],
  ...[1, 2, 5, 10, 15, 30].map((minutes) => 60 * minutes),
  ...[1, 2, 3, 6, 12].map((hours) => 3_600 * hours),
  ...[1, 2, 5, 10, 20, 50, 100, 200, 500, 2_000, 10_000, 1e6].map((days) => 86_400 * days),
];
const SIDE_MARGIN = 0.012;

export class Chart {
  points = [];
  #loads = 0;
  #resizes = new ResizeObserver(() => this.plot?.setSize(this.#size));
  #removal = new AbortController();

  /** `axis` gives the range of time to show, and takes requests to `zoom`. */
  constructor(node, axis) {
    Object.assign(this, { node, axis });
    this.tip = element("div", "tip");
    this.tip.setAttribute("role", "status");
    this.message = element("div", "chart-message");
    node.append(this.message, this.tip);
    node.addEventListener("keydown", (event) => this.#onKey(event));
    node.addEventListener("dblclick", () => axis.zoom(null));
    for (const leaving of ["mouseleave", "blur"]) node.addEventListener(leaving, () => this.#point(null));
    this.#resizes.observe(node);
    const { signal } = this.#removal;
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.plot?.redraw(), { signal });
  }

  destroy() {
    this.#loads++;
    this.#resizes.disconnect();
    this.#removal.abort();
    this.plot?.destroy();
  }

  /** What asks the API for the range that is shown. */
  get query() {
    const [start, end] = this.axis.rangeOf(this.node).map(Math.round);
    return { start, end };
  }

  async load() {
    const [ticket, query, buckets] = [++this.#loads, this.query, Math.max(100, this.#size.width)];
    this.node.setAttribute("aria-busy", true);
    const reply = await api(withQuery(this.node.dataset.chart, { ...query, buckets })).catch((error) => error);
    if (ticket !== this.#loads) return;
    this.node.setAttribute("aria-busy", false);
    // Old points must not pass for those of the page as it is now.
    this.node.classList.toggle("unloaded", reply instanceof Error);
    if (reply instanceof Error) this.message.textContent = reply.message;
    else this.#show(reply, query);
  }

  get #size() {
    return { width: this.node.clientWidth, height: this.node.clientHeight };
  }

  #show(reply, { start, end }) {
    Object.assign(this, { reply, range: [start, end], focus: this.node.dataset.focus?.split(",").map(Number) });
    this.points = reply.status.map((_, i) => Object.fromEntries(COLUMNS.map((name) => [name, reply[name][i]])));
    this.message.textContent = this.points.length ? "" : "No points in this range";
    this.node.dataset.points = reply.total;
    this.valueRange = valueRange(this.points);
    const line = [[], []];
    for (const { window_start: start, value, after_gap: afterGap } of this.points) {
      // The line lifts at a null, so a gap gets one.
      if (afterGap) line[0].push(start - 0.5), line[1].push(null);
      line[0].push(start), line[1].push(pinned(value, this.valueRange));
    }
    this.plot ??= new uPlot(this.#options(), line, this.node);
    this.plot.setData(line);
    this.#point(this.points.find((point) => point.window_start === this.current?.window_start));
  }

  #options() {
    const axis = { font: axisFont(), stroke: () => colour("muted"), ticks: { show: false } };
    const isSmall = this.node.classList.contains("small");
    const timeRange = () => {
      const [start, end] = this.range;
      return [start - SIDE_MARGIN * (end - start), end + SIDE_MARGIN * (end - start)];
    };
    const labels = (_, ticks) => (this.points.length ? formatTicks(ticks, this.reply.nature) : []);
    return {
      ...this.#size,
      padding: [8, 18, 0, 0],
      legend: { show: false },
      tzDate: (seconds) => uPlot.tzDate(new Date(seconds * 1000), this.reply.timezone),
      scales: { x: { range: timeRange }, y: { range: () => this.valueRange } },
      series: [{}, { stroke: () => colour("accent"), width: 1.5, points: { show: false } }],
      axes: [
        { ...axis, size: 28, gap: 8, space: 90, grid: { show: false }, values: TIME_LABELS },
        {
          ...axis,
          // Charts in a column keep one width, so that their times line up.
          size: (_, texts) => (isSmall ? 64 : Math.max(48, ...(texts ?? []).map((text) => 16 + 7 * text.length))),
          space: isSmall ? 28 : 48,
          grid: { stroke: () => colour("grid"), width: 1 },
          values: labels,
          ...(this.reply.nature === "lag" && { incrs: DURATION_STEPS }),
        },
      ],
      cursor: {
        y: false,
        points: { show: false },
        drag: { setScale: false, dist: 6 },
        sync: { key: "time", filters: { pub: (type) => ["mousemove", "mouseleave"].includes(type) } },
        bind: { dblclick: () => null },
      },
      hooks: {
        drawClear: [(plot) => paintUnder(plot, this.points, this.focus)],
        draw: [(plot) => paintOver(plot, this.points, this.current, this.reply.nature)],
        setCursor: [(plot) => this.#onHover(plot)],
        setSelect: [(plot) => this.#onDrag(plot)],
      },
    };
  }

  #onHover(plot) {
    if (!this.node.matches(":hover") || plot.cursor.left < 0) return;
    // A lone anomaly among thousands of points should not be hard to hit.
    const distance = ({ window_start: start, status }) =>
      Math.abs(plot.valToPos(start, "x") - plot.cursor.left) - (status === "anomalous" ? 4 : 0);
    const nearest = this.points.reduce((a, b) => (distance(b) < distance(a) ? b : a), this.points[0]);
    if (nearest !== this.current) this.#point(nearest);
  }

  #onDrag(plot) {
    const { left, width } = plot.select;
    if (!width || !this.node.matches(":hover, :focus")) return;
    plot.setSelect({ width: 0, height: 0 }, false);
    this.axis.zoom([plot.posToVal(left, "x"), plot.posToVal(left + width, "x")]);
  }

  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { points } = this;
    const at = points.indexOf(this.current);
    const isAnomaly = (point) => point.status === "anomalous";
    const go = (point) => point && this.#point(point);
    const scale = (factor) => {
      const [start, end] = this.axis.rangeOf(this.node);
      const centre = this.current?.window_start ?? end;
      this.axis.zoom([centre - factor * (centre - start), centre + factor * (end - centre) + 1]);
    };
    const action = {
      ArrowLeft: () => go(at < 0 ? points.at(-1) : points[at - 1]),
      ArrowRight: () => go(points[at + 1]),
      Home: () => go(points[0]),
      End: () => go(points.at(-1)),
      n: () => go(points.slice(at + 1).find(isAnomaly)),
      p: () => go(points.slice(0, at < 0 ? undefined : at).findLast(isAnomaly)),
      "+": () => scale(0.5),
      "=": () => scale(0.5),
      "-": () => scale(2),
      0: () => this.axis.zoom(null),
      Escape: () => this.#point(null),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  #point(point) {
    if (!point && !this.current) return;
    this.current = point;
    this.plot.redraw(false);
    this.tip.replaceChildren(...(point ? this.#describe(point) : []));
    if (!point) return;
    const x = this.plot.over.offsetLeft + this.plot.valToPos(point.window_start, "x");
    const left = x > this.#size.width / 2 ? x - this.tip.offsetWidth - 16 : x + 16;
    this.tip.style.left = `${Math.max(0, Math.min(left, this.#size.width - this.tip.offsetWidth))}px`;
  }

  #describe(point) {
    const { nature, timezone } = this.reply;
    const row = (label, text) => element("div", "", element("span", "", label), element("b", "", text));
    const remark = point.reason ?? REMARKS[point.status];
    const tone = { anomalous: "anomalous", error: "failing" }[point.status] ?? "";
    return [
      element("strong", "", formatValue(point.value, nature)),
      ...(hasBand(point) ? [row("Expected", formatBounds(point, nature))] : []),
      row("From", formatMoment(point.window_start, timezone)),
      row("To", formatMoment(point.window_end, timezone)),
      row("Collected", formatMoment(point.collected_at, timezone)),
      ...(remark ? [element("p", tone, remark)] : []),
    ];
  }
}
