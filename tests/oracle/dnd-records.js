// The facts of data/, which the models take as given.
import {readFileSync} from 'node:fs';

const records = (kind) => readFileSync(new URL(`../../data/dnd-${kind}.jsonl`, import.meta.url))
  .toString().trim().split('\n').map((line) => JSON.parse(line));

export const [builds, cantrips, classes, monsters, spells, weapons] =
  ['builds', 'cantrips', 'classes', 'monsters', 'spells', 'weapons'].map(records);

const folded = new Map();
const fold = (name) => folded.get(name) ??
  folded.set(name, name?.toLowerCase().replace(/[^a-z0-9]/g, '')).get(name);

export const findRecord = (list, name, rules) =>
  list.find((each) => (each.rules ?? rules) === rules && fold(each.name) === fold(name));
