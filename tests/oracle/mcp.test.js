// The Model Context Protocol, judged by its own two clients, over both transports.
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';

import {Client, StreamableHTTPClientTransport} from '@modelcontextprotocol/client';
import {StdioClientTransport} from '@modelcontextprotocol/client/stdio';
import {Client as OldClient} from '@modelcontextprotocol/sdk/client/index.js';
import {StdioClientTransport as OldStdio} from '@modelcontextprotocol/sdk/client/stdio.js';
import {StreamableHTTPClientTransport as OldHttp}
  from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {calculate, Move, Pokemon} from '@smogon/calc';

import {startServer} from './server.js';

const IDENTITY = {name: 'test', version: '1'};
const COMMAND = {command: process.env.RECKONER ?? 'build/reckoner', args: ['mcp']};

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

const address = () => new URL('/mcp', server.url);
const TRANSPORTS = {
  HTTP: () => new StreamableHTTPClientTransport(address()),
  stdio: () => new StdioClientTransport(COMMAND),
};
const OLD_TRANSPORTS = {HTTP: () => new OldHttp(address()), stdio: () => new OldStdio(COMMAND)};

async function useEachTool(client) {
  const use = (name, given) => client.callTool({name, arguments: given});
  const {tools} = await client.listTools();
  assert.deepEqual(tools.map(({name, annotations}) => [name, annotations.readOnlyHint]),
    [['query', true], ['calculate', true], ['lookup', true], ['describe', true]]);

  // Of 36 rolls, six are 10 or more.
  const dice = await use('query', {text: '2d6 >= 10'});
  assert.match(dice.content[0].text, /16\.7%\nRead as: 2d6 >= 10\n/);
  assert.equal(dice.structuredContent.result.distribution.pmf, undefined);

  const request = {attacker: 'Garchomp', defender: 'Mew', move: 'Earthquake'};
  const damage = await use('calculate', {route: 'pokemon/damage', request});
  const expected =
    calculate(9, new Pokemon(9, 'Garchomp'), new Pokemon(9, 'Mew'), new Move(9, 'Earthquake'));
  assert.deepEqual(damage.structuredContent.damage.rolls, [expected.damage]);

  const [record, keys, refusal] = await Promise.all([
    use('lookup', {route: 'pokemon/species', request: {name: 'Flabébé'}}),
    use('describe', {route: 'dnd/dice'}),
    use('query', {text: 'garchmop earthquake vs mew'}),
  ]);
  assert.deepEqual(record.structuredContent.baseStats, new Pokemon(9, 'Flabébé').species.baseStats);
  assert.match(keys.content[0].text, /- expression \(string.*; required\)/);
  assert.equal(refusal.isError, true);
  assert.match(refusal.content[0].text, /Did you mean Garchomp\?/);
  await assert.rejects(use('roll', {}), {code: -32602});
}

async function converse(client, transport, check) {
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(transport);
  try {
    assert.equal(client.getServerVersion().name, 'reckoner');
    assert.match(client.getInstructions(), /`query`/);
    await check();
    await useEachTool(client);
    assert.deepEqual(errors, []);
  } finally {
    await client.close();
  }
}

for (const name of Object.keys(TRANSPORTS)) {
  for (const [mode, revision] of
    [[{pin: '2026-07-28'}, '2026-07-28'], ['auto', '2026-07-28'], ['legacy', '2025-11-25']]) {
    test(`the client speaks ${revision} over ${name}, in mode ${JSON.stringify(mode)}`, () => {
      const client = new Client(IDENTITY, {versionNegotiation: {mode}});
      return converse(client, TRANSPORTS[name](),
        () => assert.equal(client.getNegotiatedProtocolVersion(), revision));
    });
  }

  test(`the earlier SDK shakes hands over ${name}`, () => {
    const client = new OldClient(IDENTITY);
    return converse(client, OLD_TRANSPORTS[name](),
      async () => assert.deepEqual(await client.ping(), {}));
  });
}
