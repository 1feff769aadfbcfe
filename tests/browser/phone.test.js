// The main task of each panel, by touch, at a phone's width and on a slow network.
import {test} from 'node:test';
import {assertFitsWidth, settled, shows, useBrowser} from './support.js';
import {TASKS} from './tasks.js';

const site = useBrowser();

test('each panel is reached and used by touch', () => site.visit('/', async (page) => {
  for (const [panel, box, text, wanted] of TASKS) {
    await page.locator(`#games a[href^="#${panel.split('/')[0]}/"]`).tap();
    await page.locator(`#panels a[href="#${panel}"]`).tap();
    await page.locator(`#panels a[href="#${panel}"][aria-current]`).waitFor();
    await settled(page);
    await page.locator(`#${box}`).tap();
    await page.locator(`#${box}`).fill(text);
    await shows(await settled(page), wanted);
    await page.locator(`#${box}`).blur();
    await assertFitsWidth(page);
  }
}, {width: 360, delay: [30, 150]}));
