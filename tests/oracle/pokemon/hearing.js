// Puts a frozen case's expected values before the oracles.
import {agrees, leaves} from '../frozen-figures.js';
import {judgesOf} from './judges.js';

const at = (reply, pointer) =>
  pointer.split('/').slice(1).reduce((value, key) => value?.[key], reply);

// A judge gives null for a key that must be absent, and `summaryStart` for a summary less its KO.
function claimsOf({expect = {}, starts = {}, absent = []}) {
  return [
    ...Object.entries(expect).flatMap(entry => [...leaves(...entry)]),
    ...Object.entries(starts).map(([pointer, want]) => [`${pointer}Start`, want]),
    ...absent.map(pointer => [pointer, null]),
  ];
}

// Asks, of the judges that need no more than `sources`, as many as it takes. Returns the sources
// that confirmed something, what any contradicted, and the pointers that none could judge.
export function hear(frozen, sources) {
  const verdict = {heard: new Set(), wrong: []};
  let open = claimsOf(frozen);
  for (const {sources: needed, keys, mayErr, judge} of judgesOf(frozen)) {
    const isWanted = open.some(([pointer]) => keys?.includes(pointer.split('/')[1]) ?? true);
    const reply = isWanted && needed.every(source => sources.includes(source)) && judge();
    const judged = reply ? open.filter(([pointer]) => at(reply, pointer) !== undefined) : [];
    const wrong = judged.filter(([pointer, want]) => !agrees(at(reply, pointer), want, frozen));
    if (judged.length === 0 || (mayErr && wrong.length > 0)) {
      continue;
    }
    needed.forEach(source => verdict.heard.add(source));
    for (const [pointer, want] of wrong) {
      verdict.wrong.push(`${pointer}: ${at(reply, pointer)}, frozen as ${want}`);
    }
    open = open.filter(claim => !judged.includes(claim));
  }
  return {...verdict, unjudged: open.map(([pointer]) => pointer)};
}
