// What the benchmark of units asks of each route: its example, its cases, and the hardest known.
import {createHmac, generateKeyPairSync, sign} from 'node:crypto';
import {readFileSync, readdirSync} from 'node:fs';

import {usualTeam} from '../../oracle/pokemon/metagame.js';

const CASES_OF_A_ROUTE = 24;
const SLACK_SECRET = '0123456789abcdef';
const discordKeys = generateKeyPairSync('ed25519');

export const secrets = {
  RECKONER_SLACK_SIGNING_SECRET: SLACK_SECRET,
  RECKONER_DISCORD_PUBLIC_KEY: discordKeys.publicKey
    .export({type: 'spki', format: 'der'})
    .subarray(-32)
    .toString('hex'),
};

const many = (count, make) => Array.from({length: count}, (_, index) => make(index));

export const ownData = {
  version: 1,
  species: many(10000, index => ({name: `Own ${index}`, extends: 'Mew'})),
  moves: many(5000, index => ({name: `Own Move ${index}`, extends: 'Surf'})),
  monsters: many(10000, index => ({name: `Own Monster ${index}`, extends: 'Goblin'})),
  builds: many(2000, index => ({name: `Own Build ${index}`, extends: 'gwf-fighter'})),
  rulesets: many(1000, index => ({name: `own-${index}`, extends: 'v34'})),
};

const post = (path, body, headers) => ({
  path,
  body: typeof body === 'string' ? body : JSON.stringify(body),
  headers,
});

function discord(type, value) {
  const body = JSON.stringify({type, data: {name: 'calc', options: [{name: 'query', value}]}});
  const stamp = String(Math.floor(Date.now() / 1000));
  const signature = sign(null, Buffer.from(stamp + body), discordKeys.privateKey).toString('hex');
  const headers = {'X-Signature-Ed25519': signature, 'X-Signature-Timestamp': stamp};
  return post('/v1/discord', body, headers);
}

function slack(text) {
  const body = new URLSearchParams({text}).toString();
  const stamp = String(Math.floor(Date.now() / 1000));
  const digest = createHmac('sha256', SLACK_SECRET).update(`v0:${stamp}:${body}`).digest('hex');
  const headers = {'X-Slack-Signature': `v0=${digest}`, 'X-Slack-Request-Timestamp': stamp};
  return post('/v1/slack', body, headers);
}

const HARD_LINES = [
  `${'x'.repeat(990)} o`,
  `${'x'.repeat(96)} o`,
  `${'x'.repeat(40)} own 1`,
  'garchmp earthquak vs mew',
  'mew own mve 1 vs own 2',
  'fighter 5 vs own monstr 1',
  'of cost own-x',
  `mew surf vs ${'mew '.repeat(200)}`,
  'own 1 own move 1 vs own 2',
  '(d1000*50+d50)/d1000',
];

// Names that are unknown but near to many, since each is compared with all for suggestions.
const TYPOS = ['Own Monstr 12', 'own '.repeat(20)];
const PASTES = [...TYPOS, `Mew\n- ${TYPOS[0]}`, 'Mew\n- Surf\n\n'.repeat(24)];

function hardest(route) {
  const [method, path] = route.split(' ');
  if (path.endsWith('{name}')) {
    return TYPOS.map(name => ({path: path.replace('{name}', encodeURIComponent(name))}));
  }
  if (method === 'GET' && /^\/v1\/\w+\/\w+$/.test(path)) {
    return ['limit=2000', 'q=zzz', 'q=wn&offset=9000'].map(query => ({path: `${path}?${query}`}));
  }
  const hit = name => ({attacker: name, defender: name, move: name});
  const known = {
    'POST /v1/query': () => HARD_LINES.map(text => post(path, {text})),
    'POST /v1/query/complete': () => HARD_LINES.map(text => post(path, {text})),
    'POST /v1/discord': () => HARD_LINES.flatMap(line => [discord(2, line), discord(4, line)]),
    'POST /v1/slack': () => HARD_LINES.map(slack),
    'POST /v1/dnd/dice': () => [post(path, {expression: HARD_LINES.at(-1)})],
    'POST /v1/dnd/dpr': () => TYPOS.map(monster => post(path, {target: {monster}})),
    'POST /v1/openfront/conquest': () => [{}, {defensePost: true, falloutRatio: 0}]
      .map(front => post(path, {defender: {troops: 5000000, tiles: 1000000}, ...front})),
    'POST /v1/pokemon/damage': () => TYPOS.map(name => post(path, hit(name))),
    'POST /v1/pokemon/threats': () => ['gen3ou', 'gen9ou', 'gen9vgc2026regi']
      .map(format => post(path, {format, team: usualTeam(format)})),
    'POST /v1/pokemon/speeds': () => [post(path, {format: 'ou', top: 200})],
    'POST /v1/pokemon/teams/parse': () => PASTES.map(paste => post(path, {paste})),
    'POST /v1/batch': () => [
      post(path, `[${'{},'.repeat(300000)}{}]`),
      post(path, {requests: many(1000, () => ({route: '/v1/nothing'}))}),
      post(path, {requests: many(60, () => ({route: '/v1/pokemon/species?limit=2000'}))}),
    ],
  };
  return known[route]?.() ?? [];
}

export function example(path, operation) {
  const content = operation.requestBody?.content['application/json'];
  if (operation.requestBody) {
    return operation.security ? [] : [post(path, content.example)];
  }
  const given = (operation.parameters ?? []).filter(each => each.example !== undefined);
  const name = given.find(each => each.in === 'path')?.example ?? '';
  const query = given.filter(each => each.in === 'query').map(each => [each.name, each.example]);
  const named = path.replace('{name}', encodeURIComponent(name));
  return [{path: `${named}?${new URLSearchParams(query)}`}];
}

const cases = readdirSync('tests/cases')
  .flatMap(file => readFileSync(`tests/cases/${file}`, 'utf8').trim().split('\n'))
  .map(line => JSON.parse(line));

function sampleOfCases(path) {
  const all = cases.filter(each => each.route === path && each.request);
  const step = Math.ceil(all.length / CASES_OF_A_ROUTE);
  return all.filter((_, index) => index % step === 0).map(each => post(path, each.request));
}

// Gives each route of an OpenAPI document with its requests, signed as they are asked for.
export function* requestsByRoute(document) {
  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const route = `${method.toUpperCase()} ${path}`;
      const sample = method === 'post' ? sampleOfCases(path) : [];
      yield [route, [...example(path, operation), ...sample, ...hardest(route)]];
    }
  }
}
