// Where the colossus should be, by `cueline pose`, and where a client would draw its displays.

import { execFileSync } from "node:child_process";
import { Vec3 } from "vec3";

const MODEL = "examples/boss-fight/animations/colossus.bbmodel";
const UNIT_CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => new Vec3(bits & 1, (bits >> 1) & 1, bits >> 2));

/** The model's locators and cubes in the world, at a tick of a clip. `forward` is level, and one block long. */
export function modelAt(clip, tick, feet, forward) {
  const up = new Vec3(0, 1, 0);
  const right = forward.cross(up);
  const place = ([x, y, z]) =>
    feet
      .plus(right.scaled(x / 16))
      .plus(up.scaled(y / 16))
      .plus(forward.scaled(-z / 16));
  const printed = execFileSync(process.env.CUELINE, [
    "pose",
    MODEL,
    `--clip=${clip}`,
    `--seconds=${tick / 20}`,
    "--json",
  ]);
  const rows = printed
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const ofKind = (kind) => rows.filter((row) => row.kind === kind);
  return {
    locators: Object.fromEntries(ofKind("locator").map(({ node, x, y, z }) => [node, place([x, y, z])])),
    cubes: ofKind("cube").map(({ node, corners }) => ({ name: node, corners: corners.map(place) })),
  };
}

const vector = ({ x, y, z }) => new Vec3(x, y, z);

function turned(point, quaternion) {
  const axis = vector(quaternion);
  return point.plus(axis.cross(axis.cross(point).plus(point.scaled(quaternion.w))).scaled(2));
}

/** A client scales the block, gives it the left rotation, and moves it. The arena uses no other rotation. */
function cornersOf(origin, { scale, left_rotation, translation }) {
  return UNIT_CORNERS.map((corner) =>
    turned(corner.clone().multiply(vector(scale)), left_rotation)
      .plus(vector(translation))
      .plus(origin),
  );
}

/** Keeps what a bot is sent about block displays. Answers are in the order in which the server made the displays. */
export function recordDisplays(bot) {
  const received = [];
  bot._client.on("entity_metadata", ({ entityId, metadata }) => {
    const entity = bot.entities[entityId];
    if (entity?.name !== "block_display") return;
    const { metadataKeys } = bot.registry.entitiesByName.block_display;
    const fields = Object.fromEntries(metadata.map(({ key, value }) => [metadataKeys[key], value]));
    received[entityId] ??= [];
    received[entityId].push({ tick: Number(bot.time.age), origin: entity.position.clone(), fields });
  });
  const between = (first, last) =>
    Object.values(received).map((updates) => updates.filter(({ tick }) => tick >= first && tick <= last));
  const fieldsOf = (updates) => updates.map(({ fields }) => fields);
  return {
    updatesIn: (first, last) => between(first, last).map(fieldsOf),
    cornersAt: (tick) =>
      between(0, tick).map((updates) => cornersOf(updates.at(-1).origin, Object.assign({}, ...fieldsOf(updates)))),
  };
}
