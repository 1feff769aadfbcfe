// What a character has for one fight of a day, by dealing each resource out card by card.
export const steps = (level, ...from) => from.filter((least) => level >= least).length;

// The SRD's table, by caster level; each digit is the slots of one level.
const slotTable = ['', '2', '3', '42', '43', '432', '433', '4331', '4332', '43331', '43332',
  '433321', '433321', '4333211', '4333211', '43332111', '43332111', '433321111', '433331111',
  '433332111', '433332211'];

function casterLevel(c) {
  const full = ['Bard', 'Cleric', 'Druid', 'Sorcerer', 'Wizard'].map(c.of);
  const half = ['Paladin', 'Ranger'].map(c.of).map((level) => (c.modern || level > 1 ? level : 0));
  const third = ['Eldritch Knight', 'Arcane Trickster'].map(c.sub).filter((level) => level >= 3);
  const round = [...full, ...half, ...third].filter(Boolean).length > 1 ? Math.floor : Math.ceil;
  return [...full, ...half.map((level) => (c.modern ? Math.ceil : round)(level / 2)),
    ...third.map((level) => round(level / 3))].reduce((a, b) => a + b);
}

export function supplies(c, day, fight) {
  const endless = c.slots === 'unlimited';
  const {encounters = 1, shortRests = 0} = endless ? {} : day ?? {};
  const deal = (cards) => cards.filter((_, index) => index % encounters === fight % encounters);
  const share = (count, times = 1) => deal(Array(count * times).fill(0)).length;
  const counts = Array.isArray(c.slots) ? c.slots : [...slotTable[casterLevel(c)]].map(Number);
  const extra = c.modern && c.of('Paladin') >= 2 && !Array.isArray(c.slots) ? [1] : [];
  const spellSlots = [...extra, ...counts.flatMap((count, index) => Array(count).fill(index + 1))];
  const pactLevel = Math.min(Math.ceil(c.of('Warlock') / 2), 5);
  const pacts = share(steps(c.of('Warlock'), 1, 2, 11, 17), 1 + shortRests);
  const every = Array.from({length: Math.max(pactLevel, ...spellSlots)}, (_, index) => index + 1);
  const slots = [...(endless ? every : deal(spellSlots.reverse())).map((level) => ({level})),
    ...Array.from({length: pacts}, () => ({level: pactLevel, pact: true}))];
  const take = (least, most) => {
    const [slot] = slots.filter(({level}) => level >= least && level <= (most ?? 9))
      .sort((a, b) => (most ? b.level - a.level : a.level - b.level) || !!a.pact - !!b.pact);
    if (slot && !endless) {
      slots.splice(slots.indexOf(slot), 1);
    }
    return slot?.level ?? 0;
  };
  return {
    endless, slots, take, pactLevel, shortRests, daily: share,
    rested: (count) => share(count, 1 + shortRests),
    ki: endless ? Infinity : share(c.of('Monk'), 1 + shortRests),
    quickenings: endless ? Infinity : share(Math.floor(c.of('Sorcerer') / 2)),
  };
}

const mental = ['int', 'wis', 'cha'];
const raised = {
  'Piercer': ['str', 'dex'], 'Crusher': ['str'], 'Elven Accuracy': ['dex', ...mental],
};
const raisedIn2024 = {
  ...raised, 'Great Weapon Master': ['str'], 'Sharpshooter': ['dex'], 'Crossbow Expert': ['dex'],
  'Polearm Master': ['str', 'dex'], 'Dual Wielder': ['str', 'dex'], 'Sentinel': ['str', 'dex'],
  'Charger': ['str', 'dex'], 'War Caster': mental, 'Spell Sniper': mental,
  'Elemental Adept': mental,
};

// Returns the feats that are paid for, and the main score that an ability would have.
export function payForFeats(c) {
  const increases = c.classes.reduce((sum, {level}) => sum + steps(level, 4, 8, 12, 16, 19),
    steps(c.of('Fighter'), 6, 14) + steps(c.of('Rogue'), 10));
  const gift = Number(['Variant Human', 'Custom Lineage'].includes(c.species) ||
    (!c.species && !c.modern && (c.increases ?? 'free') === 'free'));
  const costly = [...new Set(c.feats)].filter((name) => !(c.modern && name === 'Savage Attacker'));
  const unpaid = c.increases === 'unlimited' ? [] : costly.slice(increases + gift);
  const feats = [...new Set(c.feats)].filter((name) => !unpaid.includes(name));
  const left = increases - Math.max(costly.length - unpaid.length - gift, 0);
  const paidScore = (ability) => Math.min(20,
    (c.modern || c.species === 'Custom Lineage' ? 17 : 16) +
    2 * left + feats.filter((name) => (c.modern ? raisedIn2024 : raised)[name]?.includes(ability))
    .length);
  const mainScore = c.increases === 'paid' ? paidScore : () => 16 + 2 * steps(c.level, 4, 8);
  return {feats, unpaid, mainScore};
}
