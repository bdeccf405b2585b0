// Puts the engine's explanation of a tick into words.

/** The reasons for which a layer plays nothing of its state. */
const SILENT_REASONS = new Set(["suspended", "paused", "outro"]);
/** The reasons for which a layer turns to its first candidate only later. */
const WAITING_REASONS = new Set(["exclusive", "pulse", "intro", ...SILENT_REASONS]);

/** @type {(candidate: Candidate, decision: Decision, isActive: boolean) => string} */
function verdictOf({ verdict, obstacle }, decision, isActive) {
  switch (verdict) {
    case "first":
      if (isActive) return "holds, and comes first";
      return WAITING_REASONS.has(decision.reason) ? "holds, but must wait" : "holds, but is overruled";
    case "later":
      return "holds, but is not the first";
    case "fails":
      return isActive ? "does not hold, yet it plays" : "does not hold";
    case "yields":
      return `holds, but ${obstacle}`;
    case "blocked":
      return `not tried: ${obstacle}`;
  }
}

/** @type {(className: string, subject: (Node | string)[], verdict: string, reading: Reading) => HTMLElement} */
function drawReading(className, subject, verdict, { condition, value, inputs }) {
  const known = Object.entries(inputs).map(([name, input]) =>
    element("code", "input", input === null ? `${name} unset` : `${name} = ${spelt(input)}`),
  );
  const result = element("span", "note", " is ", element("code", "result", spelt(value)));
  return element(
    "li",
    `reading ${className}`,
    element("div", "subject", ...subject),
    element("div", "verdict", verdict),
    element("div", "working", element("code", "condition", condition), result, element("div", "inputs", ...known)),
  );
}

/**
 * Only the state that the layer is in after the step is green, whatever its condition says.
 * @param {Decision} decision
 */
function drawDecision(decision) {
  const { state, next, candidates } = decision;
  const isPlaying = !SILENT_REASONS.has(decision.reason);
  const from = state === next ? "" : `${state ?? "(none)"} \u2192 `;
  const to = element("strong", isPlaying && next !== null ? "playing" : "", next ?? "(none)");
  const why = `, because ${decision.why.replaceAll("`", "")}.`;
  const request = decision.request === null ? "" : ` A request for ${decision.request} is waiting.`;
  const heading = element("p", "", element("span", "kind", "layer"), `${decision.layer}: ${from}`, to, why, request);

  const leading = candidates.filter((it) => isPlaying && it.to === next);
  const active = leading.find((it) => it.verdict === "first") ?? leading[0];
  const rows = candidates.map((it) => {
    const isGreen = it === active && next !== null;
    const subject = [element("b", "", it.to ?? "(none)"), isGreen ? element("span", "tag", "active") : ""];
    const className = it === active ? (isGreen ? "active" : "") : it.verdict;
    return drawReading(
      className,
      subject,
      verdictOf(it, decision, isGreen || (it === active && it.verdict === "first")),
      it,
    );
  });
  const weights = decision.weights.map((it) => drawReading("weight", [element("b", "", it.of)], "its weight", it));
  const skipped = `Skipped, because the model lacks their clips: ${decision.skipped.join(", ")}.`;
  const note = decision.skipped.length > 0 ? element("p", "note", skipped) : "";
  return element("div", "decision", heading, element("ol", "readings", ...rows, ...weights), note);
}

/** @param {Explanation["channels"][number]} status */
function drawChannel({ channel, animation, priority, paused, queue }) {
  const [kind, name] = [element("span", "kind", "channel"), element("strong", paused ? "" : "playing", animation)];
  const line = element("p", "", kind, `${channel}: `, name, `, at priority ${priority}${paused ? ", paused" : ""}.`);
  const waiting = queue.map((next) => element("li", "", next));
  return waiting.length > 0 ? [line, element("ol", "queue", ...waiting)] : [line];
}

/** @param {Explanation | null} explanation */
function drawExplanation(explanation) {
  if (!explanation) return [element("p", "note", "The entity has been removed.")];
  const parts = [...explanation.channels.flatMap(drawChannel), ...explanation.layers.map(drawDecision)];
  const nothing = explanation.controller === null ? "It has no controller, and plays nothing." : "It plays nothing.";
  return parts.length > 0 ? parts : [element("p", "note", nothing)];
}
