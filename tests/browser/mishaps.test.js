// A network that fails or hangs, a small screen, and errors in the form's own words.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {card, control, goBack, goTo, press, settled, shows, useBrowser} from './support.js';

const site = useBrowser();

/** Runs in the browser: while `window.mishap` is set, each request fails, or hangs for a moment. */
function breakNetwork() {
  const [send, timeout] = [window.fetch, AbortSignal.timeout];
  AbortSignal.timeout = (wait) => timeout(window.mishap === 'hang' ? 50 : wait);
  window.fetch = (url, options) => new Promise((resolve, reject) => {
    options.signal.addEventListener('abort', () => reject(options.signal.reason));
    if (window.mishap === 'cut') {
      reject(new TypeError('Failed to fetch'));
    } else if (!window.mishap) {
      resolve(send(url, options));
    }
  });
}

const setMishap = (page, mishap) => page.evaluate((kind) => {
  window.mishap = kind;
}, mishap);

for (const [mishap, words] of [['cut', 'cannot be reached'], ['hang', 'no answer in 10 seconds']]) {
  test(`after "${words}", a request can be tried again`, () =>
    site.visit('/#dnd/dice', async (page) => {
      const result = await settled(page);
      await page.evaluate(breakNetwork);
      await setMishap(page, mishap);
      await control(page, 'Dice').fill('1d20');
      await control(page, 'Ask in one line').fill('2d6');
      await shows(result.locator('.banner'), words);
      await shows(page.locator('#answer'), words);
      assert.equal(await page.getByRole('button', {name: 'Copy result'}).count(), 0);
      await setMishap(page, undefined);
      await press(result, 'Retry');
      await shows(result.locator('.headline strong'), /^30%$/);
      await press(page.locator('#answer'), 'Retry');
      await shows(page.locator('#answer'), 'mean 7');
    }));
}

test('an error names the control, and not its key', () =>
  site.visit('/#dnd/attacks', async (page) => {
    await control(page, 'To hit').fill('');
    await shows(card(page, 'Attack 1').locator('.fault'), '“To hit” is required');
  }, {expectsRefusals: true}));

test('on a phone the figure follows the form, and Back returns to where one was', () =>
  site.visit('/#pokemon/matrix', async (page) => {
    await settled(page);
    const cell = page.locator('.cell').last();
    await cell.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    await cell.tap();
    await shows(page.locator('.glance .gist'), /^[\d.–]+%/);
    await goBack(page);
    await page.waitForFunction((wanted) => Math.abs(scrollY - wanted) < 2, place);
    await goTo(page, 'EV solver');
    const [title, remove] = await Promise.all([card(page, 'Goal 1').locator('h2').first(),
      page.getByRole('button', {name: 'Remove goal 1'})].map((each) => each.boundingBox()));
    assert.ok(remove.y < title.y + title.height, 'the × has left its title');
  }, {width: 360, delay: [30, 120]}));

test('a result that arrives in the middle of a click does not swallow it', () =>
  site.visit('/', async (page) => {
    const result = await settled(page);
    await result.getByRole('button', {name: 'Outrage'}).hover();
    await control(card(page, 'Attacker'), 'Level').focus();
    const replied = page.waitForResponse('**/v1/batch');
    await page.keyboard.press('5');
    await page.mouse.down();
    await replied;
    await page.waitForTimeout(700);
    await page.mouse.up();
    await shows(result.locator('.headline'), /Lvl 5 .*Outrage/);
  }, {delay: [400, 400]}));
