// What happened in the chosen tick, and why.

/**
 * Everything that an entity's lanes show, as lines of a kind and its details.
 * @param {Entity} entity
 */
function eventsByTick(entity) {
  /** @type {Map<number, [string, string][]>} */
  const byTick = new Map();
  /** @type {(tick: number, kind: string, details: string) => void} */
  const add = (tick, kind, details) => {
    if (!byTick.get(tick)?.push([kind, details])) byTick.set(tick, [[kind, details]]);
  };
  for (const fact of entity.facts) {
    for (const [tick, value] of fact.changes) add(tick, "set", `${fact.name} = ${value}`);
  }
  for (const lane of entity.lanes) {
    for (const bar of lane.bars) if (bar.end !== null) add(bar.end, "stop", `${bar.name} ${bar.reason ?? ""}`);
    for (const [tick, state] of lane.states) add(tick, "state", `${lane.name}: ${state ?? "(none)"}`);
    for (const bar of lane.bars) add(bar.start, "play", bar.name);
    for (const mark of lane.marks) add(...mark);
  }
  return byTick;
}

/** Rebuilds an entity's explanation from its edits, going on from the last tick where it can. */
class Replay {
  /**
   * @param {Timeline} timeline
   * @param {Entity} entity
   */
  constructor(timeline, entity) {
    this.values = timeline.values;
    /** @type {string[][]} */
    this.paths = timeline.paths.map((path) => ["root", ...JSON.parse(path)]);
    this.edits = entity.edits;
    this.applied = 0;
    /** @type {{root: Explanation | null}} */
    this.holder = { root: null };
  }

  /** @param {number} tick */
  at(tick) {
    if ((this.edits[this.applied - 1]?.[0] ?? 0) > tick) [this.applied, this.holder] = [0, { root: null }];
    for (let edit = this.edits[this.applied]; edit && edit[0] <= tick; edit = this.edits[++this.applied]) {
      const path = this.paths[edit[1]] ?? [];
      const parent = path
        .slice(0, -1)
        .reduce((part, key) => Reflect.get(part, key), /** @type {object} */ (this.holder));
      Reflect.set(parent, path.at(-1) ?? "root", JSON.parse(this.values[edit[2]] ?? "null"));
    }
    return this.holder.root;
  }
}

/**
 * @param {string} verdict
 * @param {string} subject
 * @param {Reading} reading
 * @param {string | null} obstacle
 */
function readingRow(verdict, subject, reading, obstacle) {
  const inputs = Object.entries(reading.inputs).map(([name, value]) =>
    value === null ? `${name} unset` : `${name}\u00a0=\u00a0${JSON.stringify(value)}`,
  );
  const condition = obstacle ? `${reading.condition} (${obstacle})` : reading.condition;
  const cells = [verdict, subject, condition, JSON.stringify(reading.value), inputs.join(", ")];
  return element("tr", verdict, ...cells.map((text) => element("td", "", text)));
}

/** @param {Decision} decision */
function drawDecision(decision) {
  const [state, next] = [decision.state ?? "(none)", decision.next ?? "(none)"];
  const move = element("strong", "", decision.state === decision.next ? state : `${state} \u2192 ${next}`);
  const why = `, because ${decision.why.replaceAll("`", "")}.`;
  const request = decision.request === null ? "" : ` A request for ${decision.request} is waiting.`;
  const section = element("div", "decision");
  section.append(element("p", "", element("span", "kind", "layer"), `${decision.layer}: `, move, why, request));

  const rows = [
    ...decision.candidates.map((it) => readingRow(it.verdict, it.to ?? "(none)", it, it.obstacle)),
    ...decision.weights.map((it) => readingRow("weight", it.of, it, null)),
  ];
  if (rows.length > 0) {
    const headings = ["Verdict", "For", "Condition", "Value", "Inputs"].map((text) => element("th", "", text));
    section.append(element("table", "", element("tr", "", ...headings), ...rows));
  }
  if (decision.skipped.length > 0) {
    section.append(
      element("p", "note", `Skipped, because the model lacks their clips: ${decision.skipped.join(", ")}.`),
    );
  }
  return section;
}

/** @param {Explanation["channels"][number]} status */
function drawChannel({ channel, animation, priority, paused, queue }) {
  const [kind, name] = [element("span", "kind", "channel"), element("strong", "", animation)];
  const line = element("p", "", kind, `${channel}: `, name, `, at priority ${priority}${paused ? ", paused" : ""}.`);
  const waiting = queue.map((next) => element("li", "", next));
  return waiting.length > 0 ? [line, element("ol", "queue", ...waiting)] : [line];
}

/** @param {Explanation | null} explanation */
function drawExplanation(explanation) {
  if (!explanation) return [element("p", "note", "The entity has been removed.")];
  const channels = explanation.channels.flatMap(drawChannel);
  const parts = [...channels, ...explanation.layers.map(drawDecision)];
  return parts.length > 0 ? parts : [element("p", "note", "It has no controller, and plays nothing.")];
}
