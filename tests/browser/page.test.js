// The page that `cueline run --html` writes, in headless Chromium. `make test-browser` runs it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { CUELINE, CHROMIUM } = process.env;
assert(CUELINE && CHROMIUM, "CUELINE and CHROMIUM must name the two programs");
const AMBUSH = fileURLToPath(new URL("../../examples/timeline/ambush.scenario.yml", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "cueline-"));
const pagePath = join(folder, "page.html");
// Chromium's sandbox refuses to run as root.
const browser = await chromium.launch({ executablePath: CHROMIUM, chromiumSandbox: process.getuid?.() !== 0 });

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @type {(...parts: string[]) => string} */
const run = (...parts) => execFileSync(CUELINE, ["run", ...parts], { encoding: "utf8" });

/** @type {(name: string, content: object) => string} */
const save = (name, content) => {
  writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
};

/**
 * Also fails if the page throws, or asks for anything but itself.
 * @param {string} scenario
 * @param {(page: Page) => Promise<void>} look
 */
async function withPage(scenario, look) {
  run(scenario, "--html", pagePath);
  const [page, url] = [await browser.newPage({ viewport: { width: 1200, height: 800 } }), pathToFileURL(pagePath).href];
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() !== url && faults.push(request.url()));
  await page.goto(url);
  await look(page);
  await page.close();
  assert.deepEqual(faults, []);
}

/**
 * The page's explanation must be the one that the command line gives.
 * @param {Page} page
 * @param {string} scenario
 * @param {number} tick
 */
async function compareExplanation(page, scenario, tick) {
  await page.locator("#scrubber").fill(String(tick));
  /** @type {Explanation} */
  const { layers } = JSON.parse(run(scenario, "--json", "--explain", String(tick))).explanation;
  const text = await page.locator("#explanation").innerText();
  for (const layer of layers) assert(text.includes(layer.why.replaceAll("`", "")), `tick ${tick}: ${text}`);
  const expected = layers
    .flatMap((layer) => layer.candidates)
    .flatMap((it) => {
      const inputs = Object.entries(it.inputs).map(([name, value]) => `${name}\u00a0=\u00a0${value}`);
      const condition = it.obstacle ? `${it.condition} (${it.obstacle})` : it.condition;
      return [it.verdict, it.to, condition, String(it.value), inputs.join(", ")];
    });
  assert.deepEqual(await page.locator("#explanation td").allTextContents(), expected);
}

test("lanes show clips, fades, marks, losses and facts where they happened", () =>
  withPage(AMBUSH, async (page) => {
    const labels = await page.locator(".entity .label").evaluateAll((all) => all.map((it) => it.getAttribute("title")));
    assert.deepEqual(labels, [
      "main",
      "aura",
      "legs",
      "arms",
      "other",
      "v.rage",
      "is_moving",
      "swing_main_hand",
      "is_sprinting",
    ]);

    const track = await page.locator(".lane .track").first().boundingBox();
    const slam = page.getByTitle("slam: ticks 38 to 56, preempted");
    const bar = await slam.boundingBox();
    assert(track && bar);
    const ticksOf = (/** @type {number} */ pixels) => Math.round((pixels / track.width) * 120);
    assert.deepEqual([ticksOf(bar.x - track.x), ticksOf(bar.width)], [38, 18]);
    assert.match((await slam.getAttribute("style")) ?? "", /--fade: 16\.6/);
    assert(await page.locator(".fact", { hasText: "swing_main_hand" }).locator(".value").first().isVisible());
    for (const title of [
      "rejected at tick 41: taunt lower_priority",
      "preempted at tick 56",
      "keyframe at tick 40",
      "effect at tick 68",
    ]) {
      assert(await page.getByTitle(title).isVisible(), title);
    }
  }));

test("changes and drops are marked on their channel, and the panel shows its queue", () => {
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
    /** @type {(selector: string) => Promise<(string | null)[]>} */
    const titles = (selector) =>
      page
        .locator(`.lane:has(.label[title=main]) ${selector}`)
        .evaluateAll((all) => all.map((it) => it.getAttribute("title")));
    assert.deepEqual(await titles(".mark.change"), [
      "change at tick 4: position=3 paused",
      "change at tick 10: position=3",
      "change at tick 16: position=18",
    ]);
    assert.deepEqual(await titles(".mark.rejected"), ["rejected at tick 28: <b>bow dropped"]);
    const shapes = await page
      .locator(".legend .mark")
      .evaluateAll((all) =>
        all.map((it) => getComputedStyle(it)).map((style) => `${style.clipPath} ${style.borderRadius}`),
      );
    assert.equal(new Set(shapes).size, 6, "each kind of mark has a shape of its own");

    /** @type {[number, string[]][]} */
    const queues = [
      [2, ["hook", "<b>bow"]],
      [20, ["<b>bow"]],
      [0, ["hook"]],
      [30, []],
    ];
    for (const [tick, queue] of queues) {
      await page.locator("#scrubber").fill(String(tick));
      assert.deepEqual(await page.locator("#explanation .queue li").allTextContents(), queue, `tick ${tick}`);
    }
  });
});

