// What each row of the chart shows: a lane's states, bars and marks, or a value.

const HUES = [215, 28, 150, 275, 48, 185, 335, 95];
const BAR_ROW_PIXELS = 24;
const STRIP_PIXELS = 16;
const VALUE_ROW_PIXELS = 20;
const MOST_LINES_IN_TOOLTIP = 8;
/** @type {Lane["kind"][]} */
const LANE_ORDER = ["channel", "layer", "motion", "entity"];
/** These have a strip of their own, so that no count of keyframes swallows them. */
const ALERTS = new Set(["hit", "rejected", "stop", "error", "warning"]);

/** @type {Map<string, number>} */
const hues = new Map();

/** @param {string} name */
function hueOf(name) {
  if (!hues.has(name)) hues.set(name, HUES[hues.size % HUES.length] ?? 0);
  return String(hues.get(name));
}

/** @type {(line: Line) => string} */
const textOf = ({ parts }) => parts.map(([key, text, isBare]) => (isBare ? text : `${key}=${text}`)).join(" ");

/** @type {(line: Line, namesClip: boolean) => string} */
function captionOf({ kind, parts }, namesClip) {
  const isOnBar = !namesClip && (kind === "keyframe" || kind === "change");
  const shown = parts.filter(([key, , isBare]) => isBare && !(isOnBar && key === "animation"));
  const text = shown.map(([, text]) => text).join(" ");
  if (kind === "hit" || kind === "model") return `${kind} ${text}`;
  return text || (kind === "change" ? textOf({ kind, parts: parts.filter(([key]) => key !== "animation") }) : kind);
}

/**
 * Each change holds until the next.
 * @template T
 * @param {[time: number, value: T][]} changes
 * @param {number} end
 */
function spansOf(changes, end) {
  const spans = changes.map(([start, value], index) => ({ start, end: changes[index + 1]?.[0] ?? end, value }));
  return stripOfSpans(spans.filter((span) => span.end > span.start));
}

/**
 * Clips that play side by side get a row each.
 * @param {Bar[]} bars
 * @param {number} lastEnd
 */
function stack(bars, lastEnd) {
  /** @type {PlacedBar[][]} */
  const rows = [];
  for (const bar of bars.filter(({ start, end }) => start !== end)) {
    const row = rows.find((other) => (other.at(-1)?.end ?? 0) <= bar.start) ?? [];
    if (row.length === 0) rows.push(row);
    const before = row.at(-1);
    const fading = before?.end === bar.start ? before : null;
    row.push({ start: bar.start, end: bar.end ?? lastEnd, bar, hue: hueOf(bar.name), fadingHue: fading?.hue ?? null });
  }
  return rows.map(stripOfSpans);
}

/** @type {(bar: Bar, lane: Lane) => string} */
function titleOf({ name, start, end, reason }, lane) {
  if (end === null) return `${name}: from tick ${start}, still playing at the end`;
  return lane.kind === "motion"
    ? `${name}: ticks ${start} to ${end - 1}`
    : `${name}: ticks ${start} to ${end}, ${reason}`;
}

/** @type {(track: Track, placed: PlacedBar, top: number, title: string) => void} */
function drawBar(track, placed, top, title) {
  const { start, end, bar } = placed;
  const node = track.addSpan("bar", placed, top);
  node.title = title;
  node.style.setProperty("--hue", placed.hue);
  const fade = track.pixelsOf({ start, end: Math.min(start + bar.blend, end) });
  if (fade.width > 0) {
    /** @type {(x: number) => number} The share of the height that the clip has yet to fill. */
    const gap = (x) => 100 - (100 * (x - pixelOf(track.view, start))) / (bar.blend * track.view.tickPixels);
    const [from, to] = [gap(fade.left), gap(fade.left + fade.width)];
    node.style.clipPath = `polygon(0 ${from}%, ${fade.width}px ${to}%, 100% ${to}%, 100% 100%, 0 100%)`;
    if (placed.fadingHue !== null) {
      const tail = track.add("tail", fade.left, fade.width, top);
      tail.style.setProperty("--hue", placed.fadingHue);
      tail.style.clipPath = `polygon(0 0, 100% 0, 100% ${to}%, 0 ${from}%)`;
    }
  }
}

/** @type {(bar: PlacedBar) => Span[]} */
const pausesOf = ({ bar, end }) =>
  bar.pauses.flatMap((start, index) => (index % 2 === 0 ? [{ start, end: bar.pauses[index + 1] ?? end }] : []));

