// A three-goal /solve as a plain search over @smogon/calc, which takes each goal apart and
// calculates once for each nature and spread of the stats that it reads.
import calc from '@smogon/calc';

const EVS = Array.from({length: 64}, (_, step) => 4 * step);

const pokemon = {species: 'Incineroar', level: 50};
const attacker = {species: 'Garchomp', level: 50, nature: 'Jolly', evs: {atk: 252}};
const defender = {species: 'Gholdengo', level: 50, evs: {hp: 4}};
const target = {species: 'Tyranitar', level: 50};
export const request = {
  pokemon,
  natures: ['Adamant', 'Impish'],
  goals: [
    {kind: 'survive', attacker, move: 'Earthquake'},
    {kind: 'ko', defender, move: 'Flare Blitz'},
    {kind: 'outspeed', target},
  ],
};

const build = set => new calc.Pokemon(9, set.species, set);
const range = (user, foe, move) => calc.calculate(9, user, foe, new calc.Move(9, move)).range();

function searchNature(nature) {
  const trained = evs => build({...pokemon, nature, evs});
  const [user, foe, rival] = [attacker, defender, target].map(build);
  const survives = mon => range(user, mon, 'Earthquake')[1] < mon.maxHP();
  const atk = EVS.find(evs => range(trained({atk: evs}), foe, 'Flare Blitz')[0] >= foe.maxHP());
  const spe = EVS.find(evs => trained({spe: evs}).stats.spe > rival.stats.spe);
  return EVS.toReversed()
    .map(hp => [hp, EVS.find(def => survives(trained({hp, def})))])
    .map(([hp, def]) => ({hp, atk, def, spa: 0, spd: 0, spe}))
    .map(evs => ({nature, evs, total: Object.values(evs).reduce((sum, each) => sum + each)}))
    .filter(({total}) => total <= 508);
}

export const search = () =>
  request.natures.flatMap(searchNature).sort((a, b) => a.total - b.total)[0];
