// The model at the chosen tick, among the dummies. Every pose and shape is the engine's.

/** @type {Record<"model" | "dummy" | "struck" | "shape", Vector>} */
const COLOURS = { model: [186, 198, 220], dummy: [110, 205, 160], struck: [255, 84, 96], shape: [255, 176, 46] };
const PIXELS_PER_POINT = 2;
const MOST_FRAMES_TO_FIT = 24;
const MOST_NAMES = 12;
const FLAT_UNITS = 0.2;
/** Model plugins read these bones, and do not draw them. */
const HIDDEN_AT_FIRST = /^(hitbox|shadow)$/i;
/** A dummy that is further off does not widen the view. */
const FARTHEST_DUMMY_BLOCKS = 12;

/** @type {(dummy: Dummy) => number[]} */
const boxOf = ({ feet, width, height }) => [
  ...[width, 0, 0, 0, height, 0, 0, 0, width],
  ...moved(feet, [width, 0, width], -0.5),
];
/** @type {(box: number[]) => Vector[]} */
const cornersOf = (box) => [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => placed(box, [bits & 1, (bits >> 1) & 1, bits >> 2]));

/** @type {(track: SceneTrack, tick: number) => Frame | undefined} */
const frameAt = (track, tick) => track.frames.findLast(([start]) => start <= tick)?.[1];

/**
 * A frame's cubes and locators, in the world.
 * @param {Scene} scene
 * @param {Frame} frame
 */
function bodyOf(scene, { body, toWorld }) {
  const [skeleton, pose] = body ? [scene.skeletons[body[0]], scene.poses[body[1]]] : [];
  /** @type {(node: number | null) => number[]} */
  const matrixOf = (node) => {
    const thousandths = node === null ? null : pose?.slice(12 * node, 12 * node + 12);
    return thousandths
      ? joined(
          toWorld,
          thousandths.map((it) => it / 1000),
        )
      : toWorld;
  };
  /** @type {(node: number | null) => string} */
  const nameOf = (node) => skeleton?.names[node ?? -1] ?? "";
  return {
    cubes: (skeleton?.cubes ?? []).map(([node, matrix]) => ({
      bone: nameOf(node),
      box: joined(matrixOf(node), matrix),
      isFlat: [0, 1, 2].some((axis) => Math.hypot(...columnOf(matrix, axis)) < FLAT_UNITS),
    })),
    locators: (skeleton?.locators ?? []).map((node) => ({ name: nameOf(node), place: columnOf(matrixOf(node), 3) })),
  };
}

/** @type {(cone: Cone) => Vector[]} */
function outlineOf({ centre, forward, radius, degrees }) {
  const arc = Array.from({ length: 49 }, (_, step) => {
    const angle = Math.atan2(forward[2], forward[0]) + ((step / 48 - 0.5) * degrees * Math.PI) / 180;
    return moved(centre, [Math.cos(angle), 0, Math.sin(angle)], radius);
  });
  return [centre, ...arc];
}

/**
 * An upright cylinder about the entity's feet that holds its whole run, so that the view keeps its size.
 * @param {Scene} scene
 * @param {SceneTrack} track
 */
function extentOf(scene, track) {
  const extent = { radius: 1, bottom: 0, top: 1 };
  /** @type {(points: Vector[], frame: Frame | undefined, margin?: number) => void} */
  const include = (points, frame, margin = 0) => {
    for (const [x, y, z] of points.map((point) => moved(point, columnOf(frame?.toWorld ?? [], 3), -1))) {
      extent.radius = Math.max(extent.radius, Math.hypot(x, z) + margin);
      [extent.bottom, extent.top] = [Math.min(extent.bottom, y), Math.max(extent.top, y)];
    }
  };
  /** @type {<T>(all: T[], most: number) => T[]} */
  const some = (all, most) => all.filter((_, index) => index % Math.ceil(all.length / most) === 0);
  for (const [, frame] of some(track.frames, MOST_FRAMES_TO_FIT)) {
    include(
      bodyOf(scene, frame).cubes.flatMap((cube) => (cube.isFlat ? [] : cornersOf(cube.box))),
      frame,
    );
  }
  for (const [tick, volume] of some(track.volumes, 8 * MOST_FRAMES_TO_FIT)) {
    if (volume.kind === "box") include(cornersOf(volume.matrix), frameAt(track, tick));
    else include([volume.centre], frameAt(track, tick), volume.radius);
  }
  const first = frameAt(track, 0);
  for (const dummy of scene.dummies) {
    const distance = Math.hypot(...moved(dummy.feet, columnOf(first?.toWorld ?? [], 3), -1));
    if (distance <= FARTHEST_DUMMY_BLOCKS) include(cornersOf(boxOf(dummy)), first);
  }
  return extent;
}

