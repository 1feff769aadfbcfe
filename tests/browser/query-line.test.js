// The line at the top shows how it was read, and its buttons act on the newest answer.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {assertAccessible, card, control, press, settled, shows, useBrowser} from './support.js';

const site = useBrowser();

async function ask(page, text) {
  await control(page, 'Ask in one line').fill(text);
  await page.keyboard.press('Escape');
}

/** Presses "Copy result" without waiting for a calculation, and returns what it copied. */
async function copyAtOnce(page, scope) {
  await press(scope, 'Copy result');
  await scope.getByRole('button', {name: 'Copied'}).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a line of bare names shows its reading, and the answer with the usual sets', () =>
  site.visit('/', async (page) => {
    await ask(page, 'garchomp earthq vs heatran');
    const answer = page.locator('#answer');
    await shows(answer.locator('.lead'), /^0 Atk Garchomp Earthquake vs. 0 HP/);
    await shows(answer.locator('.reading'), /^Read as: gen9 .*Garchomp Earthquake vs .*Heatran$/);
    await shows(answer, /With the usual Garchomp .*of gen9ou .*: 252\+? Atk Garchomp Earthquake/);
    await assertAccessible(page);
  }));

test('a suggestion for the whole of an ambiguous line takes its place', () =>
  site.visit('/', async (page) => {
    await ask(page, 'of cost city 3');
    await press(page.locator('#answer'), 'of cost city 2 owned');
    assert.equal(await control(page, 'Ask in one line').inputValue(), 'of cost city 2 owned');
    // The first city costs 125,000, and the price doubles with each.
    await shows(page.locator('#answer .lead'), '500,000');
  }, {expectsRefusals: true}));

test('"Copy result" waits for the answer that is on its way', () =>
  site.visit('/', async (page) => {
    const result = await settled(page);
    await control(card(page, 'Attacker'), 'Level').fill('37');
    assert.match(await copyAtOnce(page, result), /^Lvl 37 /);
    await ask(page, '2d6');
    await shows(page.locator('#answer'), '2d6: mean 7');
    await ask(page, '4d6');
    assert.match(await copyAtOnce(page, page.locator('#answer')), /^4d6: mean 14/);
  }, {delay: [500, 500]}));

test('completions leave the answer in view, and finish the word at the caret', () =>
  site.visit('/', async (page) => {
    const line = control(page, 'Ask in one line');
    await line.fill('garchomp earthquake vs mew');
    await shows(page.locator('#answer'), 'Garchomp Earthquake');
    const [list, answer] = await Promise.all([page.getByRole('listbox', {name: 'Completions'}),
      page.locator('#answer')].map((part) => part.boundingBox()));
    assert.ok(list.y + list.height <= answer.y);
    await line.fill('garchomp  vs mew');
    await line.evaluate((input) => input.setSelectionRange(9, 9));
    await page.keyboard.type('outra');
    await shows(page.locator('.likely'), 'Outrage');
    await page.keyboard.press('Tab');
    await page.keyboard.type('crit ');
    assert.equal(await line.inputValue(), 'garchomp Outrage crit vs mew');
  }, {expectsRefusals: true}));

test("the examples start with the open game's, and `help` shows each once", () =>
  site.visit('/#openfront', async (page) => {
    await control(page, 'Ask in one line').click();
    await shows(page.getByRole('listbox').getByRole('option'), /^of /);
    await ask(page, 'help');
    await shows(page.locator('#answer .example'), /^of /);
    const text = await page.locator('#answer').innerText();
    assert.equal(text.split('4d6kh3').length, 2);
  }));
