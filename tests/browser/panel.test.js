// What the page says of a tick must be what the engine gave.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { AMBUSH, clock, DUEL, goTo, HAMMER, HUNT, pagePath, run, save, texts, titles, withPage } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} scenario
 * @param {number} tick
 */
async function compareExplanation(page, scenario, tick) {
  await goTo(page, tick);
  /** @type {Explanation} */
  const { layers } = JSON.parse(run([scenario, "--json", "--explain", String(tick)])).explanation;
  const text = await page.locator("#explanation").innerText();
  for (const layer of layers) assert(text.includes(layer.why.replaceAll("`", "")), `tick ${tick}: ${text}`);
  const expected = layers
    .flatMap((layer) => layer.candidates)
    .flatMap((it) => {
      const inputs = Object.entries(it.inputs).map(([name, value]) => `${name} = ${value}`);
      return [it.to, it.condition, String(it.value), ...inputs];
    });
  assert.deepEqual(await texts(page, ".reading :is(b, code)"), expected);
}

test("the scrubber explains each tick, in any order", () =>
  withPage(AMBUSH, async (page) => {
    for (const tick of [14, 15, 80, 43, 0, 119]) await compareExplanation(page, AMBUSH, tick);
  }));

test("10,000 ticks whose inputs change in each stay small", () => {
  const scenario = clock(10000);
  return withPage(scenario, async (page) => {
    assert(statSync(pagePath).size < 1_000_000);
    for (const tick of [9999, 5002]) await compareExplanation(page, scenario, tick);
  });
});

for (const [name, scenario] of Object.entries({ AMBUSH, DUEL, HUNT, HAMMER })) {
  test(`every tick of ${name.toLowerCase()} lists the events of the trace, in its order`, () =>
    withPage(scenario, async (page) => {
      const trace = run([scenario, "--json"])
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      const shown = await page.locator("#scrubber").evaluate((/** @type {HTMLInputElement} */ scrubber) =>
        Array.from({ length: Number(scrubber.max) + 1 }, (_, tick) => {
          scrubber.value = String(tick);
          scrubber.dispatchEvent(new Event("input"));
          return [...document.querySelectorAll("#events li:not(.set, .note)")].map((line) => ({
            tick,
            kind: line.firstChild?.textContent,
            text: `${line.lastChild?.textContent} `,
          }));
        }).flat(),
      );
      assert.deepEqual(
        shown.map(({ tick, kind }) => [tick, kind]),
        trace.map(({ tick, event }) => [tick, event]),
      );
      trace.forEach((event, index) => {
        const text = shown[index]?.text ?? "";
        for (const key of ["animation", "label", "action", "reason", "value", "target", "to", "x", "z", "move_limit"]) {
          if (key in event) assert(text.includes(` ${event[key] ?? "(none)"} `), `${key} of ${event.event}: ${text}`);
        }
      });
    }));
}

test("values are the engine's, whoever sets or clears them, and a name has one row", () => {
  const states = {
    default: { transitions: [{ spent: "q.is_moving" }] },
    spent: { on_entry: ["v.charge = 0;"] },
  };
  const scenario = save("charge.yml", {
    load: [
      save("charge.json", {
        format_version: "1.10.0",
        animation_controllers: { "controller.animation.c": { states } },
      }),
    ],
    ticks: 20,
    entities: { it: { controller: "controller.animation.c" } },
    script: [
      { at: 2, vars: { charge: 9 } },
      { at: 5, facts: { is_moving: 7 } },
      { at: 8, vars: { "variable.Charge": 9 } },
      { at: 10, facts: { "q.is_moving": false } },
      { at: 12, reset: true },
      { at: 16, remove: true },
    ],
  });
  return withPage(scenario, async (page) => {
    assert.deepEqual(await titles(page, ".fact .label"), ["v.charge", "q.is_moving"]);
    assert.deepEqual(await titles(page, ".value"), [
      ...["unset from tick 0", "9 from tick 2", "0 from the step of tick 5", "9 from tick 8", "unset from tick 12"],
      ...["0 from tick 0", "1 from tick 5", "0 from tick 10"],
    ]);
    await goTo(page, 5);
    assert.deepEqual(await texts(page, "#values li"), ["v.charge = 9 \u2192 0", "q.is_moving = 1"]);
    await goTo(page, 8);
    assert.deepEqual(await texts(page, "#events .set b"), ["v.charge = 9"]);
    await goTo(page, 16);
    assert.deepEqual(await texts(page, "#values li"), []);
  });
});

test("a variable that an action line sets has a row, and its place among the events", () => {
  const keyframes = [
    { tick: 2, label: "a", action: "set_variable name=hits value=3" },
    { tick: 2, label: "b" },
  ];
  const scenario = save("count.yml", {
    animations: { jab: { duration: 9, keyframes } },
    ticks: 9,
    entities: { it: {} },
    script: [{ at: 0, play: "jab" }],
  });
  return withPage(scenario, async (page) => {
    await goTo(page, 2);
    assert.deepEqual(await texts(page, "#events .kind"), ["keyframe", "set", "keyframe"]);
    assert.deepEqual(await titles(page, ".value"), ["3 from the step of tick 2"]);
  });
});