test("the scrubber explains each tick, in any order", () =>
  withPage(AMBUSH, async (page) => {
    for (const tick of [14, 15, 80, 43, 0, 119]) await compareExplanation(page, AMBUSH, tick);
  }));

test("the keyboard and the pointer choose ticks", () =>
  withPage(AMBUSH, async (page) => {
    /** @type {[string, number][]} */
    const presses = [
      ["n", 10],
      ["n", 14],
      ["ArrowRight", 15],
      ["p", 14],
      ["ArrowLeft", 13],
    ];
    for (const [key, tick] of presses) {
      await page.keyboard.press(key);
      assert.equal(await page.locator("#tick").inputValue(), String(tick), key);
    }
    await page.keyboard.press("+");
    assert.equal(await page.getByTitle("glow: ticks").count(), 0);
    await page.keyboard.press("0");
    await page.getByTitle("rejected at tick 41").click();
    assert.match(await page.locator("#events").innerText(), /rejected taunt lower_priority/);

    await page.locator("#tick").focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("End");
    assert.equal(await page.locator("#tick").inputValue(), "119");
  }));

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
        ["td, .caption, .state", "body, .panel > section"],
      ])) {
        const grounds = await read(ground, "background-color");
        for (const ink of await read(text, "color")) {
          const ratios = grounds.map((it) => (Math.max(ink, it) + 0.05) / (Math.min(ink, it) + 0.05));
          assert(Math.min(...ratios) >= 4.5, `${text} in ${colorScheme}: ${ratios}`);
        }
      }
    }
  }));

test("names stay text", () => {
  const name = `</script><!--<b>"&amp;`;
  const state = { animation: name, when: `v.a == '${name}'` };
  const scenario = save("<i>.yml", {
    load: [save("odd.yml", { [name]: { states: { [name]: state } } })],
    models: { body: { [name]: { duration: 9, keyframes: [{ tick: 0, label: name }] } } },
    ticks: 10,
    entities: { [name]: { controller: "odd", model: "body" } },
    script: [{ at: 0, vars: { a: name } }],
  });
  return withPage(scenario, async (page) => {
    assert.equal(await page.locator("b").count(), 0);
    assert.equal(await page.locator("h1").innerText(), "<i>.yml");
    for (const selector of ["h3", ".lane .label", ".name", ".state", ".caption", "option", "#events", "#explanation"]) {
      assert((await page.locator(selector).first().textContent())?.includes(name), selector);
    }
  });
});

test("10,000 ticks whose inputs change in each stay small", () => {
  const flip = {
    tick: { animation: "beat", when: "math.mod(q.life_time, 0.4) < 0.2" },
    tock: { animation: "beat", when: true },
  };
  const scenario = save("long.yml", {
    load: [save("clock.yml", { main: { states: flip } })],
    models: { body: { beat: { duration: 4, keyframes: [{ tick: 1, label: "k" }] } } },
    ticks: 10000,
    entities: { it: { controller: "clock", model: "body" } },
  });
  return withPage(scenario, async (page) => {
    assert(statSync(pagePath).size < 1_000_000);
    for (const tick of [9999, 5002]) await compareExplanation(page, scenario, tick);
    await page.keyboard.press("0");
    const drawn = await page.locator("#chart *").count();
    assert(drawn > 300 && drawn < 2500, String(drawn));
  });
});

test("a crowd is cut to its first entities, and an empty scenario has a page", async () => {
  await withPage(
    save("crowd.yml", { ticks: 5, entities: { it: { count: 20 } }, script: [{ at: 2, remove: true }] }),
    async (page) => {
      assert.match(await page.locator("#totals").innerText(), /the first 16 of 20 entities/);
      await page.locator("#entity").selectOption("it#15");
      await page.locator("#scrubber").fill("3");
      assert.match(await page.locator("#explanation").innerText(), /removed/);
    },
  );
  await withPage(save("empty.yml", { ticks: 0, entities: {} }), async (page) => {
    assert.equal(await page.locator("#events").innerText(), "No events.");
  });
});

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
