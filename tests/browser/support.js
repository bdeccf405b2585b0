// Opens the page that `cueline run --html` writes in headless Chromium. `make test-browser` runs the tests.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { CUELINE, CHROMIUM } = process.env;
assert(CUELINE && CHROMIUM, "CUELINE and CHROMIUM must name the two programs");
/** @param {string} name */
const example = (name) => fileURLToPath(new URL(`../../examples/${name}.scenario.yml`, import.meta.url));
export const AMBUSH = example("timeline/ambush");
export const DUEL = example("player-controller/duel");
export const HUNT = example("graph/hunt");
export const HAMMER = example("boss-fight/hammer");
const folder = mkdtempSync(join(tmpdir(), "cueline-"));
export const pagePath = join(folder, "page.html");
// Chromium's sandbox refuses to run as root.
const browser = await chromium.launch({ executablePath: CHROMIUM, chromiumSandbox: process.getuid?.() !== 0 });

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @type {(parts: string[], status?: number) => string} */
export const run = (parts, status = 0) => {
  const outcome = spawnSync(CUELINE, ["run", ...parts], { encoding: "utf8" });
  assert.equal(outcome.status, status, outcome.stderr);
  return outcome.stdout;
};

/** @type {(name: string, content: object) => string} */
export const save = (name, content) => {
  writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
};

/**
 * Also fails if the page throws, or asks for anything but itself.
 * @param {string} scenario
 * @param {(page: Page) => Promise<void>} look
 */
export async function withPage(scenario, look, status = 0) {
  run([scenario, "--html", pagePath], status);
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

/** @type {(page: Page, tick: number) => Promise<void>} */
export const goTo = (page, tick) => page.locator("#scrubber").fill(String(tick));

/** @type {(page: Page) => Promise<number>} */
export const chosenTick = async (page) => Number(await page.locator("#tick").inputValue());

/** @type {(page: Page, selector: string) => Promise<string[]>} */
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** @type {(page: Page, selector: string) => Promise<(string | null)[]>} */
export const titles = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getAttribute("title")));

/** @param {import("playwright-core").Locator} locator */
export async function boxOf(locator) {
  const box = await locator.boundingBox();
  assert(box, `${locator} is not drawn`);
  return box;
}

/** @param {Page} page Waits until what an input changed has been drawn. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/**
 * Two states that take turns every four ticks, on an input that changes in each.
 * @param {number} ticks
 */
export function clock(ticks) {
  const states = {
    tick: { animation: "beat", when: "math.mod(q.life_time, 0.4) < 0.2" },
    tock: { animation: "beat", when: true },
  };
  return save("long.yml", {
    load: [save("clock.yml", { main: { states } })],
    models: { body: { beat: { duration: 4, keyframes: [{ tick: 1, label: "k" }] } } },
    ticks,
    entities: { it: { controller: "clock", model: "body" } },
  });
}
