/** The main task of each panel: a box, what is typed there, and what the result must then say. */
export const TASKS = [
  ['pokemon/damage', 'at-attacker-species', 'Kingambit', '252+ Atk Kingambit Sucker Punch'],
  ['pokemon/threats', 'at-top', '1', 'Great Tusk is the hardest'],
  // Jolly Great Tusk has (2 × 87 + 31 + 5) × 1.1 Speed without EVs.
  ['pokemon/speeds', 'at-pokemon-evs-spe', '0', 'Great Tusk at Speed 231'],
  ['pokemon/matrix', 'at-opponents', 'Mew\n- Surf', '4 against 1'],
  ['pokemon/solve', 'at-budget', '4', 'No spread'],
  ['pokemon/infer', 'at-observations-0-damage', '1', 'Nothing fits'],
  ['pokemon/replay', 'at-games-0-log',
    '|gen|9\n|switch|p1a: A|Mew|100/100\n|switch|p2a: B|Ditto|100/100', 'Ditto'],
  ['dnd/character', 'at-character-classes-0-level', '3', 'Fighter 3'],
  ['dnd/spell', 'at-slotLevel', '5', 'level 5 slot'],
  ['dnd/encounter', 'at-monsters-0-count', '1', 'Low, 450 XP'],
  ['dnd/compare', 'at-level', '3', 'at level 3'],
  ['dnd/optimize', 'at-character-classes-0-level', '3', 'The best Battle Master Fighter 3'],
  ['dnd/attacks', 'at-attacks-0-toHit', '-20', '5% to hit'],
  ['dnd/dice', 'at-expression', '1d20', '30% to roll 15 or more'],
  ['openfront/battle', 'at-targetTiles', '2k', 'Target reached 2,000 tiles'],
  ['openfront/conquest', 'at-attacker-troops', '20k', 'Your 20,000 are too few'],
  ['openfront/growth', 'at-troops', '55k', '55,000 of 110,000 troops (50%)'],
  ['openfront/buy', 'at-gold', '2m', '1,000,000 gold, which you have now'],
  // 75000 / 2 + 50 × 300
  ['openfront/economy', 'at-tradeShip-distance', '300', 'pays each side 52,500'],
  ['openfront/nuke', 'at-sams-0-level', '4', 'launch 5 together'],
];
