// Links that users have shared keep asking the same question. Each line of released-links.jsonl is
// what "Copy link" and "Copy as curl" gave on a released page, and is never edited.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {without} from '../../src/web/values.js';
import {requestOf, useBrowser} from './support.js';

const site = useBrowser();

const lines = readFileSync(new URL('released-links.jsonl', import.meta.url), 'utf8');

/** The form writes a stored build out, so that all of it is in view. */
async function spelledOut(request) {
  if (!request.character?.build) {
    return request;
  }
  const record = await fetch(`${site.server.url}/v1/dnd/builds/${request.character.build}`);
  // Its `level` is only the sum of its classes'.
  return {...request, character: without((await record.json()).character, 'level')};
}

test('each released link makes the request that it made', () =>
  site.visit('/', async (page) => {
    for (const {name, link, request} of lines.trim().split('\n').map((line) => JSON.parse(line))) {
      await page.evaluate((hash) => new Promise((resolve) => {
        addEventListener('hashchange', () => resolve(), {once: true});
        location.hash = hash;
      }), link);
      assert.deepEqual(await requestOf(page), await spelledOut(request), name);
    }
  }));
