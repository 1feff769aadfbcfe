// What each generation has. A form offers only that, and a request holds only that.
import {broughtBack, putAside, withEachObject} from '../aside.js';
import {selectField} from '../controls.js';
import {isBranch} from '../values.js';

const CHAMPIONS = 10;

/**
 * The first and last generation of each key or value that some lack.
 * @type {Record<string, [first: number, last?: number]>}
 */
const SPANS = {
  level: [1, 9], ivs: [1, 9], item: [2], gender: [2], happiness: [2],
  ability: [3], abilityOn: [3], nature: [3],
  teraType: [9, 9], isTerastallized: [9, 9], boostedStat: [9, 9], alliesFainted: [9],
  isDynamaxed: [8, 8], useMax: [8, 8], useZ: [7, 9],
  gameType: [3], weather: [2], terrain: [6],
  'Hail': [3, 8], 'Snow': [9], 'Harsh Sunshine': [6, 9], 'Heavy Rain': [6, 9],
  'Strong Winds': [6, 9], 'Psychic': [7],
  isGravity: [4], isTrickRoom: [4], isMagicRoom: [5], isWonderRoom: [5],
  isFairyAura: [6], isDarkAura: [6], isAuraBreak: [6, 9],
  isBeadsOfRuin: [9, 9], isSwordOfRuin: [9, 9], isTabletsOfRuin: [9, 9], isVesselOfRuin: [9, 9],
  spikes: [2], isSR: [4], isAuroraVeil: [7], isProtected: [2], isHelpingHand: [3], isCharge: [3],
  isTailwind: [4], isFlowerGift: [4, 9], isFriendGuard: [5], isBattery: [7, 9],
  isPowerSpot: [8, 9], isSteelySpirit: [8], isSaltCured: [9],
};

/** @param {Typed} gen */
function numberOf(gen) {
  return gen === 'champions' ? CHAMPIONS : Number(gen);
}

/**
 * Returns the generation of the state that a cursor is in.
 * @param {Cursor} cursor
 * @returns {string}
 */
export function genOf(cursor) {
  return String(cursor.store.value.gen ?? 9);
}

/**
 * @param {string} gen
 * @param {string} name A key, a weather or a terrain.
 */
export function has(gen, name) {
  const [first, last = CHAMPIONS] = Object.hasOwn(SPANS, name) ? SPANS[name] : [1];
  return !(numberOf(gen) < first || numberOf(gen) > last);
}

/**
 * Returns a request, or a part of one, without the keys that a generation lacks.
 * @param {string} gen
 * @param {Typed} value
 * @returns {Typed}
 */
export function within(gen, value) {
  if (Array.isArray(value)) {
    return value.map((item) => within(gen, item));
  }
  if (!isBranch(value)) {
    return value;
  }
  const kept = Object.entries(value).filter(([key]) => has(gen, key));
  return Object.fromEntries(kept.map(([key, child]) => [key, within(gen, child)]));
}

/**
 * Hides the controls of the keys that the state's generation lacks, and returns the form. Their
 * values stay, for when the generation comes back.
 * @param {Cursor} state
 * @param {HTMLElement} form
 */
export function hideAbsent(state, form) {
  for (const field of form.querySelectorAll('[data-pointer]')) {
    const keys = field.getAttribute('data-pointer')?.split('/') ?? [];
    field.toggleAttribute('hidden', !keys.every((key) => has(genOf(state), key)));
  }
  return form;
}

/**
 * The scale of a generation's EVs, their name, their default and the most that one stat can use.
 * @param {string} gen
 */
export function training(gen) {
  if (gen === 'champions') {
    return {scale: 'points', name: 'Points', usual: 0, most: 32, step: 1};
  }
  return Number(gen) < 3
    ? {scale: 'experience', name: 'EVs', usual: 252, most: 252, step: 4}
    : {scale: 'effort', name: 'EVs', usual: 0, most: 252, step: 4};
}

/**
 * A spread means nothing on another scale, so each set keeps one for each.
 * @param {Typed} state
 * @param {string} from
 * @param {string} to
 */
function rescaled(state, from, to) {
  return withEachObject(state, (object) =>
    broughtBack(putAside(object, training(from).scale, 'evs'), training(to).scale) ?? {});
}

/**
 * @param {Cursor} state
 * @param {{first?: number, unlabelled?: boolean}} options `first` is the earliest on offer.
 */
export function generationField(state, {first = 1, unlabelled} = {}) {
  const titles = ['Red & Blue', 'Gold & Silver', 'Ruby & Sapphire', 'Diamond & Pearl',
    'Black & White', 'X & Y', 'Sun & Moon', 'Sword & Shield', 'Scarlet & Violet'];
  /** @type {import('../controls.js').Choice[]} */
  const numbered = titles.map((title, index) => [index + 1, `${index + 1} · ${title}`]);
  const choices = numbered.slice(first - 1).reverse().toSpliced(1, 0, ['champions', 'Champions']);
  return selectField(state.at('gen'), 'Generation', choices, {
    unlabelled,
    choose: (gen) => state.update(
      (former) => ({...rescaled(former, genOf(state), String(gen)), gen}), {reshape: true}),
  });
}
