// A real task on each Pokémon panel. Damage is checked against @smogon/calc.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {calculate, Field, Move, Pokemon} from '@smogon/calc';
import {assertStayedText, card, control, MARKUP, pick, press, settled, shows, useBrowser}
  from './support.js';

const site = useBrowser();

const garchomp = {ability: 'Rough Skin', item: 'Life Orb', nature: 'Jolly', evs: {atk: 252}};
const milotic = {item: 'Leftovers', nature: 'Calm', evs: {hp: 252, def: 76, spd: 180}};

function reference(attacker, defender, move, field = {}) {
  return calculate(9, new Pokemon(9, ...attacker), new Pokemon(9, ...defender), new Move(9, move),
    new Field(field));
}

function percents(result) {
  return /\(([\d.]+) - ([\d.]+)%\)/.exec(result.desc()).slice(1).join('–');
}

/** As a matrix cell words it. */
function knockout(result) {
  return result.kochance().text.replace(/guaranteed |chance to /, '');
}

test('a set is built with the pickers, and its moves are worked out both ways', () =>
  site.visit('/', async (page) => {
    const result = await settled(page);
    const defender = card(page, 'Defender');
    await pick(defender, 'Species', 'heatr', 'Heatran');
    await settled(page);
    await pick(defender, 'Other sets', 'blank', 'A blank set');
    await pick(defender, 'Item', 'assault', 'Assault Vest');
    await pick(defender, 'Move 2', 'magma', 'Magma Storm');
    await control(defender, 'SpA stage').fill('+2');
    await control(page, 'Weather').selectOption('Sun');
    await settled(page);
    await page.getByText('Screens, hazards and allies').click();
    await card(page, "Attacker's side").getByLabel('Light Screen').check();

    const sets = [
      ['Garchomp', {...garchomp, evs: {atk: 252, spd: 4}}],
      ['Heatran', {item: 'Assault Vest', boosts: {spa: 2}}],
    ];
    const dealt = reference(...sets, 'Stone Edge', {weather: 'Sun'});
    const taken = reference(...sets.toReversed(), 'Magma Storm',
      {weather: 'Sun', defenderSide: {isLightScreen: true}});
    await shows(result.getByRole('button', {name: 'Stone Edge'}), percents(dealt));
    await result.getByRole('button', {name: 'Magma Storm'}).click();
    await shows(result.locator('.headline'), taken.desc());
    const [least, most] = taken.range();
    await shows(result.locator('.health'), `${357 - most}–${357 - least} of 357 HP left`);
    await result.getByText('How it is worked out').click();
    await shows(result.getByRole('row').last(), String(most));
  }));

test('true odds count the misses that the KO text leaves out', () =>
  site.visit('/', async (page) => {
    const result = await settled(page);
    await pick(card(page, 'Defender'), 'Species', 'chariz', 'Charizard');
    await result.getByRole('button', {name: 'Stone Edge'}).click();
    await shows(result.locator('.headline'), 'guaranteed OHKO');
    // Each hit KOs, and four in five land: 1 - 0.2^n.
    await shows(result.locator('.columns'), /Turn 1 80%Turn 2 96%Turn 3 99.2%Turn 4 99.8%/);
  }));

test('a paste is mended by a suggestion and loaded, and its nickname stays text', () =>
  site.visit('/', async (page) => {
    const result = await settled(page);
    const attacker = card(page, 'Attacker');
    await attacker.getByText('Import a paste').click();
    await attacker.getByLabel('A set or a team').fill(
      `${MARKUP} (Latios) @ Choice Specs\nEVs: 252 SpA\nTimid Nature\n- Dragon Pulze`);
    await attacker.getByRole('button', {name: 'Dragon Pulse'}).click();
    await attacker.getByRole('button', {name: `Use ${MARKUP}`}).click();
    const latios = ['Latios', {item: 'Choice Specs', nature: 'Timid', evs: {spa: 252}}];
    await shows(result.locator('.headline'),
      reference(latios, ['Milotic', milotic], 'Dragon Pulse').desc());
    await assertStayedText(result);
  }));

