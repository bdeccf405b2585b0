// The model view.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { pagePath, save, withPage } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * An arm that reaches two blocks ahead and swings a quarter turn in 10 ticks, with a dummy in its way.
 * @param {{ticks?: number, angle?: number | string, boneCount?: number, locator?: string}} options
 */
function crane({ ticks = 12, angle = 90, boneCount = 0, locator = "hook" }) {
  const keyframes = [0, angle].map((y, index) => ({ channel: "rotation", time: index / 2, data_points: [{ y }] }));
  save("crane.bbmodel", {
    meta: { format_version: "5.0" },
    elements: [
      { uuid: "c", name: "beam", from: [-2, 14, -32], to: [2, 18, 0] },
      { uuid: "l", name: locator, type: "locator", position: [0, 16, -32] },
    ],
    outliner: [
      { uuid: "a", name: "arm", origin: [0, 16, 0], children: ["c", "l"] },
      ...Array.from({ length: boneCount }, (_, index) => ({ uuid: `b${index}`, name: `b${index}` })),
    ],
    animations: [{ name: "swing", length: ticks / 20, animators: { a: { name: "arm", type: "bone", keyframes } } }],
  });
  return save("crane.yml", {
    load: ["crane.bbmodel"],
    ticks,
    animations: { strike: { clip: "crane/swing", keyframes: [{ tick: 5, action: "hitbox bone=arm" }] } },
    entities: { it: { model: "crane", at: [10, 64, 20] } },
    dummies: { post: { at: [11.2, 64, 21.2] } },
    script: [{ at: 0, play: "strike" }],
  });
}

/** @type {(page: Page) => Promise<{picture: string, red: number, amber: number}>} */
const lookAtModel = (page) =>
  page.locator("#model").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    // Chromium warns of a second reading of the same canvas.
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy?.drawImage(canvas, 0, 0);
    const data = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let [red, amber] = [0, 0];
    for (let index = 0; index < data.length; index += 4) {
      const [r = 0, g = 0, b = 0] = data.slice(index, index + 3);
      if (r > 1.8 * g && r > 1.5 * b) red++;
      else if (r > g && g > 1.5 * b) amber++;
    }
    return { picture: canvas.toDataURL(), red, amber };
  });

test("the model view shows the engine's pose, and a hit on its tick alone", () =>
  withPage(crane({ locator: "<b>hook</b>" }), async (page) => {
    await page.locator("#scrubber").fill("5");
    const struck = await lookAtModel(page);
    assert(struck.red > 500 && struck.amber > 500, `${struck.red} red, ${struck.amber} amber`);
    assert.match(await page.locator("#events").innerText(), /hit\s+post/);
    await page.locator("#scrubber").fill("10");
    const later = await lookAtModel(page);
    assert.deepEqual([later.red, later.amber], [0, 0]);
    const places = await page.locator("#places li").allTextContents();
    assert.deepEqual(places, ["feet 10.00 64.00 20.00", "<b>hook</b> 12.00 65.00 20.00"]);
  }));

test("keys and dragging turn the model, and leave the tick alone", () =>
  withPage(crane({}), async (page) => {
    const pictures = [(await lookAtModel(page)).picture];
    await page.locator("#turn").press("ArrowRight");
    pictures.push((await lookAtModel(page)).picture);
    await page.locator("#model").dragTo(page.locator("#model"), { targetPosition: { x: 200, y: 180 } });
    pictures.push((await lookAtModel(page)).picture);
    assert.equal(new Set(pictures).size, 3);
    assert.equal(await page.locator("#tick").inputValue(), "0");
  }));

test("a bone can be left out of the view", () =>
  withPage(crane({}), async (page) => {
    const whole = await lookAtModel(page);
    await page.getByText("Bones to draw").press("Enter");
    await page.getByLabel("arm", { exact: true }).uncheck();
    assert.notEqual((await lookAtModel(page)).picture, whole.picture);
  }));

test("a page with too many poses stays small, and says where they end", () =>
  withPage(crane({ ticks: 400, angle: "q.anim_time * 15", boneCount: 1000 }), async (page) => {
    assert(statSync(pagePath).size < 8_000_000);
    assert.match(await page.locator("#places").innerText(), /hook/);
    await page.locator("#scrubber").fill("399");
    assert.match(await page.locator("#places").innerText(), /no room for poses from tick \d+ on/);
  }));

test("a scenario without bones or dummies has no model view", () =>
  withPage(save("bare.yml", { ticks: 2, entities: { it: {} } }), async (page) => {
    assert(await page.locator("#scene").isHidden());
  }));
