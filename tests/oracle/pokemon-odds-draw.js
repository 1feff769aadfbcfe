// Seeded /odds requests, thick with the effects that act from one hit or turn to the next.
import {Dex} from '@pkmn/sim';

const list = text => text.trim().split(/,\s*/);

const SPECIES = list(`Mew, Snorlax, Charizard, Gyarados, Venusaur, Gengar, Jolteon, Skarmory,
  Tyranitar, Swampert, Garchomp, Weavile, Clefable, Mimikyu, Eiscue, Darmanitan, Zygarde`);
const OWN_ABILITIES = {
  Mimikyu: 'Disguise',
  Eiscue: 'Ice Face',
  Darmanitan: 'Zen Mode',
  Zygarde: 'Power Construct',
};
const ATTACKS = list(`Surf, Flamethrower, Thunder, Earthquake, Stone Edge, Icicle Spear,
  Rock Blast, Triple Axel, Triple Kick, Double Kick, Scale Shot, Draco Meteor, Overheat,
  Superpower, Torch Song, Acid Spray, Lumina Crash, Fire Lash, Power-Up Punch, Knock Off,
  Brick Break, Inferno, Nuzzle, Mortal Spin, Salt Cure, Psychic Noise, Hex, Brine, Super Fang,
  Seismic Toss, Body Press, Foul Play, Stored Power, Acrobatics, Hyper Voice, Meteor Beam,
  Surging Strikes, Icy Wind, Electro Ball, Hard Press, Poltergeist, Spectral Thief, Venoshock,
  Blizzard, Bulldoze, Fire Spin, Whirlpool, False Swipe, Fury Cutter, Echoed Voice, Round,
  Assurance, Fusion Bolt, Fusion Flare, Thief, Bug Bite, Incinerate, Smack Down, Clear Smog,
  Ice Spinner, Steel Roller, Scald, Sparkling Aria, Wake-Up Slap, Syrup Bomb, Fling,
  Natural Gift, Stomping Tantrum, Gyro Ball, Payback, Punishment, Weather Ball, Terrain Pulse,
  Flame Charge, Sheer Cold, Fissure, Crunch, Discharge`);
const SET_UPS = list(`Swords Dance, Nasty Plot, Screech, Fake Tears, Iron Defense, Shell Smash,
  Growth, Hone Claws, Sweet Scent, Charm, Metal Sound, Charge, Autotomize`);
// Before gen 5 the calculator gives the rolls, one hit at a time, and is no judge of these.
const MISJUDGED = ['Triple Kick', 'Weather Ball', 'Gyro Ball', 'Fling', 'Payback'];
const OLD_ATTACKS =
  ATTACKS.filter(name => !MISJUDGED.includes(name)).concat('Pin Missile', 'Sonic Boom');
const ATTACKER_ABILITIES = list(`Pressure, Pressure, Contrary, Simple, Sheer Force, Skill Link,
  Mold Breaker, Unnerve, No Guard, Compound Eyes, Hustle, Parental Bond, Merciless, Prankster,
  Beads of Ruin, Sword of Ruin, Technician, Unaware, Cloud Nine, Speed Boost, Magician, Protean,
  Opportunist, Battery, Steely Spirit, Plus, Minus, Storm Drain, Symbiosis, Analytic`);
const DEFENDER_ABILITIES = list(`Pressure, Pressure, Sturdy, Multiscale, Stamina, Weak Armor,
  Clear Body, Contrary, Simple, Gluttony, Ripen, Magic Guard, Poison Heal, Dry Skin, Rain Dish,
  Ice Body, Solar Power, Water Absorb, Shield Dust, Marvel Scale, Sand Veil, Mirror Armor,
  Defiant, Good as Gold, Magic Bounce, Sticky Hold, Mummy, Seed Sower, Heatproof, Levitate,
  Soundproof, Berserk, Anger Shell, Cheek Pouch, Cud Chew, Color Change, Pickpocket, Hydration,
  Gooey, Cotton Down, Sand Spit, Justified, Steam Engine, Speed Boost, Wandering Spirit, Mimicry,
  Perish Body, Motor Drive, Unburden`);
const ATTACKER_ITEMS = list(`Loaded Dice, Wide Lens, Scope Lens, White Herb, Normal Gem,
  Metronome, Throat Spray, Life Orb, Choice Band, Binding Band, Zoom Lens, Mirror Herb,
  Blunder Policy, Liechi Berry, Grassy Seed`);
