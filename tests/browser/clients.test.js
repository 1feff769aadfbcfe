// Others' tools and pages can use the service: Redocly, a typed client, another origin, nginx.
import assert from 'node:assert/strict';
import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {copyFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, before, test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {calculate, Move, Pokemon} from '@smogon/calc';
import {card, pick, settled, shows, useBrowser} from './support.js';

const site = useBrowser();
const modules = fileURLToPath(new URL('../../node_modules', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'reckoner-clients-'));

before(() => {
  const program = process.env.RECKONER ?? 'build/reckoner';
  writeFileSync(join(folder, 'openapi.yaml'), execFileSync(program, ['openapi']));
  symlinkSync(modules, join(folder, 'node_modules'));
});
after(() => rmSync(folder, {recursive: true}));

function run(tool, ...args) {
  const env = {...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true'};
  const {status, stdout, stderr} =
    spawnSync(join(modules, '.bin', tool), args, {cwd: folder, env, encoding: 'utf8'});
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

async function serveEmptyPage() {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** Serves the service under /tools/calc/, and nothing else. */
async function startNginx(t) {
  const spare = await serveEmptyPage();
  const {port} = spare.address();
  await once(spare.close(), 'close');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(join(folder, 'nginx.conf'), `
    daemon off; master_process off; pid nginx.pid;
    events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      server {
        listen 127.0.0.1:${port};
        location /tools/calc/ { proxy_pass ${site.server.url}/; proxy_buffering off; }
        location / { return 410; }
      }
    }`);
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    {stdio: 'inherit', env: {PATH: `${process.env.PATH}:/usr/sbin`}});
  const exited = once(nginx, 'exit');
  t.after(() => nginx.kill() && exited);
  const url = `http://127.0.0.1:${port}/tools/calc`;
  while (!await fetch(`${url}/healthz`).catch(() => false)) {
    assert.equal(await Promise.race([exited, sleep(50)]), undefined, 'nginx did not start');
  }
  return url;
}

test("the specification passes Redocly's recommended rules, without a warning", () => {
  const {problems} = JSON.parse(run('redocly', 'lint', 'openapi.yaml', '--format', 'json'));
  assert.deepEqual(problems.map(({message, location}) => `${location[0].pointer}: ${message}`), []);
});

test('a client typed from the specification compiles, and calls each game', async () => {
  run('openapi-typescript', 'openapi.yaml', '--default-non-nullable=false', '-o', 'api.d.ts');
  copyFileSync(new URL('typed-client.ts', import.meta.url), join(folder, 'client.mts'));
  run('tsc', 'client.mts', '--strict', '--module', 'nodenext', '--skipLibCheck', '--types', 'node');
  const {callEachGame} = await import(pathToFileURL(join(folder, 'client.mjs')));
  const damage = calculate(9, new Pokemon(9, 'Garchomp'),
    new Pokemon(9, 'Heatran', {evs: {hp: 252}}), new Move(9, 'Earthquake')).range();
  assert.deepEqual(await callEachGame(site.server.url),
    {damage, dpr: 16.3, price: 250_000, hp: 59, pointer: '/unit'});
});

test('a page on another origin can call the service, and read its errors', async (t) => {
  const other = await serveEmptyPage();
  t.after(() => other.close());
  await site.visit(`http://localhost:${other.address().port}/`, async (page) => {
    const roll = (expression) => page.evaluate(async ([url, body]) => {
      const headers = {'Content-Type': 'application/json', 'X-Request-Id': 'from-afar'};
      const response = await fetch(url, {method: 'POST', headers, body});
      return {id: response.headers.get('X-Request-Id'), ...await response.json()};
    }, [`${site.server.url}/v1/dnd/dice`, JSON.stringify({expression})]);
    const {id, distribution} = await roll('2d6');
    assert.deepEqual([id, distribution.mean], ['from-afar', 7]);
    assert.equal((await roll('2d')).errors[0].code, 'syntax');
  }, {crossesOrigins: true, expectsRefusals: true});
});

test('both pages work behind nginx, under a prefix', async (t) => {
  const url = await startNginx(t);
  await site.visit(url, async (page) => {
    await settled(page);
    await pick(card(page, 'Defender'), 'Species', 'heatr', 'Heatran');
    await shows(page.locator('.headline'), 'Heatran');
    await page.getByRole('link', {name: 'API reference'}).click();
    await page.waitForURL(`${url}/docs`);
    await page.goto(`${url}/docs/`);
    await page.getByRole('button', {name: 'Send'}).first().click();
    await shows(page.locator('.status'), '200 OK');
    await page.getByRole('link', {name: 'Calculator', exact: true}).click();
    await shows(await settled(page), 'Garchomp');
    assert.ok(page.url().startsWith(`${url}/`));
  });
});
