// A server and Debian's Chromium for the tests of one file, and the moves that they share.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {after, before} from 'node:test';
import axe from 'axe-core';
import {chromium} from 'playwright-core';
import {startServer} from '../oracle/server.js';
import {stopClock} from './clock.js';

export const MARKUP = '<img src=x onerror=alert(1)><b>Bold';

/** Chromium logs each refusal, which is a user's mistake and not the page's. */
const REFUSAL = /^Failed to load resource: .* status of (400|404|422)/;

/** Runs in the browser: holds back each reply for a seeded time, so that some overtake others. */
function delayReplies([least, most, seed = 1]) {
  const send = window.fetch;
  let state = seed;
  window.fetch = async (...call) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    const wait = least + (most - least) * state / 2 ** 32;
    const [response] = await Promise.all([send(...call), new Promise((resolve) => {
      setTimeout(resolve, wait);
    })]);
    return response;
  };
}

export function programPath(name) {
  return execFileSync('sh', ['-c', `command -v ${name}`]).toString().trim();
}

export function useBrowser(serverOptions) {
  const site = {};
  before(async () => {
    site.server = await startServer(serverOptions);
    site.browser = await chromium.launch({executablePath: programPath('chromium')});
    // One window serves the whole file, since a new one costs more than most tests.
    const permissions = ['clipboard-read', 'clipboard-write'];
    site.window = await site.browser.newContext({permissions, hasTouch: true});
    await site.window.newPage();
  });
  after(async () => {
    await site.browser?.close();
    await site.server?.stop();
  });

  /**
   * Runs `task` on a new page, which must log no error and ask nothing of another origin. `delay`
   * is the least and the most milliseconds that a reply takes, and a seed. With `isClockStopped`,
   * those pass only when the task says so.
   */
  site.visit = async (address, task, options = {}) => {
    const {width = 1280, colorScheme = 'light', expectsRefusals, crossesOrigins} = options;
    const url = new URL(address, site.server.url);
    const page = await site.window.newPage();
    await page.setViewportSize({width, height: 900});
    await page.emulateMedia({colorScheme});
    if (options.delay) {
      await page.addInitScript(options.isClockStopped ? stopClock : delayReplies, options.delay);
    }
    const complaints = [];
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !(expectsRefusals && REFUSAL.test(message.text()))) {
        complaints.push(`${message.text()} (${message.location().url})`);
      }
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== url.origin && !crossesOrigins) {
        complaints.push(`asked for ${request.url()}`);
      }
    });
    try {
      await page.goto(url.href);
      await task(page);
      assert.deepEqual(complaints, []);
    } finally {
      await page.close();
    }
  };
  return site;
}

/** Waits for the calculation that is under way, and returns the result's region. */
export async function settled(page) {
  await page.locator('.result[aria-busy=false]').waitFor();
  return page.getByRole('region', {name: 'Result'});
}

/** Waits until the first element that matches holds a text, and says what it held if never. */
export async function shows(locator, wanted) {
  await locator.first().filter({hasText: wanted}).waitFor().catch(async () => {
    assert.fail(`wanted ${wanted} in: ${await locator.allInnerTexts()}`);
  });
}

/** Runs in the browser. Playwright's own waiting would take the promise of a text for a text. */
async function awaitClipboard() {
  for (const end = Date.now() + 20_000; Date.now() < end;) {
    const text = await navigator.clipboard.readText();
    if (text) {
      return text;
    }
  }
  throw new Error('Nothing was copied.');
}

export async function copied(page, label) {
  const result = await settled(page);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await result.getByRole('button', {name: label}).click();
  return page.evaluate(awaitClipboard);
}

/** Returns the request that the result answers. */
export async function requestOf(page) {
  const [, body] = /-d '(.*)'$/s.exec(await copied(page, 'Copy as curl'));
  return JSON.parse(body.replaceAll("'\\''", "'"));
}

export function press(scope, name) {
  return scope.getByRole('button', {name, exact: true}).click();
}

/** Opens the tab of a game or a panel, and waits for its result. */
export async function goTo(page, name) {
  const tab = page.getByRole('navigation').getByRole('link', {name, exact: true});
  await tab.click();
  await tab.and(page.locator('[aria-current]')).waitFor();
  await settled(page);
}

/**
 * Playwright's own Back and Forward return at any change of address, even the page's late rewriting
 * of the entry that is being left. So this waits for the entry itself.
 */
async function travel(page, steps, pressButton) {
  const goal = await page.evaluate((distance) =>
    window.navigation.entries()[window.navigation.currentEntry.index + distance].key, steps);
  await pressButton();
  await page.waitForFunction((key) => window.navigation.currentEntry.key === key, goal);
}

/** Presses the browser's Back, and waits until it has arrived. */
export function goBack(page) {
  return travel(page, -1, () => page.goBack());
}

/** Presses the browser's Forward, and waits until it has arrived. */
export function goForward(page) {
  return travel(page, 1, () => page.goForward());
}

/** Asks a line, opens it in its panel, and waits until that has the same answer, or `wanted`. */
export async function openLine(page, text, wanted) {
  await control(page, 'Ask in one line').fill(text);
  const response = await page.request.post(new URL('/v1/query', page.url()).href, {data: {text}});
  const {result} = await response.json();
  await page.locator('#answer[aria-busy=false]')
    .getByRole('link', {name: 'Open in the calculator'}).click();
  await shows(page.locator('.glance [role=status]'), wanted ?? result.summary);
}

export function card(page, title) {
  return page.getByRole('group', {name: title, exact: true});
}

export function control(scope, label) {
  return scope.getByLabel(label, {exact: true}).and(scope.locator('input, select, textarea'));
}

export function figure(page, label) {
  return page.locator('.figures > div').filter({hasText: label}).locator('dd');
}

/** Types a part of a name into a picker, and clicks the whole name in its list. */
export async function pick(scope, label, part, name) {
  await control(scope, label).fill(part);
  await scope.getByRole('listbox').getByText(name, {exact: true}).click();
}

/** Returns the points of each series of a chart, as Chart.js holds them. */
export function plotted(page, name) {
  return page.getByRole('img', {name}).locator('canvas').evaluate((canvas) =>
    window.Chart.getChart(canvas).data.datasets.map(({data}) => data));
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const {violations} = await page.evaluate(() =>
    window.axe.run({resultTypes: ['violations'], preload: false}));
  const serious = violations.filter(({impact}) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(serious.map(({id, nodes}) => `${id}: ${nodes[0].html}`), []);
}

export async function assertFitsWidth(page) {
  const spare = await page.evaluate(() => innerWidth - document.documentElement.scrollWidth);
  assert.ok(spare >= 0, `the page is ${-spare} px too wide`);
}

export async function assertStayedText(locator) {
  await shows(locator, MARKUP);
  assert.equal(await locator.page().locator('main img, main b').count(), 0);
}
