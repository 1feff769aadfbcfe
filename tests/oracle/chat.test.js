// The chat routes, judged by Discord's and Slack's own packages. Nothing is sent to either.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {createHmac, generateKeyPairSync, randomBytes, sign} from 'node:crypto';
import {mkdtempSync, rmSync, symlinkSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, before, test} from 'node:test';
import {fileURLToPath} from 'node:url';

import * as builders from '@discordjs/builders';
import bolt from '@slack/bolt';
import {verifyKey} from 'discord-interactions';

import {startServer} from './server.js';

const {publicKey, privateKey} = generateKeyPairSync('ed25519');
const discordKey = Buffer.from(publicKey.export({format: 'jwk'}).x, 'base64url').toString('hex');
const signingSecret = randomBytes(16).toString('hex');
const env = {RECKONER_DISCORD_PUBLIC_KEY: discordKey, RECKONER_SLACK_SIGNING_SECRET: signingSecret};

const TEAM = 'Garchomp @ Life Orb\nEVs: 252 Atk\n- Earthquake\n\nPelipper\n- Surf';
const LINES = [
  'help',
  'garchmp earthquake vs heatran',
  '@everyone <!channel> `` [a](https://example.org)',
  '😀'.repeat(3000),
  `${'(1)*'.repeat(60)}1d6`,
  'groudon @ red orb counter vs drizzle focus sash booster energy great tusk',
  'gloom stalker 3 / paladin 2 rage flurry pact archery dueling twf pam cbe ss surge 2024',
];

let server;
let linked;
before(async () => {
  server = await startServer({env});
  linked = await startServer({env, args: ['--public-url', 'https://example.org']});
  const help = await fetch(`${server.url}/v1/query`, {method: 'POST', body: '{"text":"help"}'});
  LINES.push(...(await help.json()).examples.map(example => example.text));
});
after(() => Promise.all([server.stop(), linked.stop()]));

const now = () => String(Math.floor(Date.now() / 1000));

function signDiscord(body, timestamp = now()) {
  const signature = sign(null, Buffer.from(timestamp + body), privateKey).toString('hex');
  return {body, timestamp, signature};
}

function signSlack(body, timestamp = now()) {
  const digest = createHmac('sha256', signingSecret).update(`v0:${timestamp}:${body}`);
  return {body, timestamp, signature: `v0=${digest.digest('hex')}`};
}

function postDiscord({body, timestamp, signature}) {
  const headers = {'X-Signature-Ed25519': signature, 'X-Signature-Timestamp': timestamp};
  return fetch(`${server.url}/v1/discord`, {method: 'POST', body, headers});
}

function postSlack({body, timestamp, signature}, {url} = server) {
  const headers = {'X-Slack-Signature': signature, 'X-Slack-Request-Timestamp': timestamp};
  return fetch(`${url}/v1/slack`, {method: 'POST', body, headers});
}

// The request as it is, then with each character of each part changed, and with each part cut.
function* tamperings(signed) {
  yield signed;
  for (const [key, text] of Object.entries(signed)) {
    for (let at = 0; at < text.length; at++) {
      const other = text[at] === '1' ? '2' : '1';
      yield {...signed, [key]: text.slice(0, at) + other + text.slice(at + 1)};
    }
    yield {...signed, [key]: text.slice(0, -2)};
    yield {...signed, [key]: text.toUpperCase()};
  }
}

async function interact(interaction) {
  const response = await postDiscord(signDiscord(JSON.stringify(interaction)));
  assert.equal(response.status, 200);
  if (response.headers.get('content-type') === 'application/json') {
    return response.json();
  }
  const form = await response.formData();
  const reply = JSON.parse(form.get('payload_json'));
  const file = form.get('files[0]');
  assert.equal(file.type, 'image/png');
  assert.equal(await file.slice(1, 4).text(), 'PNG');
  assert.equal(reply.data.embeds[0].image.url, `attachment://${file.name}`);
  assert.deepEqual(reply.data.attachments, [{id: 0, filename: file.name}]);
  return reply;
}

const calc = (value, type = 2) =>
  interact({type, data: {name: 'calc', options: [{type: 3, name: 'query', value}]}});

function submit(values) {
  const components = Object.entries(values).map(([id, value]) => ({
    type: 18,
    component: {type: 4, custom_id: id, value},
  }));
  return interact({type: 5, data: {custom_id: 'matrix', components}});
}

// As literals, the values must also have no key that the type lacks.
function checkTypes(preamble, type, values) {
  const folder = mkdtempSync(join(tmpdir(), 'reckoner-'));
  const modules = fileURLToPath(new URL('../../node_modules', import.meta.url));
  try {
    symlinkSync(modules, join(folder, 'node_modules'));
    const literal = JSON.stringify(values, null, 1);
    const source = `${preamble}\nexport const values: ${type}[] = ${literal};`;
    writeFileSync(join(folder, 'replies.ts'), source);
    const options = '--noEmit --strict --skipLibCheck --module nodenext --types node'.split(' ');
    const result = spawnSync(join(modules, '.bin/tsc'), [...options, 'replies.ts'], {cwd: folder});
    assert.equal(result.status, 0, String(result.stdout ?? result.error));
  } finally {
    rmSync(folder, {recursive: true});
  }
}

