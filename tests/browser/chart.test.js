// What the rows draw, and where.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AMBUSH, boxOf, clock, DUEL, drawn, goTo, HUNT, save, texts, titles, withPage } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Where something begins and ends, read off the ruler.
 * @param {Page} page
 * @param {string} title
 */
async function ticksOf(page, title) {
  const [[first, second], graduations] = [(await texts(page, ".graduation")).map(Number), page.locator(".graduation")];
  const [left, right] = [await boxOf(graduations.nth(0)), await boxOf(graduations.nth(1))];
  const { x, width } = await boxOf(page.getByTitle(title).first());
  assert(first !== undefined && second !== undefined);
  return [x, x + width].map((pixel) => Math.round(first + ((pixel - left.x) * (second - first)) / (right.x - left.x)));
}

test("lanes show clips, fades, marks, losses and facts where they happened", () =>
  withPage(AMBUSH, async (page) => {
    assert.deepEqual(await titles(page, ".entity .label"), [
      ...["main", "aura", "legs", "arms", "other"],
      ...["v.rage", "q.is_moving", "q.swing_main_hand", "q.is_sprinting"],
    ]);
    const slam = "slam: ticks 38 to 56, preempted";
    assert.deepEqual(await ticksOf(page, slam), [38, 56]);
    const fade = (await page.getByTitle(slam).getAttribute("style"))?.match(/polygon\(0px 100%, ([\d.]+)px/)?.[1];
    assert.equal(Math.round((18 * Number(fade)) / (await boxOf(page.getByTitle(slam))).width), 3);
    for (const title of [
      "rejected at tick 41: taunt lower_priority",
      "stop at tick 56: slam preempted",
      "keyframe at tick 40",
      "effect at tick 68",
      "glow: from tick 68, still playing at the end",
      "1 from tick 14",
    ]) {
      assert(await page.getByTitle(title).isVisible(), title);
    }
  }));

test("changes, pauses and drops are marked on their channel, and the panel shows its queue", () => {
  const scenario = save("combo.yml", {
    animations: { jab: { duration: 20 }, hook: { duration: 20 }, "<b>bow": { duration: 20 } },
    ticks: 40,
    entities: { boxer: {} },
    script: [
      { at: 0, play: "jab" },
      { at: 0, queue: "hook" },
      { at: 2, queue: "<b>bow" },
      { at: 4, pause: "jab" },
      { at: 10, resume: "jab" },
      { at: 16, seek: "jab", to: 18 },
      { at: 28, stop: "hook" },
    ],
  });
  return withPage(scenario, async (page) => {
    assert.deepEqual(await titles(page, ".track .mark.change"), [
      "change at tick 4: jab position=3 paused",
      "change at tick 10: jab position=3",
      "change at tick 16: jab position=18",
    ]);
    assert.deepEqual(await titles(page, ".track .mark.rejected"), ["rejected at tick 28: <b>bow dropped"]);
    assert.deepEqual(await ticksOf(page, "paused from tick 4"), [4, 10]);
    const shapes = await page
      .locator(".legend .mark")
      .evaluateAll((all) =>
        all
          .map((it) => getComputedStyle(it))
          .map((style) => `${style.clipPath} ${style.borderRadius} ${style.borderWidth}`),
      );
    assert.equal(new Set(shapes).size, 8, "each kind of mark has a shape of its own");

    /** @type {[number, string[]][]} */
    const queues = [
      [2, ["hook", "<b>bow"]],
      [20, ["<b>bow"]],
      [0, ["hook"]],
      [30, []],
    ];
    for (const [tick, queue] of queues) {
      await goTo(page, tick);
      assert.deepEqual(await page.locator("#explanation .queue li").allTextContents(), queue, `tick ${tick}`);
    }
  });
});

test("marks on one tick are counted, and each keeps its caption", () =>
  withPage(DUEL, async (page) => {
    assert.deepEqual(await texts(page, ".track .count"), ["2", "2"]);
    assert.deepEqual((await titles(page, ".track .count"))[0]?.split("\n"), [
      "effect at tick 40: script trail on",
      "limits at tick 40: move_limit=0 locks=DIRECTION",
    ]);
    assert.equal((await texts(page, ".caption"))[0], "script trail on \u00b7 limits");
  }));

test("a clip that ends in the tick of its start is marked", () => {
  const script = [
    { at: 2, play: "jab" },
    { at: 2, stop: "jab" },
  ];
  const scenario = save("blink.yml", { animations: { jab: { duration: 9 } }, ticks: 9, entities: { it: {} }, script });
  return withPage(scenario, async (page) => {
    assert.deepEqual(await titles(page, ".track .mark"), ["stop at tick 2: jab cancelled"]);
  });
});

test("a state ends where a reset or a detach ends it, though no event says so", async () => {
  for (const call of ["reset", "detach"]) {
    const scenario = save("ended.yml", {
      load: [save("arms.yml", { arms: { states: { wave: { animation: "wave", when: "v.waves" } } } })],
      models: { body: { wave: { duration: 9, loop: "loop" } } },
      ticks: 20,
      entities: { it: { controller: "arms", model: "body" } },
      script: [
        { at: 2, vars: { waves: 1 } },
        { at: 10, [call]: true },
      ],
    });
    await withPage(scenario, async (page) => {
      const [stay, bar] = [await boxOf(page.locator(".stay[title=wave]")), await boxOf(page.locator(".bar"))];
      assert.deepEqual(await ticksOf(page, "wave: ticks"), [2, 10], call);
      assert.deepEqual([stay.x, stay.width], [bar.x, bar.width], call);
    });
  }
});

test("root motion is a bar over the ticks that have it", () =>
  withPage(HUNT, async (page) => {
    assert.deepEqual(await ticksOf(page, "root motion: ticks 3 to 13"), [3, 14]);
  }));

test("10,000 fitted ticks are a few counts that leave nothing out, and scrolling draws nothing", () =>
  withPage(clock(10000), async (page) => {
    await page.keyboard.press("0");
    assert((await page.locator("#chart *").count()) < 200);
    assert.equal(
      (await texts(page, ".track .count")).reduce((sum, count) => sum + Number(count), 0),
      2500,
    );
    const count = await page.locator(".track .count").first().elementHandle();
    await page.locator(".lane .track").hover();
    await page.mouse.wheel(300, 0);
    await drawn(page);
    assert(await count?.evaluate((node) => node.isConnected));
  }));

test("a bar of 100,000 ticks is still drawn near its end, at full zoom", () => {
  const scenario = save("age.yml", {
    animations: { hum: { duration: 20, loop: "loop" } },
    ticks: 100000,
    entities: { it: {} },
    script: [{ at: 0, play: "hum", blend: 4 }],
  });
  return withPage(scenario, async (page) => {
    await goTo(page, 99990);
    for (let presses = 0; presses < 6; presses++) await page.keyboard.press("+");
    const [bar, track] = [await boxOf(page.locator(".bar")), await boxOf(page.locator(".lane .track"))];
    assert(Math.abs(bar.width - track.width) < 10, `${bar.width} of ${track.width} pixels`);
    await page.locator(".bar").hover();
    assert.deepEqual(await texts(page, ".name"), ["hum"]);
  });
});

/** @param {string} color As `rgb(r, g, b)`. */
function luminance(color) {
  const linear = (color.match(/[\d.]+/g) ?? []).map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
  return [0.2126, 0.7152, 0.0722].reduce((sum, share, index) => sum + share * (linear[index] ?? Number.NaN), 0);
}

test("text has a contrast of 4.5 in light and in dark", () =>
  withPage(AMBUSH, async (page) => {
    /** @type {(selector: string, property: string) => Promise<number[]>} */
    const read = async (selector, property) => {
      const all = page.locator(selector);
      const colors = await all.evaluateAll(
        (it, key) => it.map((one) => getComputedStyle(one).getPropertyValue(key)),
        property,
      );
      assert(colors.length > 0, selector);
      return colors.map(luminance);
    };
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      await page.emulateMedia({ colorScheme });
      assert.equal(
        (await read("body", "background-color")).every((it) => it > 0.5),
        colorScheme === "light",
      );
      for (const [text, ground] of /** @type {const} */ ([
        [".name", ".bar"],
        [".verdict, .input, .caption, .stay", "body, .cards section"],
      ])) {
        const grounds = await read(ground, "background-color");
        for (const ink of await read(text, "color")) {
          const ratios = grounds.map((it) => (Math.max(ink, it) + 0.05) / (Math.min(ink, it) + 0.05));
          assert(Math.min(...ratios) >= 4.5, `${text} in ${colorScheme}: ${ratios}`);
        }
      }
    }
  }));
