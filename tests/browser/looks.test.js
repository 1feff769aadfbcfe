// Every panel, with all its folds open, is accessible and fits: wide and light, narrow and dark.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {assertAccessible, assertFitsWidth, settled, useBrowser} from './support.js';

const site = useBrowser();

const SCREENS = [{width: 1280, colorScheme: 'light'}, {width: 360, colorScheme: 'dark'}];

async function inspect(page, link) {
  await link.click();
  await link.and(page.locator('[aria-current]')).waitFor();
  await settled(page);
  assert.deepEqual(await page.locator('.banner, .fault').allTextContents(), ['']);
  await page.locator('details').evaluateAll((folds) =>
    folds.forEach((fold) => fold.setAttribute('open', '')));
  await assertFitsWidth(page);
  await assertAccessible(page);
}

for (const screen of SCREENS) {
  for (const game of ['pokemon', 'dnd', 'openfront']) {
    test(`${game}, ${screen.width} px wide and ${screen.colorScheme}`, () =>
      site.visit(`/#${game}`, async (page) => {
        await settled(page);
        const links = await page.locator('#panels a').all();
        assert.ok(links.length >= 4);
        for (const link of links.toReversed()) {
          await inspect(page, link);
        }
      }, screen));
  }
}
