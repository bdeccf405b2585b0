// The ruler and the rows: which ticks are in sight, and what the pointer means there.

const FEWEST_TICKS_IN_SIGHT = 10;
const MOST_TICKS_AT_FIRST = 400;
const DRAG_PIXELS = 4;
const GRADUATION_PIXELS = 64;
/** The scrolling that doubles the ticks in sight. */
const ZOOM_PIXELS = 200;
const BUSY_ROW_NODES = 40;
const SLIDE_PIXELS = 300;
const REST_MILLISECONDS = 200;

/** @type {Row} */
const RULER = {
  className: "ruler",
  name: "",
  kind: "",
  height: 20,
  draw(track) {
    const { first, span, tickPixels } = track.view;
    const least = Math.max(1, GRADUATION_PIXELS / tickPixels);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    for (let tick = Math.ceil(first / step) * step; tick < first + span; tick += step) {
      track.add("graduation", pixelOf(track.view, tick), null, 4).append(String(tick));
    }
  },
};

class Chart {
  /**
   * @param {Story[]} stories
   * @param {number} ticks
   * @param {(choice: Choice, isPassing: boolean) => void} onChoice
   */
  constructor(stories, ticks, onChoice) {
    this.ticks = Math.max(1, ticks);
    this.onChoice = onChoice;
    this.node = byId("chart", HTMLElement);
    this.cursor = byId("cursor", HTMLElement);
    /** @type {View} */
    this.view = { first: 0, span: Math.min(this.ticks, MOST_TICKS_AT_FIRST), width: 1, tickPixels: 1 };
    /** @type {Choice} */
    this.choice = { entity: 0, tick: 0 };
    /** @type {Map<Element, {row: Row, track: Track | null}>} Each row under its area, with its latest drawing. */
    this.drawings = new Map();
    this.isRedrawDue = false;
    /** Runs from a sideways turn of the wheel until it has rested. */
    this.restTimer = 0;

    const ruler = this.addRow(RULER);
    this.rulerArea = /** @type {HTMLElement} */ (ruler.lastElementChild);
    this.groups = stories.map((story) => {
      const heading = element("h3", "", story.entity.name);
      return element("div", "entity", heading, ...rowsOf(story).map((row) => this.addRow(row)));
    });
    this.cursor.before(ruler, ...this.groups);
    this.followPointer();
    this.node.addEventListener("wheel", (event) => this.turnWheel(event), { passive: false });
    this.node.addEventListener("scroll", () => this.redrawSoon());
    new ResizeObserver(() => this.redraw()).observe(this.node);
  }

  /** @param {Row} row */
  addRow(row) {
    const label = element("div", "label", row.kind && element("span", "kind", row.kind), row.name);
    const area = element("div", "track");
    [label.title, area.style.height] = [row.name, `${row.height}px`];
    this.drawings.set(area, { row, track: null });
    return element("div", `row ${row.className}`, label, area);
  }

  /**
   * Marks the choice, and brings it into sight.
   * @param {Choice} choice
   */
  show(choice) {
    const { first, span } = this.view;
    const group = this.groups[choice.entity];
    for (const other of this.groups) other.classList.toggle("chosen", other === group);
    if (group && choice.entity !== this.choice.entity) {
      const [box, sight] = [group.getBoundingClientRect(), this.node.getBoundingClientRect()];
      if (box.top > sight.bottom - 2 * RULER.height || box.bottom < sight.top + 2 * RULER.height) {
        this.node.scrollTop += box.top - sight.top - RULER.height;
      }
    }
    this.choice = choice;
    if (choice.tick < first || choice.tick >= first + span) this.view.first = Math.round(choice.tick - span / 2);
    this.redraw();
  }

  /**
   * Keeps a tick at a share of the width: by default, the chosen one in the middle.
   * @param {number} factor
   */
  zoom(factor, tick = this.choice.tick, share = 0.5) {
    this.view.span = Math.min(Math.max(this.view.span * factor, FEWEST_TICKS_IN_SIGHT), this.ticks);
    this.view.first = tick - this.view.span * share;
  }

  redrawSoon() {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    requestAnimationFrame(() => {
      this.isRedrawDue = false;
      this.redraw();
    });
  }