/** @type {(track: Track, strip: Strip<Mark>, top: number, namesClip: boolean) => void} */
function drawMarks(track, strip, top, namesClip) {
  const bunches = strip.inSight(track.view);
  bunches.forEach(({ start, end, items }, index) => {
    const shown = items.slice(0, MOST_LINES_IN_TOOLTIP);
    const kinds = new Set(items.map(({ line }) => line.kind));
    const kind = kinds.size === 1 ? [...kinds].join() : "mixed";
    const [left, width] = [pixelOf(track.view, start) - MARK_PIXELS / 2, markPixels(items.length)];
    const node = track.add(`${items.length === 1 ? "mark" : "count"} ${kind}`, left, width, top + 2);
    if (items.length > 1) node.append(String(items.length));
    const rest = items.length > shown.length ? [`and ${items.length - shown.length} more`] : [];
    node.title = [...shown.map((it) => `${it.line.kind} at tick ${it.start}: ${textOf(it.line)}`), ...rest].join("\n");
    track.marks.push({ tick: start, left, right: left + width, middle: top + STRIP_PIXELS / 2 });

    const next = bunches[index + 1];
    const room = (next ? pixelOf(track.view, next.start) - MARK_PIXELS / 2 : track.view.width) - left - width;
    if (room < 2 * LEGIBLE_PIXELS || (start !== end && rest.length > 0)) return;
    const captions = shown.map(({ line }) => captionOf(line, namesClip));
    track.add(`caption ${kind}`, left + width, room, top).append([...captions, ...rest].join(" \u00b7 "));
  });
}

/** @type {(story: Story, lane: Lane, marks: Mark[]) => Row} */
function laneRow(story, lane, marks) {
  const [states, barRows] = [spansOf(lane.states, story.end), stack(lane.bars, story.end)];
  const pauseRows = barRows.map((row) => stripOfSpans(row.items.flatMap(pausesOf)));
  const markRows = [false, true]
    .map((isAlert) => stripOfMarks(marks.filter(({ line }) => ALERTS.has(line.kind) === isAlert)))
    .filter((strip) => strip.items.length > 0);
  const barsTop = lane.states.length > 0 ? STRIP_PIXELS + 1 : 4;
  const marksTop = barsTop + barRows.length * BAR_ROW_PIXELS;
  return {
    className: "lane",
    name: lane.name,
    kind: lane.kind === "channel" || lane.kind === "layer" ? lane.kind : "",
    height: marksTop + markRows.length * STRIP_PIXELS + 2,
    draw(track) {
      track.addSpans(states, { className: "stay", top: 2, noun: "state" }, (span) => {
        track.addSpan("stay", span, 2, span.value ?? "(none)").title = span.value ?? "(none)";
      });
      barRows.forEach((row, index) => {
        const top = barsTop + index * BAR_ROW_PIXELS;
        track.addSpans(row, { className: "bar", top, noun: lane.kind === "motion" ? "move" : "clip" }, (placed) => {
          drawBar(track, placed, top, titleOf(placed.bar, lane));
          if (track.pixelsOf(placed).width >= LEGIBLE_PIXELS) track.addSpan("name", placed, top, placed.bar.name);
        });
      });
      pauseRows.forEach((row, index) => {
        const top = barsTop + index * BAR_ROW_PIXELS;
        track.addSpans(row, { className: "pause", top, noun: "pause" }, (span) => {
          track.addSpan("pause", span, top).title = `paused from tick ${span.start}`;
        });
      });
      markRows.forEach((row, index) => {
        drawMarks(track, row, marksTop + index * STRIP_PIXELS, barRows.length > 1);
      });
    },
  };
}

/** @type {(story: Story, name: string, changes: [number, Value][]) => Row} */
function valueRow(story, name, changes) {
  const values = spansOf(changes, story.end);
  return {
    className: "fact",
    name,
    kind: "",
    height: VALUE_ROW_PIXELS,
    draw(track) {
      track.addSpans(values, { className: "value", top: 2, noun: "value" }, (span) => {
        const [text, tick] = [spelt(span.value), Math.floor(span.start)];
        // A 0 just after a pulse would read as the pulse's value.
        const before = changes[countBefore(changes, ([time]) => time < span.start) - 1];
        const endsSliver = !span.value && before && (span.start - before[0]) * track.view.tickPixels < LEGIBLE_PIXELS;
        const node = track.addSpan(span.value ? "value on" : "value", span, 2, endsSliver ? "" : text);
        node.title = `${text} from ${tick === span.start ? "" : "the step of "}tick ${tick}`;
      });
    },
  };
}

/** @param {Story} story */
function rowsOf(story) {
  const { events, lanes, values } = story.entity;
  const marks = lanes.map(() => /** @type {Mark[]} */ ([]));
  /** @type {Line[]} A loop's events repeat. */
  const lines = [];
  for (const event of events) {
    const [tick, index, lane] = event;
    if (lane === null) continue;
    lines[index] ??= story.lineOf(event);
    marks[lane]?.push({ start: tick, end: tick, line: lines[index] });
  }
  const laneRows = LANE_ORDER.flatMap((kind) =>
    lanes.flatMap((lane, index) => (lane.kind === kind ? [laneRow(story, lane, marks[index] ?? [])] : [])),
  );
  return [...laneRows, ...values.map(([name, changes]) => valueRow(story, name, changes))];
}
