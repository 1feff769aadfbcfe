// The main task of each panel in Debian's Firefox, which Puppeteer can drive and Playwright cannot.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import puppeteer from 'puppeteer-core';
import {startServer} from '../oracle/server.js';
import {programPath} from './support.js';
import {TASKS} from './tasks.js';

async function doTask(page, [box, text, wanted]) {
  await page.waitForSelector('.result[aria-busy=false]');
  await page.$eval(`#${box}`, (input) => {
    input.focus();
    input.select();
  });
  await page.keyboard.type(text);
  await page.waitForFunction((words) =>
    document.querySelector('.result').textContent.includes(words), {}, wanted);
}

test('each panel works in Firefox', async (context) => {
  const server = await startServer();
  context.after(server.stop);
  const browser =
    await puppeteer.launch({browser: 'firefox', executablePath: programPath('firefox-esr')});
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    for (const [panel, ...task] of TASKS) {
      await page.goto(`${server.url}/?${panel}#${panel}`);
      await context.test(panel, () => doTask(page, task));
    }
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
});
