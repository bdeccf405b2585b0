// The data that the command line puts in the page. The scripts are joined into one, so they share a scope.

interface Timeline {
  title: string;
  ticks: number;
  /** Of the scenario, which may have more than the page shows. */
  entityCount: number;
  entities: Entity[];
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

/** The ticks in sight, and the pixels that they share. */
interface View {
  first: number;
  span: number;
  width: number;
}
