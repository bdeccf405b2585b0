// What happened in the chosen tick, and the problems of the whole run.

const TICKS_PER_SECOND = 20;

/** @param {Line} line */
function drawLine({ kind, parts }) {
  const fields = parts.flatMap(([key, text, isBare], index) => {
    const value = element(index === 0 && isBare ? "b" : "code", "typed", text);
    return [" ", element("span", "part", isBare ? "" : element("span", "key", `${key} `), value)];
  });
  return element("li", kind, element("span", "kind", kind), element("div", "", ...fields));
}

/** @type {(held: {name: string, values: Value[]}) => HTMLElement} */
const drawValue = ({ name, values }) => element("li", "input", `${name} = ${values.map(spelt).join(" \u2192 ")}`);

/**
 * @param {Story | undefined} story
 * @param {number} tick
 */
function showTick(story, tick) {
  const [events, values] = [byId("events", HTMLElement), byId("values", HTMLElement)];
  byId("moment", HTMLElement).textContent = `at tick ${tick} (${tick / TICKS_PER_SECOND} s)`;
  events.replaceChildren();
  for (const line of story?.linesAt(tick) ?? []) events.append(drawLine(line));
  if (!events.firstChild) events.append(element("li", "note", "No events."));
  values.replaceChildren(...(story?.valuesAt(tick) ?? []).map(drawValue));
  byId("explanation", HTMLElement).replaceChildren(...(story ? drawExplanation(story.explanationAt(tick)) : []));
}

/** @param {Problem[]} problems */
function showProblems(problems) {
  const errorCount = problems.filter(({ severity }) => severity === "error").length;
  const counts = [counted(errorCount, "error"), counted(problems.length - errorCount, "warning")];
  const lines = problems.map(({ severity, message, file, line, suggestion }) => {
    const place = element("span", "note", [file, line].filter((part) => part !== null).join(":"));
    const text = element("span", "typed", suggestion === null ? message : `${message}: ${suggestion}`);
    return element("li", severity, element("span", "kind", severity), element("div", "", text, " ", place));
  });
  const summary = element("summary", "", counts.filter((text) => !text.startsWith("0")).join(", "));
  const box = byId("problems", HTMLDetailsElement);
  box.append(summary, element("ul", "lines", ...lines));
  Object.assign(box, { hidden: problems.length === 0, open: errorCount > 0 });
  box.className = errorCount > 0 ? "error" : "warning";
}
