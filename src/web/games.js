// The games and their panels, in the order of the tabs.
import {attacksPanel} from './dnd/attacks.js';
import {characterPanel} from './dnd/character.js';
import {comparePanel} from './dnd/compare.js';
import {dicePanel} from './dnd/dice.js';
import {encounterPanel} from './dnd/encounter.js';
import {optimizePanel} from './dnd/optimize.js';
import {spellPanel} from './dnd/spell.js';
import {battlePanel} from './openfront/battle.js';
import {buyPanel} from './openfront/buy.js';
import {conquestPanel} from './openfront/conquest.js';
import {economyPanel} from './openfront/economy.js';
import {growthPanel} from './openfront/growth.js';
import {nukePanel} from './openfront/nuke.js';
import {damagePanel} from './pokemon/damage.js';
import {inferPanel} from './pokemon/infer.js';
import {matrixPanel} from './pokemon/matrix.js';
import {replayPanel} from './pokemon/replay.js';
import {solvePanel} from './pokemon/solve.js';
import {speedsPanel} from './pokemon/speeds.js';
import {threatsPanel} from './pokemon/threats.js';

export const games = [
  {
    id: 'pokemon',
    title: 'Pokémon',
    panels: [damagePanel, threatsPanel, speedsPanel, matrixPanel, solvePanel, inferPanel,
      replayPanel],
  },
  {
    id: 'dnd',
    title: 'D&D 5e',
    panels: [characterPanel, spellPanel, encounterPanel, comparePanel, optimizePanel, attacksPanel,
      dicePanel],
  },
  {
    id: 'openfront',
    title: 'OpenFront',
    panels: [battlePanel, conquestPanel, growthPanel, buyPanel, economyPanel, nukePanel],
  },
];

export const panels = games.flatMap((game) => game.panels);
