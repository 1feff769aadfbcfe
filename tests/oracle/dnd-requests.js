// Seeded dice and fights, as the models take them and as the service does.
import {faces, rerolls, spell} from './dnd-dice-model.js';
import {schedule} from './dnd-fight-model.js';
import {between, oneOf, random, several, someOf, sometimes} from './dnd-support.js';

const selector = (sides) => ({sign: oneOf('', '=', '<', '<=', '>', '>='), face: between(1, sides)});

export function term(mostDice, mostSides, oddness) {
  const count = between(random() < 0.05 ? 0 : 1, mostDice);
  const sides = between(1, mostSides);
  const reroll = sometimes(oddness, oneOf({kind: 'ro', ...selector(sides)},
    {kind: 'rr', ...selector(sides)}, {kind: 'r', sign: oneOf('', '<'), face: between(1, 2)}));
  const endless = reroll && reroll.kind !== 'ro' &&
    faces(sides).every((face) => rerolls(reroll, face));
  const keep = sometimes(oddness,
    {kind: oneOf('kh', 'kl', 'dh', 'dl', 'k', 'd', 'ph', 'pl'), count: between(0, count)});
  const match = keep ? undefined : sometimes(oddness, {kind: oneOf('p', 'cs'), ...selector(sides)});
  const capped = {...selector(sides), sign: oneOf('=', '<', '>='), cap: between(0, 3)};
  return {
    count, sides, keep, match,
    reroll: endless ? undefined : reroll,
    mi: sometimes(oddness, between(1, sides + 1)),
    ma: sometimes(oddness, between(1, sides + 1)),
    explode: match?.kind === 'cs'
      ? undefined : sometimes(oddness, oneOf('!', selector(sides), capped)),
  };
}

export const types = ['fire', 'slashing', 'cold'];

function amount() {
  const dice = term(2, 4, 0.08);
  return oneOf(dice, dice, between(-3, 4), ['+', dice, between(-3, 3)], ['/', dice, 2]);
}

export const damage = () => [
  ...several(0, 2, () => ({tree: amount(), type: oneOf(...types)})),
  {tree: amount(), type: sometimes(0.5, oneOf(...types))},
];

function defences() {
  const qualified = () => ({nonmagical: true, unless: oneOf(undefined, 'silvered', 'adamantine')});
  return someOf(0.2, types).map((type) => ({type, ...sometimes(0.4, qualified())}));
}

export const inRounds = () => sometimes(0.3, someOf(0.6, [1, 2, 3, 4]));
const bonusDice = () => sometimes(0.2, oneOf(term(1, 4, 0), ['-', 0, term(1, 4, 0)]));
const flags = (chance, names) => Object.fromEntries(someOf(chance, names).map((n) => [n, true]));

// Piercer's die is a plain one, whatever would change the others.
const withElement = (entry) => (entry.piercer ? {...entry, greatWeaponFighting: false}
  : {...entry, elementalAdept: sometimes(0.15, 'fire')});

const weaponDamage = () =>
  [{tree: ['+', {count: between(1, 2), sides: between(1, 5)}, between(-2, 3)], type: 'slashing'}];

const attack = () => withElement({
  toHit: between(-2, 14), damage: damage(), count: oneOf(1, 1, 2, 3), inRounds: inRounds(),
  ...oneOf({}, {}, {}, {reactionChance: oneOf(0, 0.3, 1)},
    {when: oneOf('afterCrit', 'noCrit', 'afterHit', 'afterMiss'), follows: sometimes(0.4, [0])}),
  ...flags(0.15, ['vexOnMiss', 'crusher', 'otherTarget', 'secondTurn', 'ignoresCover']),
  ...sometimes(0.15, {piercer: true, damage: weaponDamage()}),
  followUp: sometimes(0.15, {damage: damage(), chance: oneOf(1, 0.4),
    ...flags(0.4, ['oncePerRound', 'otherTarget'])}),
  toppleAbility: oneOf(undefined, 'dex'),
  ...flags(0.25, ['advantage', 'disadvantage', 'elvenAccuracy', 'halflingLuck', 'savageAttacker',
    'greatWeaponFighting', 'vex', 'ranged', 'magical']),
  ...flags(0.1, ['autoCrit', 'powerAttack']),
  bonusDice: bonusDice(), critRange: oneOf(20, 20, 19, between(2, 20)),
  critDamage: sometimes(0.2, damage()), graze: sometimes(0.2, between(0, 5)),
  topple: sometimes(0.25, between(1, 28)), material: oneOf(undefined, 'silvered', 'adamantine'),
});

const onAHit = () => ({
  damage: damage().slice(-2), prone: sometimes(0.15), double: sometimes(0.15, between(5, 25)),
  first: sometimes(0.25, several(1, 2, () => ({uses: between(1, 2), damage: damage().slice(-1)}))),
});

const rider = (attacks) => ({
  ...oneOf({reroll: true}, {precision: {die: between(2, 8), within: between(1, 6)}},
    {stun: between(5, 25)}, ...several(5, 5, onAHit)),
  on: sometimes(0.4, someOf(0.6, [...attacks.keys()])),
  perTurn: sometimes(0.5, between(1, 2)), uses: sometimes(0.4, between(0, 3)),
  policy: oneOf(undefined, 'critOnly', 'critOrLast'),
});

export const save = () => ({
  dc: between(1, 28), ability: oneOf('dex', 'con'), damage: damage(), targets: between(1, 3),
  onSave: oneOf('half', 'none'), magical: oneOf(undefined, false), inRounds: inRounds(),
  bonusDice: bonusDice(), ...flags(0.25, ['advantage', 'disadvantage']),
});

export const automatic = () => ({damage: damage(), count: between(1, 2), inRounds: inRounds()});

export function smallFight() {
  const attacks = several(1, 3, attack);
  const fight = {
    rules: oneOf('2014', '2024'), rounds: between(1, 3), explodeDepth: between(0, 1), attacks,
    target: {
      ac: between(5, 26), hp: between(1, 30), ...flags(0.3, ['magicResistance', 'evasion']),
      saveBonuses: {dex: between(-3, 8), con: between(-3, 8)},
      resistances: defences(), immunities: defences(), vulnerabilities: defences(),
      conditionImmunities: someOf(0.15, ['prone', 'poisoned', 'stunned']),
      cover: oneOf(undefined, undefined, 'half', 'threeQuarters'),
    },
    riders: several(0, 3, () => rider(attacks)),
    saves: several(-2, 2, save),
    automatic: several(-2, 1, automatic),
  };
  return schedule(fight, fight.rounds).length <= 5 ? fight : smallFight();
}

export function asRequest(fight) {
  const spellPart = (part) => spell(part.tree) + (part.type ? ` [${part.type}]` : '');
  return JSON.parse(JSON.stringify(fight, (key, value) => {
    if (value && (key === 'damage' || key === 'critDamage')) {
      return value.map(spellPart).join(' + ');
    }
    return value && key === 'bonusDice' ? spell(value) : value;
  }));
}
