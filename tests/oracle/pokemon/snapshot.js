// Takes a battle of the simulator back to an earlier state, which is far quicker than a new one,
// and tells its states apart.

const CONSTANT = new Set([
  'dex', 'format', 'ruleTable', 'actions', 'events', 'prng', 'team', 'set', 'activeRequest',
  'inputLog', 'baseMoveSlots', 'moveSlots', 'hints',
]);

// Records of the dex have `exists`. Only the move in use is a copy that changes.
function collect(object, battle, saved) {
  const isRecord = 'exists' in object && object !== battle.activeMove;
  if (saved.has(object) || isRecord || Object.isFrozen(object)) {
    return;
  }
  const copy = Array.isArray(object) ? [...object] : {...object};
  saved.set(object, copy);
  for (const key in copy) {
    if (copy[key] && typeof copy[key] === 'object' && !CONSTANT.has(key)) {
      collect(copy[key], battle, saved);
    }
  }
}

// Returns a function that puts the battle back as it is now.
export function snapshot(battle) {
  const saved = new Map();
  collect(battle, battle, saved);
  return () => saved.forEach((copy, object) => {
    if (Array.isArray(object)) {
      object.length = copy.length;
    } else {
      Object.keys(object).forEach(key => key in copy || delete object[key]);
    }
    Object.assign(object, copy);
  });
}

// These follow from the HP, or count what no rule of an idealised battle reads.
const UNSIGNED = new Set([
  ...CONSTANT, 'battle', 'side', 'hp', 'lastDamage', 'hurtThisTurn', 'attackedBy', 'timesAttacked',
  'effectOrder', 'time',
]);

// Returns a text that is the same for two states that differ only in HP.
export function signature(battle) {
  const parts = [
    {...battle.field},
    ...battle.sides.map(side => side.sideConditions),
    ...battle.getAllActive().map(pokemon => ({...pokemon})),
  ];
  const brief = value => {
    if (!value || typeof value !== 'object') {
      return typeof value === 'function' ? '' : String(value);
    }
    return 'exists' in value || 'battle' in value ? String(value.id ?? value.name) : spell(value);
  };
  const spell = object =>
    `{${Object.keys(object).filter(key => !UNSIGNED.has(key))
      .map(key => `${key}:${brief(object[key])}`)}}`;
  return parts.map(spell).join();
}
