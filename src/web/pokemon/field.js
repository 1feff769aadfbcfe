// The form of the battlefield.
import {chips, named, row, segments, selectField, toggle, toggles} from '../controls.js';
import {box, fold, span} from '../dom.js';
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
 * The format, the weather and the terrain.
 * @param {Cursor} field
 */
export function conditions(field) {
  const offered = (/** @type {string} */ key, /** @type {string[]} */ names) =>
    named(names.filter((name) => has(genOf(field), `${key}/${name}`)), 'None');
  return [
    selectField(field.at('gameType'), 'Format', named(['Singles', 'Doubles'])),
    selectField(field.at('weather'), 'Weather', offered('weather', WEATHERS)),
    selectField(field.at('terrain'), 'Terrain', offered('terrain', TERRAINS)),
  ];
}

/** @param {Cursor} state */
export function entryEffects(state) {
  const hint = "An ability's weather or terrain, Intimidate and its like, the forme that an item " +
    'or Tera gives, and the status from an Orb';
  return box('row chips', toggle(state.at('activate'), 'Apply entry effects', {hint}));
}

/**
 * @param {Cursor} side
 * @param {string} title
 */
function sideEditor(side, title) {
  return chips(title, toggles(side, SIDE_EFFECTS), segments(side.at('spikes'), 'Spikes',
    [[undefined, 'No Spikes'], [1, '1'], [2, '2'], [3, '3']]));
}

/**
 * Returns the names of the effects that are on.
 * @param {Cursor} field
 */
function effectsOn(field) {
  const labels = Object.entries({...SIDE_EFFECTS, spikes: 'Spikes', ...ROOMS});
  const places = [field, field.at('attackerSide'), field.at('defenderSide')];
  const isOn = (/** @type {string} */ key) =>
    has(genOf(field), key) && places.some((place) => place.at(key).get());
  return labels.filter(([key]) => isOn(key)).map(([, label]) => label);
}

/**
 * Each side's effects and those on the whole field, in a fold whose title lists what is on.
 * @param {Cursor} field
 * @param {[string, string]} sides What to call `attackerSide` and `defenderSide`.
 * @param {{title?: string, before?: Child}} options
 */
export function effects(field, sides, {title = 'Screens, hazards and allies', before} = {}) {
  const heading = span('');
  field.watch(() => {
    const names = effectsOn(field);
    heading.textContent = names.length > 0 ? `${title}: ${names.join(', ')}` : title;
  });
  return fold(`${field.id}-effects`, heading, before,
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
