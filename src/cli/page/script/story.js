// Looks up what the engine gave for one entity. Nothing here works out a value or an order.

class Story {
  /**
   * @param {Timeline} timeline
   * @param {Entity} entity
   */
  constructor(timeline, entity) {
    this.entity = entity;
    this.texts = timeline.values;
    /** The tick at which its rows end. */
    this.end = entity.removedAt ?? timeline.ticks;
    /** @type {string[][]} */
    this.paths = timeline.paths.map((path) => ["root", ...JSON.parse(path)]);
    this.appliedEdits = 0;
    /** @type {{root: Explanation | null}} */
    this.holder = { root: null };
  }

  /** @type {(event: TraceEvent) => Line} */
  lineOf([, line]) {
    const [kind, parts] = JSON.parse(this.texts[line] ?? "");
    return { kind, parts };
  }

  /** @param {number} tick */
  linesAt(tick) {
    const countUntil = (/** @type {number} */ end) => countBefore(this.entity.events, ([at]) => at < end);
    return this.entity.events.slice(countUntil(tick), countUntil(tick + 1)).map((event) => this.lineOf(event));
  }

  /** @type {(tick: number, direction: 1 | -1) => number | undefined} */
  nearestEventTick(tick, direction) {
    const { events } = this.entity;
    const passed = countBefore(events, ([at]) => (direction > 0 ? at <= tick : at < tick));
    return events[direction > 0 ? passed : passed - 1]?.[0];
  }

  /**
   * Each fact and variable as the tick's step found it and, if that differs, as it left it.
   * @param {number} tick
   */
  valuesAt(tick) {
    return (tick < this.end ? this.entity.values : []).flatMap(([name, changes]) => {
      const first = Math.max(0, countBefore(changes, ([time]) => time <= tick) - 1);
      const held = changes.slice(
        first,
        countBefore(changes, ([time]) => time < tick + 1),
      );
      return held.length > 0 ? [{ name, values: held.map(([, value]) => value) }] : [];
    });
  }

  /**
   * Applies the edits up to a tick, going on from the last one where it can.
   * @param {number} tick
   */
  explanationAt(tick) {
    const { edits } = this.entity;
    if ((edits[this.appliedEdits - 1]?.[0] ?? 0) > tick) [this.appliedEdits, this.holder] = [0, { root: null }];
    for (let edit = edits[this.appliedEdits]; edit && edit[0] <= tick; edit = edits[++this.appliedEdits]) {
      const path = this.paths[edit[1]] ?? [];
      const parent = path
        .slice(0, -1)
        .reduce((part, key) => Reflect.get(part, key), /** @type {object} */ (this.holder));
      Reflect.set(parent, path.at(-1) ?? "root", JSON.parse(this.texts[edit[2]] ?? "null"));
    }
    return this.holder.root;
  }
}
