// The data that the command line puts in the page. The scripts are joined into one, so they share a scope.

interface Timeline {
  title: string;
  ticks: number;
  /** Of the scenario, which may have more than the page shows. */
  entityCount: number;
  entities: Entity[];
  problems: Problem[];
  scene: Scene | null;
  /** JSON text that edits and events refer to by index. */
  paths: string[];
  values: string[];
}

interface Problem {
  severity: "error" | "warning";
  message: string;
  file: string | null;
  line: number | null;
  suggestion: string | null;
}

/** Null is unset. */
type Value = number | string | null;

interface Entity {
  name: string;
  /** In the engine's order. */
  events: TraceEvent[];
  lanes: Lane[];
  /** Facts and variables. A whole time is just before that tick's step, and a half just after it. */
  values: [name: string, changes: [time: number, value: Value][]][];
  /** Applied in order, they give the explanation of each tick. */
  edits: [tick: number, path: number, value: number][];
  removedAt: number | null;
}

/** Its line is among the timeline's values. It has a lane if it needs a mark there. */
type TraceEvent = [tick: number, line: number, lane: number | null];

interface Line {
  kind: string;
  /** A bare part is read without its key. */
  parts: [key: string, text: string, isBare: boolean][];
}

interface Lane {
  kind: "channel" | "layer" | "motion" | "entity";
  name: string;
  bars: Bar[];
  states: [tick: number, state: string | null][];
}

interface Bar {
  name: string;
  start: number;
  end: number | null;
  blend: number;
  reason: string | null;
  /** The ticks at which it is paused and resumed, by turns. */
  pauses: number[];
}

interface Explanation {
  controller: string | null;
  channels: { channel: string; animation: string; priority: string; paused: boolean; queue: string[] }[];
  layers: Decision[];
}

interface Decision {
  layer: string;
  state: string | null;
  next: string | null;
  reason: string;
  why: string;
  request: string | null;
  candidates: Candidate[];
  weights: (Reading & { of: string })[];
  skipped: string[];
}

interface Candidate extends Reading {
  to: string | null;
  verdict: "first" | "later" | "fails" | "yields" | "blocked";
  obstacle: string | null;
}

interface Reading {
  condition: string;
  value: Value;
  inputs: Record<string, Value>;
}

type Vector = [number, number, number];

/** A matrix is four columns of three: the images of the x, y and z axes, and then the translation. */
interface Scene {
  /** One for each entity. */
  tracks: SceneTrack[];
  skeletons: { names: string[]; cubes: [node: number | null, matrix: number[]][]; locators: number[] }[];
  /** A matrix for each node, in thousandths. */
  poses: number[][];
  dummies: Dummy[];
  /** The first tick for which the page had no room. */
  cutAt: number | null;
}

interface SceneTrack {
  /** Each holds until the next. */
  frames: [tick: number, frame: Frame][];
  volumes: [tick: number, volume: Volume][];
  hits: [tick: number, dummy: string][];
}

interface Frame {
  body: [skeleton: number, pose: number] | null;
  toWorld: number[];
}

interface Dummy {
  name: string;
  feet: Vector;
  width: number;
  height: number;
}

type Volume = { kind: "box"; matrix: number[] } | { kind: "sphere"; centre: Vector; radius: number } | Cone;

interface Cone {
  kind: "cone";
  centre: Vector;
  forward: Vector;
  radius: number;
  degrees: number;
}

// What the scripts hand each other.

/** The ticks in sight, and the pixels that they share. */
interface View {
  first: number;
  span: number;
  width: number;
  tickPixels: number;
}

interface Choice {
  entity: number;
  tick: number;
}

type Command = (isPassing: boolean) => void;

/** In ticks. */
interface Span {
  start: number;
  end: number;
}

interface Bunch<T> extends Span {
  items: T[];
}

interface Mark extends Span {
  line: Line;
}

interface PlacedBar extends Span {
  bar: Bar;
  hue: string;
  /** Of the bar that ends where this one starts. */
  fadingHue: string | null;
}

interface Row {
  className: string;
  name: string;
  kind: string;
  height: number;
  draw(track: Track): void;
}
