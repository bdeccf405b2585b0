// The keys, the pointer, the address, and windows of each size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AMBUSH, boxOf, chosenTick, drawn, goTo, HAMMER, save, texts, withPage } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {number} ticks */
const band = (ticks) =>
  save("band.yml", {
    animations: { beat: { duration: 60, keyframes: [{ tick: 17, label: "drum" }] } },
    ticks,
    entities: { it: { count: 8 } },
    script: ["a", "b", "c"].map((channel) => ({ at: 20, play: "beat", channel })),
  });

/** @type {(page: Page, selector: string) => Promise<void>} Fails if it is outside the window, or covered. */
async function assertInSight(page, selector) {
  const isOnTop = await page
    .locator(selector)
    .first()
    .evaluate((node) => {
      const { left, top, width, height } = node.getBoundingClientRect();
      return node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    });
  assert(isOnTop, selector);
}

test("the keyboard and the pointer choose ticks", () =>
  withPage(AMBUSH, async (page) => {
    /** @type {[string, number][]} */
    const presses = [
      ["p", 0],
      ["n", 10],
      ["n", 14],
      ["ArrowRight", 15],
      ["p", 14],
      ["ArrowLeft", 13],
    ];
    for (const [key, tick] of presses) {
      await page.keyboard.press(key);
      assert.equal(await chosenTick(page), tick, key);
    }
    await page.keyboard.press("+");
    assert.equal(await page.getByTitle("glow: from").count(), 0);
    await page.keyboard.press("0");
    await page.getByTitle("rejected at tick 41").click();
    assert.match(await page.locator("#events").innerText(), /rejected\s+taunt\s+lower_priority/);
    await page.getByTitle("keyframe at tick 15").dragTo(page.getByTitle("keyframe at tick 92"));
    assert.equal(await chosenTick(page), 92);
    await page.locator("#scrubber").press("End");
    assert.equal(await chosenTick(page), 119);
  }));

test("shortcuts work after a tick is typed or an entity is chosen", () =>
  withPage(band(100), async (page) => {
    await page.locator("#tick").selectText();
    await page.keyboard.type("30n");
    assert.equal(await chosenTick(page), 37);
    await page.locator("#tick").selectText();
    await page.keyboard.type("50\n");
    await page.keyboard.press("ArrowRight");
    assert.equal(await chosenTick(page), 51);
    await page.locator("#entity").press("ArrowDown");
    await page.keyboard.press("N");
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual([await chosenTick(page), await page.locator("#entity").inputValue()], [79, "it#1"]);
  }));

test("the space bar plays to the end", () =>
  withPage(AMBUSH, async (page) => {
    await goTo(page, 110);
    await page.keyboard.press("Space");
    await page.waitForURL(/#tick=119$/);
    assert.equal(await page.locator("#play").getAttribute("aria-pressed"), "false");
  }));

test("a click beside a mark or the start of a bar chooses it, however far out the zoom", () =>
  withPage(band(3000), async (page) => {
    await page.keyboard.press("0");
    const [mark, bar] = [await boxOf(page.locator(".track .mark").first()), await boxOf(page.locator(".bar").first())];
    /** @type {[number, number, number][]} */
    const clicks = [
      [mark.x - 2, mark.y + 5, 37],
      [bar.x + bar.width + 2, bar.y + 5, 80],
      [mark.x + mark.width + 2, mark.y + 5, 37],
      [bar.x - 2, bar.y + 5, 20],
    ];
    for (const [x, y, tick] of clicks) {
      await page.mouse.click(x, y);
      assert.equal(await chosenTick(page), tick);
    }
  }));

test("slow scrolling moves the view at full zoom, and Ctrl with the wheel zooms", () =>
  withPage(AMBUSH, async (page) => {
    await goTo(page, 40);
    for (let presses = 0; presses < 4; presses++) await page.keyboard.press("+");
    const mark = page.getByTitle("keyframe at tick 40");
    const before = await boxOf(mark);
    await mark.hover();
    for (let turns = 0; turns < 5; turns++) await page.mouse.wheel(3, 0);
    await drawn(page);
    assert.equal(Math.round(before.x - (await boxOf(mark)).x), 15);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, 1000);
    await drawn(page);
    assert.equal((await texts(page, ".graduation"))[0], "0");
  }));

const metronome = () =>
  save("metronome.yml", {
    animations: { beat: { duration: 5, loop: "loop", keyframes: [{ tick: 1, label: "k" }] } },
    ticks: 1000,
    entities: { it: {} },
    script: [{ at: 0, play: "beat" }],
  });

test("a busy row slides with the wheel, and is drawn afresh in the same place once that rests", () =>
  withPage(metronome(), async (page) => {
    const mark = page.getByTitle("keyframe at tick 201:");
    const before = await boxOf(mark);
    const { left, isKept } = await page.locator("#chart").evaluate((chart) => {
      const turn = () => {
        chart.dispatchEvent(new WheelEvent("wheel", { deltaX: 20 }));
        return new Promise(requestAnimationFrame).then(() => chart.querySelector("[title^='keyframe at tick 201:']"));
      };
      // The page's timer must not run out between two turns on a busy machine.
      const { setTimeout } = window;
      Object.assign(window, { setTimeout: () => -1 });
      return turn().then(async (first) => {
        const second = await turn();
        Object.assign(window, { setTimeout });
        chart.dispatchEvent(new WheelEvent("wheel", { deltaX: 0.01 }));
        return { left: second?.getBoundingClientRect().left ?? 0, isKept: first === second };
      });
    });
    assert.deepEqual([Math.round(before.x - left), isKept], [40, true]);
    await page.locator(".sliding").waitFor({ state: "detached" });
    assert.equal(Math.round(before.x - (await boxOf(mark)).x), 40);
  }));

test("the tick and the entity are in the address", () =>
  withPage(band(100), async (page) => {
    await page.locator("#entity").selectOption("it#6");
    await goTo(page, 37);
    const check = async () => {
      assert.deepEqual([await chosenTick(page), await page.locator("#entity").inputValue()], [37, "it#6"]);
      assert.match(await page.locator("#panel").innerText(), /at tick 37 .*drum/s);
      await assertInSight(page, ".chosen h3");
    };
    await page.reload();
    await check();
    await page.goto("about:blank");
    await page.goBack();
    await check();
    await page.evaluate(() => location.assign("#tick=1e9&entity=nobody"));
    await page.waitForURL(/#tick=99&entity=it%230$/);
  }));

test("among eight entities, the ruler and the answer stay in view, and the chosen one is named", () =>
  withPage(band(100), async (page) => {
    for (const index of [2, 7]) {
      const entity = page.locator(".entity").nth(index);
      await entity.scrollIntoViewIfNeeded();
      await entity.getByTitle("keyframe at tick 37").last().click();
      for (const selector of [".graduation", "#events .keyframe", "#entity"]) await assertInSight(page, selector);
      assert.deepEqual(await texts(page, ".chosen h3, option:checked"), [`it#${index}`, `it#${index}`]);
    }
  }));

test("a narrow window keeps the tick field, the answer and whole conditions", async () => {
  for (const scenario of [AMBUSH, HAMMER]) {
    await withPage(scenario, async (page) => {
      await goTo(page, 50);
      for (const width of [1280, 800, 704, 375, 320]) {
        await page.setViewportSize({ width, height: 700 });
        await drawn(page);
        for (const selector of ["#tick", "#fit", "#scrubber", "#events li"]) await assertInSight(page, selector);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        for (const working of await page.locator(".working, #model:visible").all()) {
          assert((await boxOf(working)).width > 240, `at ${width} pixels`);
        }
      }
    });
  }
});
