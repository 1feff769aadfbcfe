// Dice by brute force: every way in which every die can fall. A distribution is a Map of chances.

export const certain = (value) => new Map([[value, 1]]);

// Returns a function that works out its answer once for any arguments that read the same as JSON.
export function remembered(work) {
  const answers = new Map();
  return (...given) => {
    const key = JSON.stringify(given);
    return answers.get(key) ?? answers.set(key, work(...given)).get(key);
  };
}

export function addChance(distribution, value, chance) {
  distribution.set(value + 0, (distribution.get(value + 0) ?? 0) + chance);
}

export function chain(distribution, next) {
  const result = new Map();
  for (const [value, chance] of distribution) {
    for (const [outcome, share] of next(value)) {
      addChance(result, outcome, chance * share);
    }
  }
  return result;
}

export const map = (distribution, change) => chain(distribution, (each) => certain(change(each)));

export function combine(left, right, operate = (a, b) => a + b) {
  const result = new Map();
  for (const [a, first] of left) {
    for (const [b, second] of right) {
      addChance(result, operate(a, b), first * second);
    }
  }
  return result;
}

export const mean = (distribution) =>
  [...distribution].reduce((sum, [value, chance]) => sum + value * chance, 0);

export const faces = (sides) => Array.from({length: sides}, (_, index) => index + 1);

export const chanceFrom = (distribution, least) =>
  [...distribution].reduce((sum, [value, chance]) => sum + (value >= least ? chance : 0), 0);

// A distribution as a reply gives it.
export function describe(distribution) {
  const values = [...distribution.keys()].sort((a, b) => a - b);
  const [min, max, centre] = [values[0], values.at(-1), mean(distribution)];
  const variance =
    values.reduce((sum, each) => sum + (each - centre) ** 2 * distribution.get(each), 0);
  const percentile = (percent) => {
    let sum = 0;
    return values.find((each) => (sum += distribution.get(each)) >= percent / 100 - 1e-12);
  };
  return {
    min, max, mean: centre, stdDev: Math.sqrt(variance),
    pmf: faces(max - min + 1).map((nth) => distribution.get(min + nth - 1) ?? 0),
    percentiles: Object.fromEntries([10, 25, 50, 75, 90].map((p) => [`p${p}`, percentile(p)])),
  };
}

const uniform = (values) => new Map(values.map((value) => [value, 1 / values.length]));

export function matches({sign, face}, value) {
  return {'<': value < face, '<=': value <= face, '>': value > face, '>=': value >= face}[sign] ??
    value === face;
}

// Roll20's rerolls "under 1" and "under 2" include the number.
export const rerolls = (reroll, value) => matches(reroll, value) ||
  (reroll.kind !== 'rr' && reroll.sign === '<' && reroll.face <= 2 && value === reroll.face);

function die(term) {
  const fair = uniform(faces(term.sides));
  let rolled = fair;
  if (term.reroll?.kind === 'ro') {
    rolled = chain(fair, (face) => (rerolls(term.reroll, face) ? fair : certain(face)));
  } else if (term.reroll) {
    rolled = uniform(faces(term.sides).filter((face) => !rerolls(term.reroll, face)));
  }
  return map(rolled, (face) => Math.min(Math.max(face, term.mi ?? 0), term.ma ?? 1e9));
}

function keptDice(values, {keep, match}) {
  if (match) {
    const dropped = (value) => matches(match, value) === (match.kind === 'p');
    return values.filter((value) => !dropped(value))
      .map((value) => (match.kind === 'p' ? value : 1));
  }
  if (!keep) {
    return values;
  }
  const sorted = values.toSorted((a, b) => a - b);
  const rest = sorted.length - keep.count;
  const kind = {k: 'kh', d: 'dl', pl: 'dl', ph: 'dh'}[keep.kind] ?? keep.kind;
  const [from, to] = {kh: [rest], kl: [0, keep.count], dh: [0, rest], dl: [keep.count]}[kind];
  return sorted.slice(from, to);
}

