// Places things along a row. Only what is in sight is drawn, and what is too close to tell apart is drawn as one.

/** Leaves room for a mark at the first tick. */
const INSET_PIXELS = 10;
const NARROW_PIXELS = 6;
const LEGIBLE_PIXELS = 14;
const MARK_PIXELS = 11;
const DIGIT_PIXELS = 7;
/** How far beside a mark or an edge a click may land. */
const SNAP_PIXELS = 4;

/** @type {(view: View, tick: number) => number} */
const pixelOf = (view, tick) => INSET_PIXELS + (tick - view.first) * view.tickPixels;

/** @type {(count: number) => number} The width of a mark, or of the count that stands for several. */
const markPixels = (count) => (count === 1 ? MARK_PIXELS : 9 + DIGIT_PIXELS * String(count).length);

/**
 * Things in order of time, gathered into bunches once for each zoom, so that scrolling leaves the bunches as they are.
 * @template {Span} T
 */
class Strip {
  /**
   * @param {T[]} items
   * @param {(bunch: Bunch<T>, next: T, tickPixels: number) => boolean} takes
   */
  constructor(items, takes) {
    this.items = items;
    this.takes = takes;
    this.tickPixels = 0;
    /** @type {Bunch<T>[]} */
    this.bunches = [];
  }

  /** @param {View} view */
  inSight(view) {
    if (this.tickPixels !== view.tickPixels) this.gather(view.tickPixels);
    const first = countBefore(this.bunches, (bunch) => pixelOf(view, bunch.end) < 0);
    const last = countBefore(this.bunches, (bunch) => pixelOf(view, bunch.start) <= view.width);
    return this.bunches.slice(first, last);
  }

  /** @param {number} tickPixels */
  gather(tickPixels) {
    [this.tickPixels, this.bunches] = [tickPixels, []];
    for (const item of this.items) {
      const bunch = this.bunches.at(-1);
      if (bunch && this.takes(bunch, item, tickPixels)) {
        bunch.items.push(item);
        bunch.end = item.end;
      } else this.bunches.push({ start: item.start, end: item.end, items: [item] });
    }
  }
}

/** @type {<T extends Span>(spans: T[]) => Strip<T>} */
const stripOfSpans = (spans) =>
  new Strip(spans, (bunch, next, tickPixels) => {
    const isNarrow = (/** @type {Span} */ { start, end }) => (end - start) * tickPixels < NARROW_PIXELS;
    return isNarrow(next) && isNarrow(bunch.items.at(-1) ?? bunch) && isNarrow({ start: bunch.end, end: next.start });
  });

/** @type {(marks: Mark[]) => Strip<Mark>} */
const stripOfMarks = (marks) =>
  new Strip(
    marks,
    (bunch, next, tickPixels) => (next.start - bunch.start) * tickPixels < markPixels(bunch.items.length),
  );

/** One drawing of a row. */
class Track {
  /**
   * @param {View} view
   * @param {number} marginPixels How much is drawn beyond each side of the view.
   */
  constructor(view, marginPixels) {
    const [margin, width] = [marginPixels / view.tickPixels, view.width + 2 * marginPixels];
    this.view = { ...view, first: view.first - margin, span: view.span + 2 * margin, width };
    this.slidPixels = 0;
    this.content = element("div", marginPixels > 0 ? "drawing sliding" : "drawing");
    /** @type {{tick: number, left: number, right: number, middle: number}[]} What a click may mean, in pixels. */
    this.marks = [];
    /** @type {number[]} The ticks at which something begins or ends. */
    this.edges = [];
  }

  /** @type {(view: View, maySlide: boolean) => boolean} Whether it can show that view without being drawn again. */
  serves({ first, span, tickPixels }, maySlide) {
    const own = this.view;
    const covers = first >= own.first && first + span <= own.first + own.span;
    return tickPixels === own.tickPixels && (maySlide ? covers : first === own.first && span === own.span);
  }

  /** @param {View} view */
  slideTo(view) {
    this.slidPixels = (view.first - this.view.first) * view.tickPixels;
    this.content.style.translate = `${-this.slidPixels}px`;
  }

  /**
   * The part of a span that is in sight. A browser cannot lay out millions of pixels.
   * @param {Span} span
   */
  pixelsOf({ start, end }) {
    const within = (/** @type {number} */ tick) => clamp(pixelOf(this.view, tick), -2, this.view.width + 2);
    return { left: within(start), width: within(end) - within(start) };
  }

  /** @type {(className: string, left: number, width: number | null, top: number) => HTMLElement} */
  add(className, left, width, top) {
    const node = element("div", className);
    node.style.cssText = `left: ${left}px; top: ${top}px; ${width === null ? "" : `width: ${width}px`}`;
    this.content.append(node);
    return node;
  }

  /** @type {(className: string, span: Span, top: number, text?: string) => HTMLElement} */
  addSpan(className, span, top, text = "") {
    const { left, width } = this.pixelsOf(span);
    const node = this.add(className, left, width, top);
    if (text && width >= LEGIBLE_PIXELS) node.append(element("span", "", text));
    return node;
  }

  /**
   * Has `draw` draw each span that stands alone, and hatches the rest.
   * @template {Span} T
   * @param {Strip<T>} strip
   * @param {{className: string, top: number, noun: string}} crowd
   * @param {(span: T) => void} draw
   */
  addSpans(strip, { className, top, noun }, draw) {
    for (const bunch of strip.inSight(this.view)) {
      const [first, second] = bunch.items;
      if (first && !second) {
        this.edges.push(first.start, first.end);
        draw(first);
      } else {
        const text = counted(bunch.items.length, noun);
        this.addSpan(`${className} crowd`, bunch, top, text).title = `${text}: zoom in to see them`;
      }
    }
  }

  /**
   * The tick of the mark at or beside a point, else of the edge beside it, else of a mark above or below it.
   * @type {(shownX: number, y: number) => number | undefined}
   */
  snap(shownX, y) {
    const x = shownX + this.slidPixels;
    const reached = this.marks.filter(({ left, right }) => x >= left - SNAP_PIXELS && x <= right + SNAP_PIXELS);
    const [mark] = reached
      .map(({ tick, left, right, middle }) => ({ tick, far: Math.hypot(x - clamp(x, left, right), y - middle) }))
      .sort((one, other) => one.far - other.far);
    const far = (/** @type {number} */ tick) => Math.abs(pixelOf(this.view, tick) - x);
    const [edge] = this.edges.filter((tick) => far(tick) <= SNAP_PIXELS).sort((one, other) => far(one) - far(other));
    return edge === undefined || (mark && mark.far <= MARK_PIXELS) ? mark?.tick : Math.floor(edge);
  }
}
