// A real client in the Minestom arena. The arguments are the command that starts the server on a free port.
// CUELINE is the path of the command-line tool.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import mineflayer from "mineflayer";
import { modelAt, recordDisplays } from "./geometry.js";

// Only against hanging. Everything that is asserted is counted in server ticks.
const PATIENCE_MS = 90_000;
const TOLERANCE_BLOCKS = 0.002;
const AXE_SLOT = 1;

const [program, ...programArguments] = process.argv.slice(2);
const server = spawn(program, programArguments, { stdio: ["ignore", "pipe", "inherit"] });
after(() => server.kill());
const callbacks = [];
let address;
createInterface({ input: server.stdout }).on("line", (line) => {
  address ??= /^Join localhost:(?<port>\d+) with Minecraft (?<version>[\d.]+)\./.exec(line)?.groups;
  const callback = /^(?<tick>\d+) (?<thread>\S+) (?<who>\S+) (?<what>on.*)/.exec(line)?.groups;
  if (callback) callbacks.push({ ...callback, tick: Number(callback.tick) });
});

const lastOf = (who) => callbacks.findLast((it) => it.who === who);

async function until(what, find) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS && server.exitCode === null; await sleep(5)) {
    const found = find();
    if (found) return found;
  }
  assert.fail(`${what} did not come. The last callbacks: ${JSON.stringify(callbacks.slice(-8))}`);
}

/** A bot, and what it has received, each with the world's age that the server last sent. */
async function join(context, username) {
  const { port, version } = await until("the server", () => address);
  await until("an idle boss", () => lastOf("Colossus")?.what === "onPlay idle");
  const bot = mineflayer.createBot({ host: "127.0.0.1", port: Number(port), version, username, auth: "offline" });
  const displays = recordDisplays(bot);
  context.after(async () => {
    bot.quit();
    await until("the bot's exit", () => lastOf(username)?.what.startsWith("onStop"));
  });
  const seen = [];
  const see = (what, place) => seen.push({ what, place, tick: Number(bot.time.age) });
  await once(bot, "physicsTick", { signal: AbortSignal.timeout(PATIENCE_MS) });
  await until("the floor", () => bot.entity.onGround && bot.health === 20);
  // Without this, mineflayer sends sprinting by the number that it had before Minecraft 1.21.6.
  const { supportFeature } = bot;
  bot.supportFeature = (name) => name === "entityActionUsesStringMapper" || supportFeature(name);
  // The protocol counts sounds from 0 and mineflayer's table from 1, so its own event names the one before.
  bot._client.on("sound_effect", ({ sound }) => see(`sound ${bot.registry.soundsArray[sound.soundId].name}`));
  bot.on("particle", (particle) => see(`particle ${particle.name}`, particle.position));
  bot.on("entitySpawn", (entity) => see(`entity ${entity.name}`));
  let health = bot.health;
  bot.on("health", () => {
    see(`health ${bot.health}`);
    if (bot.health < health) see(`hurt ${health - bot.health}`);
    health = bot.health;
  });
  bot._client.on("action_bar", ({ text }) => see(text.value.text.value));
  let read = 0;
  /** The first of its kind after the one last asked for. */
  const next = async (what) => {
    read = await until(what, () => seen.findIndex((it, index) => index >= read && it.what === what) + 1);
    return seen[read - 1].tick;
  };
  const reach = (tick) => until(`tick ${tick}`, () => Number(bot.time.age) >= tick);
  return { bot, seen, displays, next, reach };
}

const bossOf = (bot) => until("the boss", () => bot.nearestEntity((entity) => entity.name === "ravager"));

/** Puts a bot at an exact place, as walking would not. */
function standAt(bot, place) {
  bot.entity.position.update(place);
}

function assertAt(place, expected, what) {
  assert.ok(place.distanceTo(expected) < TOLERANCE_BLOCKS, `${what} is at ${place}, not at ${expected}`);
}

/** Stands where the boss picks its slam, and need not walk. */
async function approach(bot) {
  const boss = await bossOf(bot);
  standAt(bot, boss.position.offset(0, 0, -2.75));
  return boss;
}

const ofBoss = (first, last) => callbacks.filter((it) => it.who === "Colossus" && it.tick >= first && it.tick <= last);