class ModelView {
  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.canvas = byId("model", HTMLCanvasElement);
    this.turn = byId("turn", HTMLInputElement);
    this.tilt = byId("tilt", HTMLInputElement);
    this.size = byId("size", HTMLInputElement);
    /** @type {Map<SceneTrack, ReturnType<typeof extentOf>>} */
    this.extents = new Map();
    /** @type {{entity: number | null, tick: number}} */
    this.chosen = { entity: null, tick: 0 };
    const bones = new Set(
      scene.skeletons.flatMap(({ names, cubes }) => cubes.flatMap(([node]) => names[node ?? -1] ?? [])),
    );
    /** @type {Map<string, HTMLInputElement>} */
    this.switches = new Map();
    for (const bone of bones) {
      const input = Object.assign(document.createElement("input"), {
        type: "checkbox",
        checked: !HIDDEN_AT_FIRST.test(bone),
      });
      input.addEventListener("change", () => this.draw());
      this.switches.set(bone, input);
      byId("bones", HTMLElement).append(element("label", "", input, bone));
    }
    byId("scene", HTMLElement).hidden = false;
    for (const slider of [this.turn, this.tilt, this.size]) slider.addEventListener("input", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
    this.canvas.addEventListener("pointerdown", (event) => this.canvas.setPointerCapture(event.pointerId));
    this.canvas.addEventListener("pointermove", (event) => {
      if (event.buttons !== 1) return;
      this.turn.valueAsNumber = ((this.turn.valueAsNumber + event.movementX + 900) % 360) - 180;
      this.tilt.valueAsNumber += event.movementY;
      this.draw();
    });
  }

  /** @type {(entity: number | null, tick: number) => void} An entity that has been removed is null. */
  show(entity, tick) {
    this.chosen = { entity, tick };
    this.draw();
  }

  /**
   * Maps the world onto the canvas. At a turn of 0 the eye faces the entity as it first stood.
   * @param {SceneTrack} track
   * @param {Vector} feet
   */
  camera(track, feet) {
    const extent = this.extents.get(track) ?? extentOf(this.scene, track);
    this.extents.set(track, extent);
    const back = columnOf(frameAt(track, 0)?.toWorld ?? [], 2);
    const turn = (this.turn.valueAsNumber * Math.PI) / 180 + Math.atan2(back[0], -back[2]);
    const tilt = (this.tilt.valueAsNumber * Math.PI) / 180;
    const [sin, cos, rise, level] = [Math.sin(turn), Math.cos(turn), Math.sin(tilt), Math.cos(tilt)];
    const { width, height } = this.canvas;
    const above = Math.max(extent.top * level, extent.radius * rise);
    const below = extent.radius * rise - extent.bottom * level;
    const scale = 0.97 * 2 ** this.size.valueAsNumber * Math.min(width / (2 * extent.radius), height / (above + below));
    const axes = [cos, -sin * rise, -sin * level, 0, -level, rise, sin, cos * rise, cos * level].map(
      (it) => it * scale,
    );
    const shift = moved([width / 2, (height + (above - below) * scale) / 2, 0], turned(axes, feet), -1);
    return { matrix: [...axes, ...shift], scale, radius: extent.radius };
  }

