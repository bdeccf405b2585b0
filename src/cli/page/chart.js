// Draws the lanes. Only what is in sight is drawn, and at most one thing to a few pixels.

const HUES = [215, 28, 150, 275, 48, 185, 335, 95];
const BAR_ROW_PIXELS = 25;
const STRIP_PIXELS = 17;
const CROWDED_PIXELS = 3;
const LEGIBLE_PIXELS = 26;

/** @type {Map<string, number>} */
const hues = new Map();

/** @param {string} name */
function hueOf(name) {
  if (!hues.has(name)) hues.set(name, HUES[hues.size % HUES.length] ?? 0);
  return String(hues.get(name));
}

/**
 * @param {View} view
 * @param {number} tick
 */
function pixelOf(view, tick) {
  return ((tick - view.first) / view.span) * view.width;
}

/** One row's drawing area. */
class Track {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.node = element("div", "track");
    /** @type {Map<string, number>} Where the last thing of each kind ended. */
    this.edges = new Map();
  }

  /**
   * Returns null for what is out of sight, or would be hidden by the last of its kind.
   * @param {string} className
   * @param {number} start
   * @param {number} end
   * @param {number | null} top
   */
  add(className, start, end, top) {
    const [left, right] = [pixelOf(this.view, start), pixelOf(this.view, end)];
    const kind = `${className} ${top}`;
    const isCrowded = right - (this.edges.get(kind) ?? -Infinity) < CROWDED_PIXELS;
    if (right < 0 || left > this.view.width || isCrowded) return null;
    this.edges.set(kind, right);
    const node = element("div", className);
    // Text starts at the edge, so that a long bar keeps its name in sight.
    const shownLeft = className === "bar" || className === "tail" ? left : Math.max(left, 0);
    node.style.left = `${shownLeft}px`;
    if (end > start) node.style.width = `${right - shownLeft}px`;
    if (top !== null) node.style.top = `${top}px`;
    this.node.append(node);
    return node;
  }

  /**
   * Adds text, which is left to its tooltip where there is no room.
   * @param {string} className
   * @param {number} start
   * @param {number} end
   * @param {number | null} top
   * @param {string} text
   */
  write(className, start, end, top, text) {
    const isLegible = pixelOf(this.view, end) - pixelOf(this.view, start) >= LEGIBLE_PIXELS;
    if (!isLegible && top !== null) return;
    const node = this.add(isLegible ? className : `${className} bare`, start, end, top);
    node?.setAttribute("title", text);
    if (isLegible) node?.append(text);
  }
}

/**
 * Clips that play side by side get a row each. Returns the number of rows.
 * @param {Track} track
 * @param {Bar[]} bars
 * @param {number} top
 * @param {number} ticks
 */
function drawBars(track, bars, top, ticks) {
  /** @type {Bar[]} */
  const latest = [];
  for (const bar of bars) {
    const free = latest.findIndex((other) => (other.end ?? ticks) <= bar.start);
    const row = free < 0 ? latest.length : free;
    const [before, end, y] = [latest[row], bar.end ?? ticks, top + row * BAR_ROW_PIXELS];
    latest[row] = bar;
    const fade = Math.min(bar.blend, end - bar.start);
    const reached = fade > 0 ? fade / bar.blend : 1;
    if (fade > 0 && before?.end === bar.start) {
      const tail = track.add("tail", bar.start, bar.start + fade, y);
      tail?.style.setProperty("--hue", hueOf(before.name));
      tail?.style.setProperty("clip-path", `polygon(0 0, 100% 0, 100% ${100 - 100 * reached}%, 0 100%)`);
    }
    const hue = hueOf(bar.name);
    const node = track.add("bar", bar.start, end, y);
    if (!node) continue;
    node.style.setProperty("--hue", hue);
    node.style.setProperty("--fade", `${fade > 0 ? (100 * fade) / (end - bar.start) : 0}%`);
    node.style.setProperty("--rise", `${100 - 100 * reached}%`);
    node.title = `${bar.name}: ticks ${bar.start} to ${end}${bar.reason ? `, ${bar.reason}` : ""}`;
    track.write("name", bar.start, end, y, bar.name);
  }
  return latest.length;
}

/**
 * @param {Lane} lane
 * @param {View} view
 * @param {number} ticks
 */
function drawLane(lane, view, ticks) {
  const track = new Track(view);
  lane.states.forEach(([tick, state], index) => {
    track.write("state", tick, lane.states[index + 1]?.[0] ?? ticks, null, state ?? "(none)");
  });
  let top = lane.states.length > 0 ? STRIP_PIXELS + 1 : 5;
  top += drawBars(track, lane.bars, top, ticks) * BAR_ROW_PIXELS;

  const preempted = lane.bars.filter((bar) => bar.reason === "preempted");
  const stops = preempted.map((bar) => /** @type {Mark} */ ([bar.end, "preempted", `${bar.name} preempted`]));
  const isLoss = (/** @type {Mark} */ mark) => mark[1] === "rejected";
  const losses = [...stops, ...lane.marks.filter(isLoss)].sort((left, right) => left[0] - right[0]);
  for (const marks of [lane.marks.filter((mark) => !isLoss(mark)), losses]) {
    marks.forEach(([tick, kind, details], index) => {
      track.add(`mark ${kind}`, tick, tick, top + 2)?.setAttribute("title", `${kind} at tick ${tick}: ${details}`);
      const until = marks[index + 1]?.[0] ?? ticks;
      const caption = ["keyframe", "effect", "change", "preempted"].includes(kind) ? details : `${kind} ${details}`;
      if (tick >= view.first) track.write(`caption ${kind}`, tick, until - (6 * view.span) / view.width, top, caption);
    });
    if (marks.length > 0) top += STRIP_PIXELS;
  }
  track.node.style.height = `${top + 2}px`;
  const kind = lane.kind === "entity" ? "" : element("span", "kind", lane.kind);
  return chartRow("lane", track, lane.name, kind);
}

/**
 * @param {Fact} fact
 * @param {View} view
 * @param {number} ticks
 */
function drawFact(fact, view, ticks) {
  const track = new Track(view);
  fact.changes.forEach(([tick, value], index) => {
    const end = fact.isPulse ? tick + 1 : (fact.changes[index + 1]?.[0] ?? ticks);
    const isOff = ["false", "0", "unset", '""'].includes(value);
    track.write(isOff ? "value" : "value on", tick, end, null, value);
  });
  return chartRow("fact", track, fact.name, "");
}

/**
 * @param {string} className
 * @param {Track} track
 * @param {string} name
 * @param {Node | string} prefix
 */
function chartRow(className, track, name, prefix) {
  const label = element("div", "label", prefix, name);
  label.title = name;
  return element("div", `row ${className}`, label, track.node);
}

/** @param {View} view */
function drawRuler(view) {
  const track = new Track(view);
  const least = Math.max(1, (70 * view.span) / view.width);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  for (let tick = Math.ceil(view.first / step) * step; tick < view.first + view.span; tick += step) {
    track.add("graduation", tick, tick, null)?.append(String(tick));
  }
  return chartRow("ruler", track, "", "");
}

/**
 * @param {Timeline} timeline
 * @param {View} view
 */
function drawChart(timeline, view) {
  const groups = timeline.entities.map((entity, index) => {
    const group = element("div", "entity", element("h3", "", entity.name));
    group.dataset.entity = String(index);
    for (const lane of entity.lanes) group.append(drawLane(lane, view, timeline.ticks));
    for (const fact of entity.facts) group.append(drawFact(fact, view, timeline.ticks));
    return group;
  });
  return [drawRuler(view), ...groups];
}