// Returns a function for the total of the dice on the table and of those still in the hand, where
// at most `more` may yet be added.
function settler(term, one) {
  const trigger = term.explode === '!' ? {face: term.sides} : term.explode;
  const settle = remembered((table, inHand, more) => {
    if (table.length === 0) {
      return inHand === 0 ? certain(0) : chain(one, (face) => settle([face], inHand - 1, more));
    }
    const [face, ...rest] = table;
    const added = Number(Boolean(trigger) && more > 0 && matches(trigger, face));
    return map(settle(rest, inHand + added, more - added), (total) => total + face);
  });
  return settle;
}

const sumOf = (all) => all.reduce((total, one) => combine(total, one), certain(0));

function rollTerm(term, depth) {
  const one = die(term);
  const cap = term.explode?.cap;
  const settle = settler(term, one);
  const total = (values) => (cap === undefined
    ? sumOf(keptDice(values, term).map((face) => settle([face], 0, depth)))
    : settle(keptDice(values, term), 0, cap));
  if (!term.keep && cap === undefined) {
    const each = chain(one, (face) => total([face]));
    return sumOf(faces(term.count).map(() => each));
  }
  if (!term.keep && !term.match) {
    return settle([], term.count, cap);
  }
  const throwRest = remembered((values) => (values.length === term.count
    ? total(values) : chain(one, (value) => throwRest([...values, value].sort()))));
  return throwRest([]);
}

export function contest(own, other) {
  const signs = combine(own, other, (a, b) => Math.sign(a - b));
  return {win: signs.get(1) ?? 0, tie: signs.get(0) ?? 0, lose: signs.get(-1) ?? 0};
}

export const chanceOfGoal = (distribution, {atLeast = -Infinity, atMost = Infinity, exactly}) =>
  mean(map(distribution, (value) =>
    Number(value >= atLeast && value <= atMost && value === (exactly ?? value))));

const operators = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.floor(a / b),
  'max': Math.max,
  'min': Math.min,
};

const rolledTerms = new Map();

// A tree is a number, a dice term, or [operator, left, right]. `style` is a year of rules.
export function roll(tree, options) {
  if (typeof tree === 'number') {
    return certain(tree);
  }
  if (Array.isArray(tree)) {
    return combine(roll(tree[1], options), roll(tree[2], options), operators[tree[0]]);
  }
  const term = {...tree};
  if (options.style === '2014') {
    term.reroll ??= {kind: 'ro', sign: '<', face: 3};
  } else if (options.style === '2024') {
    term.mi ??= 3;
  }
  if (options.adept) {
    term.mi ??= 2;
  }
  const key = JSON.stringify([term, options.depth, options.crit]);
  if (!rolledTerms.has(key)) {
    const once = rollTerm(term, options.depth);
    rolledTerms.set(key, options.crit ? combine(once, once) : once);
  }
  return rolledTerms.get(key);
}

export function spell(tree) {
  if (typeof tree === 'number') {
    return String(tree);
  }
  if (Array.isArray(tree)) {
    const [operator, left, right] = [tree[0], spell(tree[1]), spell(tree[2])];
    return operator.length > 1
      ? `${operator}(${left}, ${right})` : `(${left} ${operator} ${right})`;
  }
  const {count, sides, reroll, mi, ma, keep, match, explode} = tree;
  const letter = explode?.cap === undefined ? 'e' : `x${explode.cap}`;
  return [
    `${count}d${sides}`,
    reroll && reroll.kind + reroll.sign + reroll.face,
    mi && `mi${mi}`,
    ma && `ma${ma}`,
    keep && keep.kind + keep.count,
    match && match.kind + match.sign + match.face,
    explode === '!' ? '!' : explode && `${letter}${explode.sign}${explode.face}`,
  ].filter(Boolean).join('');
}