test("the impact comes 12 server ticks after the wind-up", async (context) => {
  const { bot, seen, next, reach } = await join(context, "Victim");
  await approach(bot);
  const windUp = await next("sound entity.ravager.attack");
  await reach(windUp + 31);

  const ticksOf = (what) => seen.filter((it) => it.what === what && it.tick <= windUp + 31).map((it) => it.tick);
  assert.deepEqual(ticksOf("particle explosion"), [windUp + 12]);
  assert.deepEqual(ticksOf("health 12"), [windUp + 12]);
  await until("the slam's end", () => ofBoss(windUp + 30, windUp + 30).length);
  assert.equal(ofBoss(windUp + 30, windUp + 30)[0].what, "onStop hammer_slam FINISHED");

  // The bot stands in another chunk than the boss, so the damage has crossed from one tick thread to the other.
  assert.deepEqual([lastOf("Colossus").thread, lastOf("Victim").thread].sort(), ["Ms-Tick-0", "Ms-Tick-1"]);
});

test("the hammer hurts who is under it, and not who is as near behind the boss", async (context) => {
  const ahead = await join(context, "Ahead");
  const behind = await join(context, "Behind");
  const feet = (await bossOf(ahead.bot)).position;
  // The boss turns to the nearest player, so one is nearer by a hair.
  const back = feet.offset(-1.65, 0, 2.201);
  standAt(ahead.bot, feet.offset(1.65, 0, -2.2));
  await ahead.next("health 12");
  standAt(behind.bot, back);
  await until("the second bot", () => ahead.bot.players.Behind?.entity?.position.distanceTo(back) < 0.01);
  const arrival = Number(ahead.bot.time.age);

  const windUp = await ahead.next("sound entity.ravager.attack");
  assert.ok(arrival < windUp + 12, "the second bot came too late to be spared");
  assert.equal(await ahead.next("health 4"), windUp + 12);
  await behind.reach(windUp + 31);
  assert.equal(behind.bot.health, 20);
});

test("the particles are at the locator, and the displays follow the pose", async (context) => {
  const { bot, seen, displays, next, reach } = await join(context, "Surveyor");
  const feet = (await bossOf(bot)).position;
  const place = feet.offset(-2.4, 0, 1);
  standAt(bot, place);
  const windUp = await next("sound entity.ravager.attack");
  await reach(windUp + 31);
  const slamAt = (tick) => modelAt("slam", tick, feet, place.minus(feet).normalize());

  // One is the model's own effect, and the other comes from the source `at`.
  for (const particle of ["particle explosion", "particle cloud"]) {
    const found = seen.find((it) => it.what === particle);
    assert.equal(found?.tick, windUp + 12, particle);
    assertAt(found.place, slamAt(12).locators.hammer_tip, particle);
  }

  for (let tick = 0; tick < 30; tick++) {
    const drawn = displays.cornersAt(windUp + tick);
    const { cubes } = slamAt(tick);
    assert.equal(drawn.length, cubes.length);
    for (const [cube, { name, corners }] of cubes.entries()) {
      for (const [index, corner] of corners.entries()) {
        assertAt(drawn[cube][index], corner, `on tick ${tick}, corner ${index} of ${name}`);
      }
    }
  }

  // The slam moves neither the legs nor the feet, and stretches nothing.
  const names = slamAt(0).cubes.map((cube) => cube.name);
  const updates = displays.updatesIn(windUp + 1, windUp + 29);
  assert.deepEqual(
    names.filter((_, cube) => updates[cube].length === 0),
    names.filter((name) => /_(leg|foot)$/.test(name)),
  );
  for (const fields of updates.flat()) {
    assert.deepEqual([fields.transformation_interpolation_start_delta_ticks, fields.scale], [0, undefined]);
  }
});

test("a hard hit preempts the slam, and its impact never lands", async (context) => {
  const { bot, seen, next, reach } = await join(context, "Fencer");
  bot.setQuickBarSlot(AXE_SLOT);
  const boss = await approach(bot);
  const windUp = await next("sound entity.ravager.attack");
  bot.attack(boss);
  await reach(windUp + 31);

  await until("the stagger's end", () => ofBoss(windUp + 1, windUp + 31).some((it) => it.what === "onPlay idle"));
  assert.deepEqual(
    ofBoss(windUp + 1, windUp + 31).map((it) => it.what),
    [
      "onStop hammer_slam STATE_LEFT",
      "onPlay stagger",
      "onKeyframe stagger exposed",
      "onStop stagger FINISHED",
      "onPlay idle",
    ],
  );
  assert.deepEqual(
    seen.filter((it) => /^(particle explosion|health 1)/.test(it.what)),
    [],
  );
  assert.equal(bot.health, 20);
});

