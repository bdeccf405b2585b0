// The data that the command line puts in the page. The scripts are joined into one, so they share a scope.

interface Timeline {
  title: string;
  ticks: number;
  /** Of the scenario, which may have more than the page shows. */
  entityCount: number;
  entities: Entity[];
  scene: Scene | null;
  /** JSON text that edits refer to by index. */
  paths: string[];
  values: string[];
}

interface Entity {
  name: string;
  lanes: Lane[];
  facts: Fact[];
  /** Applied in order, they give the explanation of each tick. */
  edits: [tick: number, path: number, value: number][];
}

interface Lane {
  kind: "channel" | "layer" | "entity";
  name: string;
  bars: Bar[];
  states: [tick: number, state: string | null][];
  marks: Mark[];
}

type Mark = [tick: number, kind: string, details: string];

interface Bar {
  name: string;
  start: number;
  end: number | null;
  blend: number;
  reason: string | null;
}

interface Fact {
  name: string;
  isPulse: boolean;
  changes: [tick: number, value: string][];
}

interface Explanation {
  channels: { channel: string; animation: string; priority: string; paused: boolean; queue: string[] }[];
  layers: Decision[];
}

interface Decision {
  layer: string;
  state: string | null;
  next: string | null;
  why: string;
  request: string | null;
  candidates: (Reading & { to: string | null; verdict: string; obstacle: string | null })[];
  weights: (Reading & { of: string })[];
  skipped: string[];
}

interface Reading {
  condition: string;
  value: number | string;
  inputs: Record<string, number | string | null>;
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

/** The ticks in sight, and the pixels that they share. */
interface View {
  first: number;
  span: number;
  width: number;
}
