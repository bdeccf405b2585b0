// Joins the chart, the panel, the controls and the address.

/** Browsers refuse a page that rewrites its address on every frame. */
const ADDRESS_DELAY_MILLISECONDS = 300;

/** @type {Timeline} */
const timeline = JSON.parse(byId("data", HTMLScriptElement).text);
const lastTick = Math.max(0, timeline.ticks - 1);
const scrubber = byId("scrubber", HTMLInputElement);
const tickField = byId("tick", HTMLInputElement);
const entityField = byId("entity", HTMLSelectElement);
const playButton = byId("play", HTMLButtonElement);
const stories = timeline.entities.map((entity) => new Story(timeline, entity));
const chart = new Chart(stories, timeline.ticks, choose);
const modelView = timeline.scene && new ModelView(timeline.scene);
let [addressTimer, playTimer] = [0, 0];

/**
 * @param {Partial<Choice>} wanted
 * @param {boolean} isPassing Whether another choice is likely to follow at once, as in a drag.
 */
function choose({ entity = chart.choice.entity, tick = chart.choice.tick }, isPassing = false) {
  const [chosenTick, story] = [clamp(Math.round(tick) || 0, 0, lastTick), stories[entity]];
  scrubber.value = tickField.value = String(chosenTick);
  entityField.selectedIndex = entity;
  chart.show({ entity, tick: chosenTick });
  showTick(story, chosenTick);
  modelView?.show(story && chosenTick < story.end ? entity : null, chosenTick);
  clearTimeout(addressTimer);
  if (isPassing) addressTimer = window.setTimeout(writeAddress, ADDRESS_DELAY_MILLISECONDS);
  else writeAddress();
}

function writeAddress() {
  const { entity, tick } = chart.choice;
  const fields = new URLSearchParams({ tick: String(tick) });
  if (stories.length > 1) fields.set("entity", entityField.options[entity]?.value ?? "");
  if (location.hash !== `#${fields}`) history.replaceState(null, "", `#${fields}`);
}

function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const entity = timeline.entities.findIndex(({ name }) => name === fields.get("entity"));
  choose({ entity: Math.max(0, entity), tick: Number(fields.get("tick")) });
}

/** Plays at the game's speed, and skips the ticks that it has no time to draw. */
function togglePlaying() {
  const wasPlaying = playButton.ariaPressed === "true";
  playButton.ariaPressed = String(!wasPlaying);
  // A screen reader could not keep up.
  byId("happenings", HTMLElement).ariaLive = wasPlaying ? "polite" : "off";
  cancelAnimationFrame(playTimer);
  if (wasPlaying) return writeAddress();
  if (chart.choice.tick === lastTick) choose({ tick: 0 });
  let shownAt = performance.now();
  const advance = () => {
    const ticks = Math.floor(((performance.now() - shownAt) * TICKS_PER_SECOND) / 1000);
    shownAt += (ticks * 1000) / TICKS_PER_SECOND;
    if (ticks > 0) choose({ tick: chart.choice.tick + ticks }, true);
    if (chart.choice.tick === lastTick) togglePlaying();
    else playTimer = requestAnimationFrame(advance);
  };
  advance();
}

/** @type {(direction: 1 | -1) => Command} */
const seekEvent = (direction) => (isPassing) =>
  choose({ tick: stories[chart.choice.entity]?.nearestEventTick(chart.choice.tick, direction) }, isPassing);

/** @type {(ticks: number) => Command} */
const stepBy = (ticks) => (isPassing) => choose({ tick: chart.choice.tick + ticks }, isPassing);

/** @type {(factor: number) => Command} */
const zoomBy = (factor) => () => {
  chart.zoom(factor);
  chart.redraw();
};

/** @type {[button: string | null, keys: string[], act: Command][]} */
const commands = [
  ["play", [" "], togglePlaying],
  ["previous", ["p", "P"], seekEvent(-1)],
  ["next", ["n", "N"], seekEvent(1)],
  ["zoom-in", ["+", "="], zoomBy(0.5)],
  ["zoom-out", ["-"], zoomBy(2)],
  ["fit", ["0"], zoomBy(Infinity)],
  [null, ["ArrowLeft"], stepBy(-1)],
  [null, ["ArrowRight"], stepBy(1)],
];

/**
 * A control keeps only the keys that it needs.
 * @param {KeyboardEvent} event
 */
function isForControl({ key, target }) {
  if (!(target instanceof Element)) return false;
  if (key === " ") return target.matches("button, select, summary, [type=checkbox]");
  if (key.startsWith("Arrow")) return target.matches("#tick, .camera input");
  return key === "0" && target === tickField;
}

function listen() {
  for (const [button, , act] of commands) {
    if (button) byId(button, HTMLButtonElement).addEventListener("click", () => act(false));
  }
  document.addEventListener("keydown", (event) => {
    const command = commands.find(([, keys]) => keys.includes(event.key));
    if (isForControl(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    // Leaving the field chooses what was typed, and hands the arrows and the 0 back to the page.
    if (event.target === tickField && (command || event.key === "Enter")) tickField.blur();
    if (!command) return;
    event.preventDefault();
    command[2](event.repeat);
  });
  scrubber.addEventListener("input", () => choose({ tick: scrubber.valueAsNumber }, true));
  scrubber.addEventListener("change", writeAddress);
  tickField.addEventListener("change", () => choose(tickField.value === "" ? {} : { tick: tickField.valueAsNumber }));
  entityField.addEventListener("change", () => choose({ entity: entityField.selectedIndex }));
  window.addEventListener("hashchange", readAddress);
}

const census = counted(timeline.entityCount, "entity", "entities");
const cut = stories.length < timeline.entityCount ? `the first ${stories.length} of ` : "";
document.title = `${timeline.title} \u2013 Cueline`;
byId("title", HTMLElement).textContent = timeline.title;
byId("totals", HTMLElement).textContent = `${counted(timeline.ticks, "tick")}, ${cut}${census}`;
showProblems(timeline.problems);
if (timeline.ticks > 0 && stories.length > 0) {
  scrubber.max = tickField.max = String(lastTick);
  entityField.append(...timeline.entities.map(({ name }) => new Option(name, name)));
  listen();
  readAddress();
} else {
  const nothing = `This scenario has no ${timeline.ticks === 0 ? "ticks" : "entities"}, so there is nothing to show.`;
  for (const part of document.querySelectorAll("main, .controls, header .row")) part.setAttribute("hidden", "");
  document.body.append(element("p", "note", nothing));
}