  draw() {
    const [{ scene, canvas }, { entity, tick }] = [this, this.chosen];
    canvas.width = Math.max(1, canvas.clientWidth * PIXELS_PER_POINT);
    canvas.height = Math.max(1, canvas.clientHeight * PIXELS_PER_POINT);
    const [context, track] = [canvas.getContext("2d"), scene.tracks[entity ?? -1]];
    const [frame, notes] = [track && frameAt(track, tick), byId("places", HTMLElement)];
    const isCut = scene.cutAt !== null && tick >= scene.cutAt;
    notes.replaceChildren(
      isCut ? element("li", "note", `This page has no room for poses from tick ${scene.cutAt} on.`) : "",
    );
    if (!context || !track || !frame || isCut) return;

    const feet = columnOf(frame.toWorld, 3);
    const { matrix, scale, radius } = this.camera(track, feet);
    const { cubes, locators } = bodyOf(scene, frame);
    const volumes = track.volumes.filter(([at]) => at === tick).map(([, volume]) => volume);
    const struck = new Set(track.hits.filter(([at]) => at === tick).map(([, name]) => name));
    const pen = new Pen(context, matrix);
    pen.ground(feet, radius);
    for (const volume of volumes) if (volume.kind === "cone") pen.sector(outlineOf(volume));

    const solid = new Sheet(canvas, null);
    const shown = cubes.filter((cube) => this.switches.get(cube.bone)?.checked ?? true);
    for (const cube of shown) if (!cube.isFlat) solid.box(joined(matrix, cube.box), COLOURS.model);
    solid.layOn(context, 1);
    if (shown.some((cube) => cube.isFlat)) {
      // A flat cube is mostly a carrier for a texture with holes.
      const flat = new Sheet(canvas, solid);
      for (const cube of shown) if (cube.isFlat) flat.box(joined(matrix, cube.box), COLOURS.model);
      flat.layOn(context, 0.2);
    }
    const [dummies, shapes] = [new Sheet(canvas, solid), new Sheet(canvas, solid)];
    for (const it of scene.dummies)
      dummies.box(joined(matrix, boxOf(it)), COLOURS[struck.has(it.name) ? "struck" : "dummy"]);
    for (const volume of volumes) {
      if (volume.kind === "box") shapes.box(joined(matrix, volume.matrix), COLOURS.shape);
      if (volume.kind === "sphere") shapes.ball(placed(matrix, volume.centre), volume.radius * scale, COLOURS.shape);
    }
    if (volumes.length > 0) shapes.layOn(context, 0.55);
    if (scene.dummies.length > 0) dummies.layOn(context, 0.55);

    for (const { name, place } of locators) pen.locator(place, locators.length <= MOST_NAMES ? name : "");
    for (const it of scene.dummies.length <= MOST_NAMES ? scene.dummies : []) {
      pen.write(moved(it.feet, [0, it.height, 0]), it.name, struck.has(it.name) ? "--bad" : "--muted");
    }
    /** @type {(name: string, text: string) => HTMLElement} */
    const note = (name, text) => element("li", "", element("span", "kind", name), " ", element("code", "", text));
    /** @type {(place: Vector) => string} */
    const spell = (place) => place.map((it) => (Math.round(it * 100) / 100 + 0).toFixed(2)).join(" ");
    notes.append(note("feet", spell(feet)), ...locators.map(({ name, place }) => note(name, spell(place))));
  }
}

/** Lines and names at places in the world, in the page's colours. */
class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number[]} camera
   */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
    this.style = getComputedStyle(context.canvas);
  }

  /** @type {(points: Vector[], colour: string) => void} */
  line(points, colour) {
    this.context.beginPath();
    for (const [x, y] of points.map((point) => placed(this.camera, point))) this.context.lineTo(x, y);
    this.context.closePath();
    Object.assign(this.context, { strokeStyle: this.style.getPropertyValue(colour), lineWidth: PIXELS_PER_POINT });
    this.context.stroke();
  }

  /** @type {(feet: Vector, radius: number) => void} The edges of the blocks at the height of the feet. */
  ground([x, y, z], radius) {
    const reach = Math.min(Math.ceil(radius), 64);
    /** @type {(east: number, south: number) => Vector} */
    const corner = (east, south) => [Math.round(x) + east, y, Math.round(z) + south];
    for (let step = -reach; step <= reach; step++) {
      this.line([corner(step, -reach), corner(step, reach)], "--line");
      this.line([corner(-reach, step), corner(reach, step)], "--line");
    }
  }

  /** @param {Vector[]} outline */
  sector(outline) {
    this.line(outline, "--warn");
    this.context.fillStyle = `rgb(${COLOURS.shape.join(" ")} / 40%)`;
    this.context.fill();
  }

  /** @type {(place: Vector, name: string) => void} */
  locator(place, name) {
    const [x, y] = placed(this.camera, place);
    this.context.beginPath();
    this.context.arc(x, y, 3.5 * PIXELS_PER_POINT, 0, 2 * Math.PI);
    this.context.fillStyle = this.style.getPropertyValue("--accent");
    this.context.fill();
    this.write(place, name, "--accent");
  }

  /** @type {(place: Vector, text: string, colour: string) => void} */
  write(place, text, colour) {
    const [x, y] = placed(this.camera, place);
    Object.assign(this.context, {
      font: `600 ${11 * PIXELS_PER_POINT}px ${this.style.fontFamily}`,
      textAlign: "center",
      lineJoin: "round",
      lineWidth: 3 * PIXELS_PER_POINT,
      strokeStyle: this.style.getPropertyValue("--card"),
      fillStyle: this.style.getPropertyValue(colour),
    });
    this.context.strokeText(text, x, y - 9 * PIXELS_PER_POINT);
    this.context.fillText(text, x, y - 9 * PIXELS_PER_POINT);
  }
}