test("the green row is the state that plays, and each verdict is in words", () =>
  withPage(AMBUSH, async (page) => {
    await goTo(page, 80);
    assert.deepEqual(await texts(page, ".reading.active b"), ["roar"]);
    assert.deepEqual(await texts(page, ".verdict"), [
      "does not hold, yet it plays",
      "holds, but must wait",
      "holds, but is not the first",
      "holds, but is not the first",
      "does not hold",
    ]);
    await goTo(page, 90);
    assert.deepEqual(await texts(page, ".reading.active :is(b, .verdict)"), ["run", "holds, and comes first"]);
    await goTo(page, 45);
    assert.deepEqual(
      await texts(page, "#explanation :is(.active, .playing)"),
      ["slam"],
      "a suspended layer is not green",
    );
  }));

test("users' text stays text, as it was typed", () => {
  const name = `</script><!--<b id=x> "a\\b"  &amp;`;
  const action = String.raw`message text="say \"hi\""`;
  const state = { animation: name, when: `v.a != 'b'` };
  const scenario = save("<i>.yml", {
    load: [save("odd.yml", { [name]: { states: { [name]: state } } })],
    models: { body: { [name]: { duration: 9, keyframes: [{ tick: 0, label: name, action }] } } },
    ticks: 10,
    entities: { [name]: { controller: "odd", model: "body" } },
    script: [
      { at: 0, vars: { a: name } },
      { at: 1, play: "<b id=x>" },
    ],
  });
  const look = async (/** @type {Page} */ page) => {
    assert.equal(await page.locator("#x").count(), 0);
    assert.equal(await page.locator("h1").innerText(), "<i>.yml");
    const inChart = [".entity h3", ".lane .label", ".name", ".stay", ".caption", ".value"];
    const inPanel = ["#events .set", "#events .state", "#events .keyframe code", "#values", ".reading .input"];
    for (const selector of [...inChart, ...inPanel]) {
      const text = await page.locator(selector).first().innerText();
      assert(text.includes(name), `${selector}: ${text}`);
    }
    assert.match(await page.locator("#problems").innerText(), /<b id=x>/);
    assert.deepEqual(await texts(page, "option"), [name]);
    assert((await texts(page, "#events .keyframe code")).includes(action));
  };
  return withPage(scenario, look, 1);
});

test("a call that fails is listed, and marked at its tick for each copy", () => {
  const scenario = save("typo.yml", {
    animations: { slam: { duration: 9 } },
    ticks: 10,
    entities: { it: { count: 2 } },
    script: [
      { at: 1, pause: "slam" },
      { at: 6, play: "salm" },
    ],
  });
  const look = async (/** @type {Page} */ page) => {
    assert.equal(await page.locator("#problems summary").innerText(), "1 error, 1 warning");
    assert.match(await page.locator("#problems li").first().innerText(), /`salm`.*`slam`.* typo\.yml:1$/);
    assert.equal(await page.getByTitle("warning at tick 1: this does nothing").count(), 2);
    await page
      .getByTitle(/error at tick 6: .*`salm`/)
      .nth(1)
      .click();
    assert.match(await page.locator("#events").innerText(), /error\s+.*`salm`/);
  };
  return withPage(scenario, look, 1);
});

test("keyframes with one label name their clips", () => {
  const clip = { duration: 9, keyframes: [{ tick: 2, label: "hit" }] };
  const scenario = save("twins.yml", {
    animations: { left: clip, right: clip },
    ticks: 9,
    entities: { it: {} },
    script: [
      { at: 0, play: "left" },
      { at: 0, play: "right", channel: "off" },
    ],
  });
  return withPage(scenario, async (page) => {
    assert.deepEqual(await titles(page, ".track .mark"), [
      "keyframe at tick 2: left hit",
      "keyframe at tick 2: right hit channel=off",
    ]);
    await goTo(page, 2);
    assert.deepEqual(await texts(page, "#events b"), ["left", "right"]);
    assert(await page.locator("#problems").isHidden());
  });
});

test("a crowd is cut to its first entities", () =>
  withPage(
    save("crowd.yml", { ticks: 5, entities: { it: { count: 20 } }, script: [{ at: 2, remove: true }] }),
    async (page) => {
      assert.match(await page.locator("#totals").innerText(), /the first 16 of 20 entities/);
      await page.locator("#entity").selectOption("it#15");
      await goTo(page, 3);
      assert.match(await page.locator("#explanation").innerText(), /removed/);
    },
  ));

test("the smallest scenarios are counted right", async () => {
  /** @type {[number, object, RegExp][]} */
  const cases = [
    [0, { it: {} }, /0 ticks, 1 entity\s+This scenario has no ticks, so there is nothing to show\.$/],
    [2, {}, /2 ticks, 0 entities\s+This scenario has no entities/],
    [1, { it: {} }, /1 tick, 1 entity.*plays nothing/s],
  ];
  for (const [ticks, entities, text] of cases) {
    await withPage(save("small.yml", { ticks, entities }), async (page) => {
      assert.match(await page.locator("body").innerText(), text);
    });
  }
});
