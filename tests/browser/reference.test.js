// The API reference, and how the two pages are served.
import assert from 'node:assert/strict';
import {execSync} from 'node:child_process';
import {mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';
import {assertAccessible, assertFitsWidth, assertStayedText, MARKUP, shows, useBrowser}
  from './support.js';

const site = useBrowser();

test('it has every route, and each example can be sent', () =>
  site.visit('/docs', async (page) => {
    const {paths} = await (await fetch(`${site.server.url}/openapi.json`)).json();
    const operations = Object.values(paths).flatMap(Object.values);
    await shows(page.locator('h1'), 'Reckoner API');
    assert.equal(await page.locator('article').count(), operations.length);
    await page.getByRole('button', {name: 'Send'})
      .evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    for (const {operationId} of operations.filter(({security}) => !security)) {
      await shows(page.locator(`#${operationId} .status`), '200 OK');
    }
  }));

test('it shows keys, defaults and limits, and sends an edited example', () =>
  site.visit('/docs/', async (page) => {
    await page.getByLabel('Find a route').fill('dnd/dpr');
    await page.getByRole('navigation').getByRole('link').click();
    const route = page.locator('article:target');
    await route.getByText('Keys of DndAttack', {exact: true}).click();
    await shows(route.locator('.signature', {hasText: 'critRange'}), 'default 20 2 to 20');
    await shows(route.locator('.signature', {hasText: 'toHit'}), 'required');
    const send = async (request) => {
      await route.getByLabel('Example body').fill(JSON.stringify(request));
      await route.getByRole('button', {name: 'Send'}).click();
    };
    // 0.5 × 4.5 + 0.05 × 4.5
    await send({attacks: [{name: MARKUP, toHit: 4, damage: '1d8'}]});
    await shows(route.locator('pre'), '"dpr": 2.475');
    await assertStayedText(route.locator('pre'));
    await send({atacks: []});
    await shows(route.locator('.reply'), /422.*unknownKey/s);
    await assertAccessible(page);
  }, {expectsRefusals: true}));

test('it fits a phone, in the dark', () =>
  site.visit('/docs', async (page) => {
    await page.getByText('Keys of Pokemon', {exact: true}).first().click();
    await page.getByText('Keys of PokemonEVs', {exact: true}).click();
    await assertFitsWidth(page);
    await assertAccessible(page);
  }, {width: 360, colorScheme: 'dark'}));

test('the policy allows nothing inline or foreign, and an unchanged file is not sent again',
  async () => {
    for (const path of ['/', '/docs', '/assets/icon.svg']) {
      const {headers} = await fetch(site.server.url + path);
      const policy = headers.get('Content-Security-Policy');
      assert.match(policy, /^default-src 'none'; script-src 'self';/);
      assert.doesNotMatch(policy, /unsafe|\*|https?:/);
      const known = {'If-None-Match': headers.get('ETag')};
      assert.equal((await fetch(site.server.url + path, {headers: known})).status, 304);
    }
  });

test('the assets are those of src/web, and no other file', async () => {
  const names = readdirSync(new URL('../../src/web', import.meta.url), {recursive: true});
  assert.ok(names.includes('pokemon/set.js'));
  for (const name of [...names, '..%2Fmeson.build']) {
    const {status} = await fetch(`${site.server.url}/assets/${name}`);
    assert.equal(status, /\.(js|css|svg)$/.test(name) ? 200 : 404, name);
  }
});

test('a route is found by the words that people use, and a copied command runs', () =>
  site.visit('/docs', async (page) => {
    const routes = page.getByRole('navigation').locator('.routes');
    for (const [words, found] of [['D&D', 'dice'], ['Pokémon damage', /damage/],
      ['flibbertigibbet', 'No route has those words.']]) {
      await page.getByLabel('Find a route').fill(words);
      await shows(routes, found);
    }
    const chart = page.locator('article').filter({hasText: 'GET /v1/chart.png'});
    await chart.getByLabel('Example address').fill('/v1/chart.png?q=2d6[fire]');
    await chart.getByRole('button', {name: 'Copy as curl'}).click();
    await chart.getByRole('button', {name: 'Copied'}).waitFor();
    const cwd = mkdtempSync(join(tmpdir(), 'reckoner-'));
    execSync(await page.evaluate(() => navigator.clipboard.readText()), {cwd});
    assert.equal(readFileSync(join(cwd, 'chart.png'), 'latin1').slice(1, 4), 'PNG');
    rmSync(cwd, {recursive: true});
    await chart.getByRole('button', {name: 'Send'}).click();
    await shows(chart.locator('.reply'), 'Waiting for the reply');
  }, {delay: [2000, 2000]}));