  /** Brings the rows that are in sight up to date. */
  redraw() {
    const [{ view }, sight] = [this, this.node.getBoundingClientRect()];
    view.first = clamp(view.first, 0, this.ticks - view.span);
    view.width = Math.max(2 * INSET_PIXELS, this.rulerArea.clientWidth);
    view.tickPixels = (view.width - INSET_PIXELS) / view.span;
    const inSight = [...this.drawings].filter(([area]) => {
      const { top, bottom } = area.getBoundingClientRect();
      return bottom >= sight.top && top <= sight.bottom;
    });
    const x = pixelOf(view, this.choice.tick);
    this.cursor.style.left = `${this.rulerArea.offsetLeft + clamp(x, 0, view.width - 1) - 1}px`;
    this.cursor.hidden = x < 0 || x > view.width;
    for (const [area, drawing] of inSight) {
      // While the wheel turns, a busy row is drawn wider than it shows, and slides.
      const slides = this.restTimer !== 0 && (drawing.track?.content.childElementCount ?? 0) > BUSY_ROW_NODES;
      if (!drawing.track?.serves(view, slides)) {
        drawing.track = new Track(view, slides ? SLIDE_PIXELS : 0);
        drawing.row.draw(drawing.track);
        area.replaceChildren(drawing.track.content);
      }
      drawing.track.slideTo(view);
    }
  }

  /** @param {MouseEvent} event */
  timeAt(event) {
    const x = event.clientX - this.rulerArea.getBoundingClientRect().left;
    return this.view.first + (x - INSET_PIXELS) / this.view.tickPixels;
  }

  /** @param {PointerEvent} event */
  tickAt(event) {
    const { first, span } = this.view;
    return clamp(Math.round(this.timeAt(event)), Math.ceil(first), Math.ceil(first + span) - 1);
  }

  /**
   * A click in a row chooses its entity and a tick, and one on a name only the entity.
   * @type {(event: PointerEvent, target: Element) => Choice}
   */
  choiceAt(event, target) {
    const [index, area] = [this.groups.findIndex((group) => group.contains(target)), target.closest(".track")];
    const entity = index < 0 ? this.choice.entity : index;
    if (!area) return { entity, tick: this.choice.tick };
    const { left, top } = area.getBoundingClientRect();
    const snapped = this.drawings.get(area)?.track?.snap(event.clientX - left, event.clientY - top);
    return { entity, tick: snapped ?? this.tickAt(event) };
  }

  /** A finger chooses only as it lifts or slides sideways, since it may be about to scroll. */
  followPointer() {
    /** @type {{x: number, choice: Choice, canDrag: boolean, isDragging: boolean} | null} */
    let press = null;
    this.node.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !(event.target instanceof Element)) return;
      const canDrag = event.target.closest(".track") !== null;
      press = { x: event.clientX, choice: this.choiceAt(event, event.target), canDrag, isDragging: false };
      if (event.pointerType === "mouse") this.onChoice(press.choice, true);
    });
    window.addEventListener("pointermove", (event) => {
      if (!press?.canDrag || (!press.isDragging && Math.abs(event.clientX - press.x) < DRAG_PIXELS)) return;
      press = { ...press, isDragging: true, choice: { ...press.choice, tick: this.tickAt(event) } };
      this.onChoice(press.choice, true);
    });
    window.addEventListener("pointerup", () => {
      if (press) this.onChoice(press.choice, false);
      press = null;
    });
    window.addEventListener("pointercancel", () => {
      press = null;
    });
  }

  /** @param {WheelEvent} event */
  turnWheel(event) {
    const { first, span, tickPixels } = this.view;
    const sideways = event.shiftKey ? event.deltaX || event.deltaY : event.deltaX;
    if (event.ctrlKey) {
      const time = this.timeAt(event);
      this.zoom(2 ** (event.deltaY / ZOOM_PIXELS), time, (time - first) / span);
    } else if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY)) {
      this.view.first += sideways / tickPixels;
      clearTimeout(this.restTimer);
      this.restTimer = window.setTimeout(() => {
        this.restTimer = 0;
        this.redraw();
      }, REST_MILLISECONDS);
    } else return;
    event.preventDefault();
    this.redrawSoon();
  }
}
