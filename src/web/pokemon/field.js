// The form of the battlefield.
import {chips, named, row, segments, selectField, slot, toggle, toggles} from '../controls.js';
import {box, fold, span} from '../dom.js';
import {formatOf} from './formats.js';
import {genOf, has} from './generations.js';

const WEATHERS = ['Sun', 'Rain', 'Sand', 'Hail', 'Snow', 'Harsh Sunshine', 'Heavy Rain',
  'Strong Winds'];
const TERRAINS = ['Electric', 'Grassy', 'Misty', 'Psychic'];

const ROOMS = {
  isGravity: 'Gravity',
  isTrickRoom: 'Trick Room',
  isMagicRoom: 'Magic Room',
  isWonderRoom: 'Wonder Room',
  isFairyAura: 'Fairy Aura',
  isDarkAura: 'Dark Aura',
  isAuraBreak: 'Aura Break',
  isBeadsOfRuin: 'Beads of Ruin',
  isSwordOfRuin: 'Sword of Ruin',
  isTabletsOfRuin: 'Tablets of Ruin',
  isVesselOfRuin: 'Vessel of Ruin',
};

const SIDE_EFFECTS = {
  isSR: 'Stealth Rock',
  isReflect: 'Reflect',
  isLightScreen: 'Light Screen',
  isAuroraVeil: 'Aurora Veil',
  isTailwind: 'Tailwind',
  isHelpingHand: 'Helping Hand',
  isFriendGuard: 'Friend Guard',
  isProtected: 'Protect',
  isSeeded: 'Leech Seed',
  isSaltCured: 'Salt Cure',
  isCharge: 'Charge',
  isFlowerGift: 'Flower Gift',
  isBattery: 'Battery',
  isPowerSpot: 'Power Spot',
  isSteelySpirit: 'Steely Spirit',
};

/**
 * The game type, the weather and the terrain.
 * @param {Cursor} field
 */
export function conditions(field) {
  const offered = (/** @type {string} */ key, /** @type {string[]} */ names) =>
    named(names.filter((name) => has(genOf(field), `${key}/${name}`)), 'None');
  const gameTypes = [...new Set([formatOf(field)?.gameType ?? 'Singles', 'Singles', 'Doubles'])];
  return [
    selectField(field.at('gameType'), 'Battle', named(gameTypes)),
    selectField(field.at('weather'), 'Weather', offered('weather', WEATHERS)),
    selectField(field.at('terrain'), 'Terrain', offered('terrain', TERRAINS)),
  ];
}

/**
 * The switch for what entering the field brings about, and a slot for what that came to.
 * @param {Cursor} state
 * @param {boolean} usually Whether the route applies them unless told not to.
 */
export function entryEffects(state, usually = false) {
  const hint = "An ability's weather or terrain, Intimidate and its like, the forme that an item " +
    'or Tera gives, and the status from an Orb';
  return box('row chips', toggle(state.at('activate'), 'Apply entry effects', {hint, usually}),
    slot('entry'));
}

/**
 * Returns the slot beside the switch, which says what entry effects did.
 * @param {{code: string, text: string}[]} notes
 */
export function entrySlot(notes = []) {
  const texts = notes.filter(({code}) => code === 'activated').map(({text}) => text);
  return {entry: texts.length > 0 && span('muted small', [...new Set(texts)].join(' '))};
}

/**
 * @param {Cursor} side
 * @param {string} title
 */
function sideEditor(side, title) {
  /** @type {import('../controls.js').Choice[]} */
  const layers = [[undefined, 'No Spikes'], [1, '1'], [2, '2'], [3, '3']];
  return chips(title, toggles(side, SIDE_EFFECTS),
    segments(side.at('spikes'), 'Spikes', layers.slice(0, genOf(side) === '2' ? 2 : undefined)));
}

/**
 * Each side's effects and those on the whole field, in a fold.
 * @param {Cursor} field
 * @param {[string, string]} sides What to call `attackerSide` and `defenderSide`.
 * @param {{title?: string, before?: Child}} options
 */
export function effects(field, sides, {title = 'Screens, hazards and allies', before} = {}) {
  return fold(`${field.id}-effects`, title, before,
    box('pair', sideEditor(field.at('attackerSide'), sides[0]),
      sideEditor(field.at('defenderSide'), sides[1])),
    chips('Whole field', toggles(field, ROOMS)));
}

/**
 * The whole field of one goal or observation, after what is special about the Pokémon in it.
 * @param {Cursor} field
 * @param {string} whose
 * @param {Child} self
 */
export function situation(field, whose, self) {
  return effects(field, ["Attacker's side", "Defender's side"],
    {title: `${whose} boosts, and the field`, before: [self, row(conditions(field))]});
}
