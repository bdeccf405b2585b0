// Joins the chart, the panel and the controls.

const FEWEST_TICKS_IN_SIGHT = 10;
const MOST_TICKS_AT_FIRST = 400;

/** @type {Timeline} */
const timeline = JSON.parse(byId("data", HTMLScriptElement).text);
const lastTick = Math.max(0, timeline.ticks - 1);
const chart = byId("chart", HTMLElement);
const scrubber = byId("scrubber", HTMLInputElement);
const tickField = byId("tick", HTMLInputElement);
const entityField = byId("entity", HTMLSelectElement);
const cursor = Object.assign(element("div", ""), { id: "cursor" });
const stories = timeline.entities.map((entity) => ({
  events: eventsByTick(entity),
  replay: new Replay(timeline, entity),
}));
/** @type {View} */
const view = { first: 0, span: Math.min(lastTick + 1, MOST_TICKS_AT_FIRST), width: 1 };
const modelView = timeline.scene && new ModelView(timeline.scene);
let chosenTick = 0;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** The lanes begin where the scrubber's column does. */
function labelPixels() {
  return tickField.parentElement?.offsetWidth ?? 0;
}

function redraw() {
  view.first = clamp(Math.round(view.first), 0, lastTick + 1 - view.span);
  view.width = Math.max(1, chart.clientWidth - labelPixels());
  chart.replaceChildren(...drawChart(timeline, view), cursor);
  placeCursor();
}

function placeCursor() {
  cursor.hidden = chosenTick < view.first || chosenTick >= view.first + view.span;
  cursor.style.left = `${labelPixels() + pixelOf(view, chosenTick) - 1}px`;
}

/** @param {number} tick */
function choose(tick) {
  chosenTick = clamp(Math.round(tick) || 0, 0, lastTick);
  scrubber.value = tickField.value = String(chosenTick);
  placeCursor();
  if (cursor.hidden) zoom(1);

  const story = stories[entityField.selectedIndex];
  const lines = (story?.events.get(chosenTick) ?? []).map(([kind, details]) =>
    element("li", "", element("span", "kind", kind), " ", element("code", "", details)),
  );
  byId("events-heading", HTMLElement).textContent = `Tick ${chosenTick} (${chosenTick / 20} s)`;
  byId("events", HTMLElement).replaceChildren(...(lines.length > 0 ? lines : [element("li", "note", "No events.")]));
  byId("explanation", HTMLElement).replaceChildren(...(story ? drawExplanation(story.replay.at(chosenTick)) : []));
  modelView?.show(entityField.selectedIndex, chosenTick);
}

/**
 * Also brings the chosen tick to the middle.
 * @param {number} factor
 */
function zoom(factor) {
  view.span = Math.min(Math.max(Math.round(view.span * factor), FEWEST_TICKS_IN_SIGHT), lastTick + 1);
  view.first = chosenTick - view.span / 2;
  redraw();
}

/** @param {1 | -1} direction */
function seekEvent(direction) {
  const events = stories[entityField.selectedIndex]?.events;
  for (let tick = chosenTick + direction; tick >= 0 && tick <= lastTick; tick += direction) {
    if (events?.has(tick)) return choose(tick);
  }
}

/** @param {PointerEvent} event */
function point(event) {
  const pixel = event.clientX - chart.getBoundingClientRect().left - labelPixels();
  const group = event.target instanceof Element ? event.target.closest("[data-entity]") : null;
  if (event.type === "pointerdown" && group instanceof HTMLElement) {
    entityField.selectedIndex = Number(group.dataset.entity);
  }
  if (event.buttons !== 1) return;
  const tick = view.first + Math.min((pixel / view.width) * view.span, view.span - 1);
  choose(pixel < 0 ? chosenTick : tick);
}

/** @type {[button: string | null, keys: string[], act: () => void][]} */
const commands = [
  ["previous", ["p", "P"], () => seekEvent(-1)],
  ["next", ["n", "N"], () => seekEvent(1)],
  ["zoom-in", ["+", "="], () => zoom(0.5)],
  ["zoom-out", ["-"], () => zoom(2)],
  ["fit", ["0"], () => zoom(Infinity)],
  [null, ["ArrowLeft"], () => choose(chosenTick - 1)],
  [null, ["ArrowRight"], () => choose(chosenTick + 1)],
];

for (const [button, , act] of commands) {
  if (button) byId(button, HTMLButtonElement).addEventListener("click", act);
}
document.addEventListener("keydown", (event) => {
  const isTyping = event.target === tickField || event.target === entityField;
  const isTurning = event.key.startsWith("Arrow") && event.target instanceof Element && event.target.closest(".camera");
  const command = commands.find(([, keys]) => keys.includes(event.key));
  if (!command || isTyping || isTurning || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  command[2]();
});
scrubber.addEventListener("input", () => choose(scrubber.valueAsNumber));
tickField.addEventListener("change", () => choose(tickField.valueAsNumber));
entityField.addEventListener("change", () => choose(chosenTick));
chart.addEventListener("pointerdown", point);
chart.addEventListener("pointermove", point);
chart.addEventListener(
  "wheel",
  (event) => {
    if (Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
    view.first += (event.deltaX / view.width) * view.span;
    redraw();
  },
  { passive: true },
);
window.addEventListener("resize", redraw);

const shownCount = timeline.entities.length;
const census = shownCount < timeline.entityCount ? `the first ${shownCount} of ${timeline.entityCount}` : shownCount;
document.title = `${timeline.title} \u2013 Cueline`;
byId("title", HTMLElement).textContent = timeline.title;
byId("totals", HTMLElement).textContent =
  `${timeline.ticks} ticks, ${census} ${timeline.entityCount === 1 ? "entity" : "entities"}`;
scrubber.max = tickField.max = String(lastTick);
entityField.append(...timeline.entities.map((entity) => new Option(entity.name)));
redraw();
choose(0);
