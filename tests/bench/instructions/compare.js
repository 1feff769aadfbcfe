// The instructions of /damage inside dispatch, apart from jansson's parse, and where they go.
//     node tests/bench/instructions/compare.js [FILE]      with FILE, for its requests, one a line
import {readFileSync} from 'node:fs';

import {PARSER, costsOf, profileLines, totalOf} from '../callgrind.js';
import {ROUTE, report, writeLines} from '../measure.js';
import {damageRequests} from '../workloads.js';

const GOAL = 40000;

// The first pattern that fits "LIBRARY FUNCTION FILE" names the part.
const PARTS = {
  'Zeroing, in libc': /libc\.so\S* __memset/,
  'The rest of libc: copying, comparing, printf': /libc\.so|libm\.so|ld-linux/,
  "Walking jansson's tree": /jansson/,
  'Finding names': /base\/(names|fold|hash|choice)\.[ch]$/,
  'Decoding': /schema\/(decod|slots|parse)|api\/pokemon\/(\w*fields|showdown|presets)\.[ch]$/,
  'Writing the reply and its sentences': /schema\/|base\/(text|number)\.[ch]$|description\.c$/,
  'Finding the rule rows in play': /rules\/index\.[ch]$/,
  'Running the rule rows': /pokemon\/rules\//,
  'The KO and the notes, less their rules': /analysis\/|pokemon\/(course|phases)\.c$|distribution/,
  'Stats, the formula and the rest of the core': /pokemon\//,
  'Dispatch and the arena': /./,
};

const file = process.argv[2] ?? writeLines('bodies', damageRequests());
const count = readFileSync(file, 'utf8').trim().split('\n').length;
const [whole] = profileLines([ROUTE, file]);
const [ours] = profileLines([ROUTE, file], `--toggle-collect=${PARSER}`);
report('Our instructions a request', totalOf(ours) / count, {'the goal': GOAL});
report("jansson's parse", (totalOf(whole) - totalOf(ours)) / count, {});

const totals = Object.fromEntries(Object.keys(PARTS).map(name => [name, 0]));
for (const cost of costsOf(ours)) {
  const place = `${cost.ob} ${cost.fn} ${cost.file}`;
  totals[Object.keys(PARTS).find(name => PARTS[name].test(place))] += cost.count;
}
for (const [name, total] of Object.entries(totals).sort((a, b) => b[1] - a[1])) {
  console.log(`  ${(total / count).toFixed(0).padStart(6)}  ${name}`);
}
