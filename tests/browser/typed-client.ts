// A client as its author would write it. clients.test.js makes api.d.ts, then compiles and runs this.
import createClient from 'openapi-fetch';
import type {paths} from './api.js';

export async function callEachGame(baseUrl: string) {
  const client = createClient<paths>({baseUrl});
  const pokemon = await client.POST('/v1/pokemon/damage', {
    body: {attacker: 'Garchomp', defender: {species: 'Heatran', evs: {hp: 252}}, move: 'Earthquake'},
  });
  const dnd = await client.POST('/v1/dnd/dpr', {
    body: {attacks: [{toHit: 7, damage: '2d6+5', count: 2}]},
  });
  const openfront = await client.POST('/v1/openfront/cost', {body: {unit: 'city', owned: 1}});
  const monster = await client.GET('/v1/dnd/monsters/{name}', {params: {path: {name: 'Ogre'}}});
  // @ts-expect-error The types know what can be bought.
  const refused = await client.POST('/v1/openfront/cost', {body: {unit: 'castle'}});
  return {
    damage: [pokemon.data?.damage.min, pokemon.data?.damage.max],
    dpr: dnd.data?.dpr,
    price: openfront.data?.total,
    hp: monster.data?.hp,
    pointer: refused.error?.errors?.[0].pointer,
  };
}