const DEFENDER_ITEMS = list(`Sitrus Berry, Sitrus Berry, Oran Berry, Figy Berry, Leftovers,
  Leftovers, Black Sludge, Focus Sash, Air Balloon, Yache Berry, Kee Berry, Maranga Berry,
  White Herb, Heavy-Duty Boots, Bright Powder, Covert Cloak, Clear Amulet, Apicot Berry,
  Enigma Berry, Toxic Orb, Flame Orb, Berry Juice, Assault Vest, Utility Umbrella,
  Weakness Policy, Lum Berry, Salac Berry, Ganlon Berry, Sticky Barb, Luminous Moss, Cell Battery,
  Jaboca Berry, Mirror Herb`);

// Returns a generator of numbers from 0 to just below 1.
export function seeded(seed) {
  let state = BigInt(seed);
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
}

// Takes out what the battles cannot judge.
function avoidDisputes(request, dex) {
  const {gen, defender} = request;
  // With a partner the battles put both attackers first, whatever their Speed.
  if (/Payback|Analytic|Zoom Lens/.test(JSON.stringify(request))) {
    request.partner = undefined;
  }
  // The simulator makes an Enigma Berry wait for these abilities, and then forgets it.
  if (['Berserk', 'Anger Shell'].includes(defender.ability) && defender.item === 'Enigma Berry') {
    defender.item = undefined;
  }
  // After the first hit the simulator applies stages without rounding, which drops other modifiers.
  const sides = [request, request.partner].filter(Boolean);
  const moves = sides.flatMap(side => side.moves).map(name => dex.moves.get(name));
  const hasStages = request.evasionStage || sides.some(side => side.accuracyStage) ||
    moves.some(({boosts}) => boosts?.accuracy || boosts?.evasion);
  request.accuracy &&= !(hasStages && moves.some(({multiaccuracy}) => multiaccuracy));
  // In gens 3-4 it does so from the first, and so drops these abilities.
  const abilities = [request.attacker.ability, defender.ability];
  const hasModifier = ['Compound Eyes', 'Hustle', 'Sand Veil'].some(id => abilities.includes(id));
  request.accuracy &&= !(hasStages && gen < 5 && hasModifier);
}

export function drawRequest(random) {
  const one = values => values[Math.floor(random() * values.length)];
  const maybe = (chance, value) => (random() < chance ? value : undefined);
  const gen = one([1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9, 9, 9, 9, 9]);
  const since = (first, value) => (gen >= first ? value : undefined);
  const dex = Dex.forGen(gen);
  const known = (kind, names) => one(names.filter(name => dex[kind].get(name).gen <= gen));
  // At a low level the rolls are few, so that most requests can be played every way.
  const level = one([6, 8, 10, 12, 15, 50]);
  const turns = one([2, 2, 3, 3, 4]);
  const move = isFirst =>
    known('moves', isFirst && random() < 0.25 ? SET_UPS : gen < 5 ? OLD_ATTACKS : ATTACKS);
  const assailant = isDynamaxed => ({
    attacker: {
      species: known('species', SPECIES),
      level,
      ability: since(3, known('abilities', ATTACKER_ABILITIES)),
      item: since(5, maybe(0.4, known('items', ATTACKER_ITEMS))),
      isDynamaxed,
    },
    moves: [move(!isDynamaxed), maybe(0.5, move(false))].filter(Boolean),
    accuracyStage: maybe(0.15, one([-2, -1, 1])),
  });
  const species = known('species', SPECIES);
  const ability = (gen >= 7 && OWN_ABILITIES[species]) || known('abilities', DEFENDER_ABILITIES);
  const request = {
    gen,
    ...assailant(maybe(gen === 8 ? 0.5 : 0, true)),
    partner: since(5, maybe(0.15, assailant())),
    defender: {
      species,
      level,
      ability: since(3, ability),
      item: since(2, maybe(0.85, known('items', DEFENDER_ITEMS))),
      status: maybe(0.25, one(['brn', 'psn', 'tox'])),
      toxicCounter: maybe(0.3, 3),
    },
    field: {
      weather: since(3, maybe(0.3, one(['Sun', 'Rain', 'Sand', gen === 9 ? 'Snow' : 'Hail']))),
      terrain: since(7, maybe(0.2, one(['Grassy', 'Misty']))),
      isGravity: since(5, maybe(0.05, true)),
      defenderSide: {
        isSR: since(4, maybe(0.2, true)),
        spikes: since(2, maybe(0.1, gen === 2 ? 1 : one([1, 2, 3]))),
        isReflect: since(3, maybe(0.1, true)),
        isSeeded: since(2, maybe(0.1, true)),
      },
    },
    evasionStage: maybe(0.1, one([-1, 1, 2])),
    accuracy: random() < 0.6,
    crits: random() < 0.3,
    turns,
  };
  avoidDisputes(request, dex);
  return JSON.parse(JSON.stringify(request));
}