test('every generation takes every control that its form offers', () =>
  site.visit('/', async (page) => {
    const result = await settled(page);
    for (const side of [card(page, 'Attacker'), card(page, 'Defender')]) {
      await pick(side, 'Species', 'gyarad', 'Gyarados');
      await control(side, 'Item').fill('Leftovers');
      for (const slot of [2, 3, 4]) {
        await control(side, `Move ${slot}`).fill('');
      }
      await pick(side, 'Move 1', 'waterf', 'Waterfall');
    }
    for (const index of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]) {
      await control(page, 'Generation').selectOption({index});
      await settled(page);
      await page.locator('.chip:not([hidden]) input:not(:checked)')
        .evaluateAll((inputs) => inputs.forEach((input) => input.click()));
      await settled(page);
      assert.deepEqual(await page.locator('.banner, .fault').allTextContents(), ['']);
      await shows(result.locator('.view:not([inert])'), 'Gyarados');
    }
  }));

test('the solver finds the least Speed that outspeeds, and names a goal that is too much', () =>
  site.visit('/#pokemon/solve', async (page) => {
    const result = await settled(page);
    await page.getByRole('button', {name: 'Remove goal 1'}).click();
    await settled(page);
    await control(card(page, 'Goal 1'), 'Spe EVs').fill('100');
    const speed = (name, spe) => new Pokemon(9, name, {level: 50, evs: {spe}}).stats.spe;
    const least = Array.from({length: 64}, (_, step) => 4 * step)
      .find((spe) => speed('Incineroar', spe) > speed('Tyranitar', 100));
    await shows(result.locator('.headline strong'), new RegExp(`^${least}\\sSpe$`));
    await pick(card(page, 'Goal 1'), 'Foe', 'dragap', 'Dragapult');
    await shows(result, /No spread does it.*Outspeed Dragapult/);
    await shows(result, new RegExp(`The nearest.*${speed('Incineroar', 252)} against`));
    // Base 85 with 100 EVs has 118 Speed, and Incineroar at most 112 without a nature's help.
    await pick(card(page, 'Goal 1'), 'Foe', 'stantl', 'Stantler');
    await settled(page);
    await control(card(page, 'Goal 1'), 'Spe EVs').fill('100');
    await press(result, 'Jolly');
    await shows(result.locator('.headline'), 'Jolly nature');
  }));

test('the reverse calculation bounds the Attack that a hit took', () =>
  site.visit('/#pokemon/infer', async (page) => {
    const result = await settled(page);
    await control(page, 'HP lost').fill('81');
    const fitting = Array.from({length: 64}, (_, step) => 4 * step).filter((atk) =>
      reference(['Garchomp', {level: 50, nature: 'Jolly', evs: {atk}}],
        ['Incineroar', {level: 50, evs: {hp: 252}}], 'Dragon Claw').damage.includes(81));
    await shows(result.locator('.candidate').filter({hasText: 'Jolly · No item'}),
      `Atk ${fitting[0]}–${fitting.at(-1)}`);
    await pick(card(page, 'Hit 1'), 'Ability', 'intim', 'Intimidate');
    await shows(result, "Incineroar's Intimidate is on.");
    await control(page, 'Bar').check();
    await control(page, 'To %').fill('99');
    await shows(result, 'Nothing fits');
  }, {expectsRefusals: true}));

test('the matrix shows the strongest move each way, and a cell opens its two sets', () =>
  site.visit('/#pokemon/matrix', async (page) => {
    const result = await settled(page);
    await page.getByLabel('Your team, as').fill(`${MARKUP} (Pikachu)\n- Tackle\n- Thunderbolt`);
    await control(page, 'Opponents').fill('Gyarados\n- Waterfall');
    const sets = [['Pikachu'], ['Gyarados', {ability: 'Moxie'}]];
    await shows(result.getByRole('link'),
      `${percents(reference(...sets, 'Thunderbolt'))}% Thunderbolt ` +
      `${knockout(reference(...sets, 'Thunderbolt'))} ▲ faster`);
    await assertStayedText(result);
    await result.getByLabel('Taken').check();
    const taken = reference(...sets.toReversed(), 'Waterfall');
    await result.getByRole('link', {name: percents(taken)}).click();
    await shows(page.locator('.headline'), taken.desc());
  }));