function registration() {
  const result = spawnSync(process.env.RECKONER ?? 'build/reckoner', ['discord-commands']);
  assert.equal(result.status, 0, String(result.stderr));
  return JSON.parse(result.stdout);
}

test("Discord's signatures get verifyKey's verdict", async () => {
  const verdicts = new Set();
  for (const request of tamperings(signDiscord('{"type":1,"n":"é"}'))) {
    const isValid = await verifyKey(request.body, request.signature, request.timestamp, discordKey);
    assert.equal((await postDiscord(request)).status, isValid ? 200 : 401, JSON.stringify(request));
    verdicts.add(isValid);
  }
  assert.equal(verdicts.size, 2);
});

test("Slack's signatures get isValidSlackRequest's verdict", async () => {
  const body = 'command=%2Fcalc&text=1d6%2B1';
  const verdicts = new Set();
  for (const request of [...tamperings(signSlack(body)), signSlack(body, String(now() - 400))]) {
    const headers = {
      'x-slack-signature': request.signature,
      'x-slack-request-timestamp': Number(request.timestamp),
    };
    const isValid = bolt.isValidSlackRequest({signingSecret, body: request.body, headers});
    assert.equal((await postSlack(request)).status, isValid ? 200 : 401, JSON.stringify(request));
    verdicts.add(isValid);
  }
  assert.equal(verdicts.size, 2);
});

test("Discord's replies have its types and pass its builders", async () => {
  const messages = [
    ...(await Promise.all(LINES.map(line => calc(line)))),
    await submit({team: TEAM, opponents: TEAM, format: 'vgc'}),
    await submit({team: 'Garchmp', opponents: TEAM, format: ''}),
  ];
  for (const {data} of messages) {
    assert.ok(data.content.length <= 2000);
    for (const embed of data.embeds ?? []) {
      new builders.EmbedBuilder()
        .setColor(embed.color)
        .setImage(embed.image?.url ?? null);
      assert.ok(builders.embedLength(embed) <= 6000);
    }
  }
  assert.ok(messages.filter(({data}) => data.attachments).length > 10);

  const modals = await Promise.all(['matrix', 'threats', 'replay'].map((name) =>
    interact({type: 2, data: {name}})));
  for (const modal of modals) {
    const built = new builders.ModalBuilder()
      .setCustomId(modal.data.custom_id)
      .setTitle(modal.data.title);
    for (const {label, component} of modal.data.components) {
      const input = new builders.TextInputBuilder()
        .setCustomId(component.custom_id)
        .setStyle(component.style)
        .setRequired(component.required)
        .setMaxLength(component.max_length)
        .setPlaceholder(component.placeholder);
      built.addLabelComponents(row => row.setLabel(label).setTextInputComponent(input));
    }
    assert.deepEqual(JSON.parse(JSON.stringify(built)), modal.data);
  }

  const others =
    [...modals, await interact({type: 1}), await calc('', 4), await calc('garch', 4)];
  checkTypes(
    "import type {APIInteractionResponse} from 'discord-api-types/v10';",
    'APIInteractionResponse',
    [...messages, ...others],
  );
});

test('the registration has its type and passes the builders', () => {
  const commands = registration();
  for (const command of commands) {
    const built = new builders.SlashCommandBuilder()
      .setName(command.name)
      .setDescription(command.description)
      .setIntegrationTypes(command.integration_types)
      .setContexts(command.contexts);
    for (const option of command.options ?? []) {
      built.addStringOption(string =>
        string
          .setName(option.name)
          .setDescription(option.description)
          .setRequired(option.required)
          .setAutocomplete(option.autocomplete)
          .setMaxLength(option.max_length),
      );
    }
    assert.deepEqual(JSON.parse(JSON.stringify(built)), {options: [], ...command});
  }
  checkTypes(
    "import type {RESTPutAPIApplicationCommandsJSONBody as Body} from 'discord-api-types/v10';",
    'Body',
    [commands],
  );
});

test("Slack's replies have its types", async () => {
  const replies = [];
  for (const text of LINES) {
    for (const target of [server, linked]) {
      const body = String(new URLSearchParams({command: '/calc', text}));
      replies.push(await (await postSlack(signSlack(body), target)).json());
    }
  }
  assert.ok(replies.some(({blocks}) => blocks.some(block => block.type === 'image')));
  checkTypes(
    "import type {KnownBlock} from '@slack/types';",
    "{response_type: 'in_channel'|'ephemeral', text: string, mrkdwn: false, blocks: KnownBlock[]}",
    replies,
  );
});
