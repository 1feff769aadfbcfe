// Reads dice text that is known to be sound into the trees of dnd-dice-model.js.
const selector = (name) => `(?<${name}Sign>[<>]?=?)(?<${name}Face>\\d+)`;
const termForm = new RegExp('^(?<count>\\d*)d(?<sides>\\d+|%)' +
  `(?:(?<reroll>r[or]?)${selector('reroll')})?(?:mi(?<mi>\\d+))?(?:ma(?<ma>\\d+))?` +
  `(?:(?<keep>[kd][hl]?|p[hl])(?<kept>\\d*)|(?<match>p|cs)${selector('match')})?` +
  `(?:(?<bang>!)|(?:e|x(?<cap>\\d*)(?=[<>=]))${selector('explode')})?$`);

function readTerm(text) {
  const parts = termForm.exec(text).groups;
  const faces = (name, more) => parts[`${name}Face`] &&
    {sign: parts[`${name}Sign`], face: Number(parts[`${name}Face`]), ...more};
  return {
    count: Number(parts.count || 1),
    sides: parts.sides === '%' ? 100 : Number(parts.sides),
    reroll: faces('reroll', {kind: parts.reroll}),
    mi: parts.mi && Number(parts.mi),
    ma: parts.ma && Number(parts.ma),
    keep: parts.keep && {kind: parts.keep, count: Number(parts.kept || 1)},
    match: faces('match', {kind: parts.match}),
    explode: parts.bang ?? faces('explode', {cap: parts.cap ? Number(parts.cap) : undefined}),
  };
}

function readFactor(tokens) {
  const token = tokens.shift();
  if (token === '+' || token === '-') {
    return [token, 0, readFactor(tokens)];
  }
  if (token === 'max' || token === 'min') {
    const operands = [];
    while (tokens.shift() !== ')') {
      operands.push(readSum(tokens));
    }
    return operands.reduce((left, right) => [token, left, right]);
  }
  if (token === '(') {
    const inner = readSum(tokens);
    tokens.shift();
    return inner;
  }
  return token.includes('d') ? readTerm(token) : Number(token);
}

function readRow(tokens, operators, readOperand) {
  let tree = readOperand(tokens);
  while (operators.includes(tokens[0])) {
    tree = [tokens.shift(), tree, readOperand(tokens)];
  }
  return tree;
}

const readProduct = (tokens) => readRow(tokens, ['*', '/'], readFactor);
const readSum = (tokens) => readRow(tokens, ['+', '-'], readProduct);

export function readDice(text) {
  const plain = String(text).toLowerCase()
    .replace(/[−–]/g, '-').replace(/×/g, '*').replace(/÷|\/\//g, '/')
    .replace(/ (keep|drop) (?:the )?(highest|lowest) ?(\d*)/g,
      (all, verb, end, count) => verb[0] + end[0] + count);
  return readSum(plain.match(/[-+*/(),]|[^-+*/(),\s]+/g));
}

// Damage is a list of {tree, type}. What follows a tag starts with a sign, which is not unary.
export const readDamage = (text) => [...String(text).matchAll(/([^[]+)(?:\[(\w+)\]\s*)?/g)]
  .map(([, terms, type], index) =>
    ({tree: readDice(index > 0 ? `0${terms}` : terms), type: type?.toLowerCase()}));

export const readEntry =
  (defaults) => ({damage, critDamage, bonusDice, ability, save, followUp, first, ...keys}) => ({
  ...defaults, ...keys, damage: damage === undefined ? undefined : readDamage(damage),
  followUp: followUp && readEntry({})(followUp), first: first?.map(readEntry({})),
  critDamage: critDamage && readDamage(critDamage),
  bonusDice: bonusDice ? readDice(bonusDice) : undefined,
  ability: ability?.slice(0, 3).toLowerCase(),
  save: save && readEntry({onSave: 'half', magical: false, spellLevel: keys.spellLevel})(save),
});

export const readRoutine = ({attacks = [], riders = [], saves = [], automatic = [], turns}) => ({
  attacks: attacks.map(readEntry({count: 1, critRange: 20})),
  riders: riders.map(readEntry({})),
  saves: saves.map(readEntry({count: 1, targets: 1, onSave: 'half'})),
  automatic: automatic.map(readEntry({count: 1, targets: 1})),
  turns,
});
