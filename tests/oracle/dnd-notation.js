// Reads dice text that is known to be sound into the trees of dnd-dice-model.js.
const selector = '([<>]?=?)(\\d+)';
const termForm = new RegExp(`^(\\d*)d(\\d+|%)(?:(r[or])${selector})?(?:mi(\\d+))?(?:ma(\\d+))?` +
  `(?:([kd][hl])(\\d*)|(!)|e${selector})?$`);

function readTerm(text) {
  const [, count, sides, reroll, sign, face, mi, ma, keep, kept, bang, onSign, onFace] =
    termForm.exec(text);
  return {
    count: Number(count || 1),
    sides: sides === '%' ? 100 : Number(sides),
    reroll: reroll && {kind: reroll, sign, face: Number(face)},
    mi: mi && Number(mi),
    ma: ma && Number(ma),
    keep: keep && {kind: keep, count: Number(kept || 1)},
    explode: bang ?? (onFace && {sign: onSign, face: Number(onFace)}),
  };
}

function readFactor(tokens) {
  const token = tokens.shift();
  if (token === '+' || token === '-') {
    return [token, 0, readFactor(tokens)];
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
    .replace(/[−–]/g, '-').replace(/×/g, '*').replace(/÷/g, '/');
  return readSum(plain.match(/[-+*/()]|[^-+*/()\s]+/g));
}

// Damage is a list of {tree, type}. What follows a tag starts with a sign, which is not unary.
export const readDamage = (text) => [...String(text).matchAll(/([^[]+)(?:\[(\w+)\]\s*)?/g)]
  .map(([, terms, type], index) =>
    ({tree: readDice(index > 0 ? `0${terms}` : terms), type: type?.toLowerCase()}));

export const readEntry = (defaults) => ({damage, critDamage, bonusDice, ability, save, ...keys}) => ({
  ...defaults, ...keys, damage: readDamage(damage),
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
