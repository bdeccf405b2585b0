// A real client in the Minestom arena. The arguments are the command that starts the server on a free port.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import mineflayer from "mineflayer";

// Only against hanging. Everything that is asserted is counted in server ticks.
const PATIENCE_MS = 90_000;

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
  const bot = mineflayer.createBot({ host: "127.0.0.1", port: Number(port), version, username, auth: "offline" });
  context.after(async () => {
    bot.quit();
    const isOver = (who) => callbacks.findLast((it) => it.who === who)?.what.startsWith("onStop") ?? true;
    await until("an empty arena", () => isOver(username) && isOver("Colossus"));
  });
  const seen = [];
  const see = (what) => seen.push({ what, tick: Number(bot.time.age) });
  await once(bot, "physicsTick", { signal: AbortSignal.timeout(PATIENCE_MS) });
  await until("the floor", () => bot.entity.onGround && bot.health === 20);
  // Without this, mineflayer sends sprinting by the number that it had before Minecraft 1.21.6.
  const { supportFeature } = bot;
  bot.supportFeature = (name) => name === "entityActionUsesStringMapper" || supportFeature(name);
  // The protocol counts sounds from 0 and mineflayer's table from 1, so its own event names the one before.
  bot._client.on("sound_effect", ({ sound }) => see(`sound ${bot.registry.soundsArray[sound.soundId].name}`));
  bot.on("particle", (particle) => see(`particle ${particle.name}`));
  bot.on("health", () => see(`health ${bot.health}`));
  bot._client.on("action_bar", ({ text }) => see(text.value.text.value));
  let read = 0;
  /** The first of its kind after the one last asked for. */
  const next = async (what) => {
    read = await until(what, () => seen.findIndex((it, index) => index >= read && it.what === what) + 1);
    return seen[read - 1].tick;
  };
  const reach = (tick) => until(`tick ${tick}`, () => Number(bot.time.age) >= tick);
  return { bot, seen, next, reach };
}

async function approach(bot) {
  const boss = await until("the boss", () => bot.nearestEntity((entity) => entity.name === "iron_golem"));
  await bot.lookAt(boss.position.offset(0, 1.6, 0), true);
  bot.setControlState("forward", true);
  const halt = () => bot.entity.position.distanceTo(boss.position) < 2.5 && bot.setControlState("forward", false);
  bot.on("physicsTick", halt);
  return boss;
}

const ofBoss = (first, last) => callbacks.filter((it) => it.who === "Colossus" && it.tick >= first && it.tick <= last);

test("the impact comes 12 server ticks after the wind-up", async (context) => {
  const { bot, seen, next, reach } = await join(context, "Victim");
  await approach(bot);
  const windUp = await next("sound entity.ravager.roar");
  await reach(windUp + 31);

  const ticksOf = (what) => seen.filter((it) => it.what === what && it.tick <= windUp + 31).map((it) => it.tick);
  assert.deepEqual(ticksOf("particle explosion"), [windUp + 12]);
  assert.deepEqual(ticksOf("health 12"), [windUp + 12]);
  await until("the slam's end", () => ofBoss(windUp + 30, windUp + 30).length);
  assert.equal(ofBoss(windUp, windUp + 30).at(-1).what, "onStop roaring_slam FINISHED");

  // The bot stands in another chunk than the boss, so the damage has crossed from one tick thread to the other.
  const threadOf = (who) => callbacks.findLast((it) => it.who === who).thread;
  assert.deepEqual([threadOf("Colossus"), threadOf("Victim")].sort(), ["Ms-Tick-0", "Ms-Tick-1"]);
});

test("a hit preempts the slam, and its impact never lands", async (context) => {
  const { bot, seen, next, reach } = await join(context, "Fencer");
  const boss = await approach(bot);
  const windUp = await next("sound entity.ravager.roar");
  bot.attack(boss);
  await reach(windUp + 31);

  await until("the stagger's end", () =>
    ofBoss(windUp, windUp + 31).some((it) => it.what.startsWith("onStop stagger")),
  );
  assert.deepEqual(
    ofBoss(windUp + 1, windUp + 31).map((it) => it.what),
    ["onStop roaring_slam PREEMPTED", "onPlay stagger", "onKeyframe stagger exposed", "onStop stagger FINISHED"],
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