test("walking, sprinting, sneaking and swinging drive the player preset", async (context) => {
  const { bot, next } = await join(context, "Dancer");
  // Away from the boss.
  await bot.look(0, 0, true);
  for (const [control, isDown, state] of [
    ["forward", true, "walk"],
    ["sprint", true, "run"],
    ["sprint", false, "walk"],
    ["sneak", true, "sneak_walk"],
    ["forward", false, "sneak"],
    ["sneak", false, "idle"],
  ]) {
    bot.setControlState(control, isDown);
    await next(`main: ${state}`);
  }
  bot.swingArm();
  await next("hands: punch");
  const punch = await until("the punch's end", () =>
    callbacks.find((it) => it.who === "Dancer" && /Stop punch/.test(it.what)),
  );
  assert.equal(punch.what, "onStop punch_1 FINISHED");
});

test("leaving in mid-animation gives one onStop", async (context) => {
  const watcher = await join(context, "Watcher");
  const { bot, next } = await join(context, "Leaver");
  bot.setControlState("sneak", true);
  await next("main: sneak");
  bot.quit();

  const own = () => callbacks.filter((it) => it.who === "Leaver");
  const stop = await until("the stop", () => own().find((it) => it.what.endsWith("ENTITY_REMOVED")));
  await watcher.reach(stop.tick + 20);
  assert.deepEqual(
    own().map((it) => it.what),
    ["onPlay idle", "onStop idle STATE_LEFT", "onPlay sneak", "onStop sneak ENTITY_REMOVED"],
  );
});

test("a bot fights it through all three phases, and the displays go with it", async (context) => {
  const { bot, seen, next, reach } = await join(context, "Slayer");
  const all = (name) => Object.values(bot.entities).filter((it) => it.name === name);
  const boss = await bossOf(bot);
  const home = boss.position.clone();
  const cubes = all("block_display").length;
  assert.ok(cubes > 0);
  const start = Number(bot.time.age);
  const heard = (what) => ofBoss(start, Infinity).filter((it) => it.what === what);
  const healthKey = bot.registry.entitiesByName.ravager.metadataKeys.indexOf("health");
  const bossHealth = () => boss.metadata[healthKey];

  /** Stays this far from the boss until something is so. A bot that has died meanwhile comes back. */
  const stay = (blocks, what, find) =>
    until(what, () => {
      standAt(bot, boss.position.offset(0, 0, -blocks));
      return find();
    });
  const wasHurtAt = (amount, keyframe) =>
    seen.some(({ what, tick }) => what === `hurt ${amount}` && heard(keyframe).some((it) => it.tick === tick));
  async function strikeDownTo(health) {
    for (let before = bossHealth(); before > health; before = bossHealth()) {
      await stay(1.5, "the bot's life", () => bot.health > 0);
      bot.attack(boss);
      await stay(1.5, "the hit", () => bossHealth() < before);
    }
  }

  // Phase 1: a snowball from afar, and the sweep from near.
  standAt(bot, home.offset(0, 0, -7));
  await next("hurt 4");
  const [launch] = heard("onKeyframe ice_throw launch");
  assert.equal(seen.find((it) => it.what === "entity snowball").tick, launch.tick);
  await stay(1.5, "the sweep", () => wasHurtAt(6, "onKeyframe hammer_sweep arc"));

  // Phase 2, at half health.
  bot.setQuickBarSlot(AXE_SLOT);
  assert.equal(all("husk").length, 0);
  await strikeDownTo(50);
  await stay(1.5, "the minions", () => all("husk").length === 2);

  // Phase 3, at a quarter.
  await stay(1.5, "the roar's end", () => heard("onStop call_minions FINISHED").length);
  assert.deepEqual(heard("onPlay catch_fire"), []);
  await strikeDownTo(25);
  await stay(2.5, "the burning sweep", () => wasHurtAt(6, "onKeyframe burning_sweep arc"));

  await strikeDownTo(0);
  const death = await until("the collapse", () => heard("onPlay collapse")[0]);
  await stay(1.5, "an empty arena", () => all("block_display").length === 0);
  await reach(death.tick + 40);
  assert.deepEqual(
    seen.filter((it) => it.what.startsWith("hurt") && it.tick >= death.tick),
    [],
  );
  assert.equal(seen.filter((it) => it.what === "entity husk").length, 2);
  await until("the next boss", () => all("block_display").length === cubes);
});
