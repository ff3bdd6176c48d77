// What is painted under and over a chart's line. `points` is a list of the API's rows.

import { formatValue } from "./format.js";

/** An anomaly this many times further out than all else is pinned to the edge, with its value. */
const OFF_SCALE = 15;
const LABELS_AT_EDGE = 8;

const isAnomaly = (point) => point.status === "anomalous";
const px = (length) => length * uPlot.pxRatio;

export const hasBand = ({ status, lower, upper }) =>
  ["ok", "anomalous", "partial"].includes(status) && (lower ?? upper) !== null;

export function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function axisFont(scale = 1) {
  // uPlot scales a font to the screen only if its size is whole.
  return `${12 * scale}px Inter, system-ui, sans-serif`;
}

/** Fit the values, and as much of the band as does not flatten them. */
export function valueRange(points) {
  const values = (some) => some.map((point) => point.value);
  const bounds = points.filter(hasBand).flatMap((point) => [point.lower, point.upper]);
  const normal = values(points.filter((point) => !isAnomaly(point)));
  const [least, most] = extremes([...normal, ...bounds]);
  const reach = OFF_SCALE * (most - least);
  const near = values(points).filter((value) => least - reach <= value && value <= most + reach);
  const isMostlyNear = reach > 0 && near.length > 0.8 * points.length;
  let [low, high] = extremes(isMostlyNear ? near : values(points));
  if (low > high) return [0, 1];
  const isFlat = () => high - low <= 1e-9 * Math.abs(high);
  const room = isFlat() ? Math.abs(high) / 10 || 1 : 2.5 * (high - low);
  const floor = low >= 0 ? 0 : -Infinity;
  const [lower, upper] = extremes(bounds);
  low = Math.max(Math.min(low, lower), low - room, floor);
  high = Math.min(Math.max(high, upper), high + room);
  if (isFlat()) [low, high] = [Math.max(low - room, floor), high + room];
  const headroom = isMostlyNear && near.length < points.length ? 0.25 : 0.08;
  return [low - 0.06 * (high - low), high + headroom * (high - low)];
}

/** Bring a value that is off the scale to just inside it. */
export function pinned(value, [low, high]) {
  const inset = 0.04 * (high - low);
  return value === null ? null : Math.min(Math.max(value, low + inset), high - inset);
}

export function paintUnder(plot, points, focus) {
  paint(plot, (ctx, x, y, box) => {
    const stripe = (run, top = box.top, height = box.height) => {
      // A point stands at its window's start, so its stripe is centred there.
      const half = (run[0].window_end - run[0].window_start) / 2;
      const [left, right] = [x(run[0].window_start - half), x(run.at(-1).window_end - half)];
      ctx.fillRect(left, top, Math.max(right - left, px(2)), height);
    };
    ctx.fillStyle = colour("wash");
    for (const run of learning(points)) stripe(run);

    ctx.fillStyle = colour("band");
    const top = (point) => y(point.upper ?? Infinity);
    const bottom = (point) => y(point.lower ?? -Infinity);
    for (const run of runs(points, hasBand)) {
      if (run.length === 1) stripe(run, top(run[0]), bottom(run[0]) - top(run[0]));
      ctx.beginPath();
      for (const point of run) ctx.lineTo(x(point.window_start), top(point));
      for (const point of run.toReversed()) ctx.lineTo(x(point.window_start), bottom(point));
      ctx.fill();
    }

    ctx.fillStyle = colour("plum");
    for (const run of runs(points, (point) => point.status === "error")) {
      stripe(run, box.top + box.height - px(4), px(4));
    }

    [ctx.fillStyle, ctx.globalAlpha] = [colour("red"), 0.08];
    const isInFocus = ({ window_start: start }) => focus?.[0] <= start && start < focus[1];
    for (const run of runs(points, isInFocus)) stripe(run);
  });
}

export function paintOver(plot, points, current, nature) {
  paint(plot, (ctx, x, y, box) => {
    const [accent, red, card, muted] = ["accent", "red", "card", "muted"].map(colour);
    const isOffScale = ({ value }) => value > plot.scales.y.max || value < plot.scales.y.min;
    // An anomaly with no number, such as NaN, stands at the top.
    const height = ({ value }) => y(pinned(value ?? Infinity, [plot.scales.y.min, plot.scales.y.max]));
    const dots = (some, radius, fill) => {
      ctx.fillStyle = fill;
      for (const point of some) {
        ctx.beginPath();
        ctx.arc(x(point.window_start), height(point), px(radius), 0, 2 * Math.PI);
        ctx.fill();
      }
    };
    const label = (text, left, middle, fill, side = "left") => {
      Object.assign(ctx, { font: axisFont(px(1)), textAlign: side, textBaseline: "middle", fillStyle: fill });
      ctx.fillText(text, left, middle);
    };

    for (const run of learning(points)) {
      const left = Math.max(x(run[0].window_start), box.left);
      const isWide = x(run.at(-1).window_start) - left > px(64);
      if (isWide) label("Learning", left + px(4), box.top + px(11), muted);
    }

    const isAlone = (point, index) => {
      const next = points[index + 1];
      return (!index || point.after_gap) && (!next || next.after_gap || next.value === null);
    };
    const hasValue = (point) => point.value !== null;
    dots((points.length < 24 ? points : points.filter(isAlone)).filter(hasValue), 2.5, accent);
    const partial = points.filter((point) => point.status === "partial" && hasValue(point));
    dots(partial, 4.5, accent);
    dots(partial, 3, card);

    const anomalies = points.filter(isAnomaly);
    const isCrowded = anomalies.length > 60;
    if (!isCrowded) dots(anomalies, 5.25, card);
    dots(anomalies, isCrowded ? 2.5 : 3.75, red);
    let clearFrom = -Infinity;
    for (const point of anomalies.filter((each) => hasValue(each) && isOffScale(each)).slice(-LABELS_AT_EDGE)) {
      const arrow = point.value > plot.scales.y.max ? "↑" : "↓";
      const text = `${formatValue(point.value, nature, { notation: "compact", maximumSignificantDigits: 3 })} ${arrow}`;
      const at = x(point.window_start);
      if (at - px(70) > clearFrom) label(text, at - px(9), height(point) + px(1), red, "right");
      clearFrom = at;
    }

    if (current && hasValue(current)) {
      dots([current], 7, card);
      dots([current], 5, isAnomaly(current) ? red : accent);
    }
  });
}

function paint(plot, draw) {
  const { ctx, bbox: box } = plot;
  const x = (time) => plot.valToPos(time, "x", true);
  const y = (value) =>
    Math.min(Math.max(plot.valToPos(value, "y", true), box.top - box.height), box.top + 2 * box.height);
  ctx.save();
  ctx.beginPath();
  ctx.rect(box.left, box.top, box.width, box.height);
  ctx.clip();
  draw(ctx, x, y, box);
  ctx.restore();
}

function extremes(numbers) {
  return numbers
    .filter((number) => number !== null)
    .reduce(([low, high], n) => [Math.min(low, n), Math.max(high, n)], [Infinity, -Infinity]);
}

function learning(points) {
  return runs(points, (point) => point.status === "learning");
}

/** Cut the wanted points into runs of neighbours. */
function runs(points, isWanted) {
  const found = [];
  points.forEach((point, index) => {
    if (!isWanted(point)) return;
    const before = points[index - 1];
    const isApart = point.after_gap && point.value !== null && before.window_end !== point.window_start;
    if (before && isWanted(before) && !isApart) found.at(-1).push(point);
    else found.push([point]);
  });
  return found;
}
