// The Pokémon forms offer what a generation has, take what players type, and show what applies.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {calculate, Move, Pokemon} from '@smogon/calc';
import {linkTo} from '../../src/web/address.js';
import {formOf} from './form.js';
import {card, control, MARKUP, pick, press, requestOf, settled, shows, useBrowser}
  from './support.js';

const site = useBrowser();

test('Intimidate, rain and a Mega show in the form', () => {
  const state = {
    activate: true,
    attacker: {species: 'Charizard', item: 'Charizardite X', moves: [{name: 'Flare Blitz'}]},
    defender: {species: 'Pelipper', ability: 'Drizzle'},
  };
  return site.visit(`/${linkTo({panel: 'pokemon/damage', state})}`, async (page) => {
    await shows(control(page, 'Weather'), /^Auto: Rain/);
    await shows(card(page, 'Attacker').locator('.heading'), 'Charizard-Mega-X FireDragon');
    await shows(page.locator('[data-slot="/attacker/atk"]'),
      String(new Pokemon(9, 'Charizard-Mega-X').stats.atk));
    await control(card(page, 'Defender'), 'Ability').fill('Intimidate');
    await shows(card(page, 'Defender').locator('summary'), 'Ability is active Auto: Yes');
    await shows(control(page, 'Weather'), /^None/);
  });
});

test("a closed fold lists a move's power and a goal's boosts, also from a link", async () => {
  const moves = [{name: 'Tackle', overrides: {basePower: 123}}];
  const state = {attacker: {species: 'Mew', moves}, defender: {species: 'Mew'}};
  await site.visit(`/${linkTo({panel: 'pokemon/damage', state})}`, (page) =>
    shows(card(page, 'Attacker').locator('summary'), 'Move 1: Power 123'));
  const goals = [{kind: 'outspeed', foe: {species: 'Mew'}, self: {boosts: {spe: 2}}}];
  const question = {pokemon: {species: 'Mew'}, goals};
  await site.visit(`/${linkTo({panel: 'pokemon/solve', state: question})}`, (page) =>
    shows(card(page, 'Goal 1').locator('summary').last(), 'Spe stage 2'));
});

test('a picker takes a short name as the service does, and "None" for nothing', () =>
  site.visit('/', async (page) => {
    const attacker = card(page, 'Attacker');
    for (const [label, typed, key, name] of [['Item', 'cb', 'Enter', 'Choice Band'],
      ['Item', 'av', 'Tab', 'Assault Vest'], ['Item', 'lo', 'Enter', 'Life Orb'],
      ['Move 1', 'cc', 'Enter', 'Close Combat'],
      ['Species', 'Aegislash', 'Enter', 'Aegislash-Both']]) {
      await control(attacker, label).fill(typed);
      await shows(attacker.getByRole('listbox').getByRole('option', {selected: true}), name);
      await page.keyboard.press(key);
      await attacker.getByRole('listbox').waitFor({state: 'hidden'});
      assert.equal(await control(attacker, label).inputValue(), name);
    }
    await settled(page);
    await control(attacker, 'Ability').fill('None');
    assert.equal((await requestOf(page)).attacker.ability, undefined);
    await control(attacker, 'Item').click();
    await shows(attacker.getByRole('listbox').getByRole('option').last(),
      /^\d+ more: type to narrow the list/);
  }));

test('an early generation gets a sound set, and the modern one comes back whole', () =>
  site.visit('/', async (page) => {
    await settled(page);
    const before = await formOf(page);
    for (const index of [7, 9, 1, 0]) {
      await control(page, 'Generation').selectOption({index});
      await settled(page);
      assert.deepEqual(await page.locator('.banner, .fault').allTextContents(), ['']);
    }
    assert.deepEqual(await formOf(page), before);
  }));

test('gen 1 has one Special, DVs and no abilities, and gen 2 one layer of Spikes', () => {
  const state = {gen: 1, attacker: {species: 'Mew', moves: [{name: 'Surf'}]},
    defender: {species: 'Mew'}};
  return site.visit(`/${linkTo({panel: 'pokemon/damage', state})}`, async (page) => {
    const attacker = card(page, 'Attacker');
    await attacker.getByText('Status, HP, IVs and more').click();
    await control(attacker, 'Special DV').fill('3');
    await control(attacker, 'Special stage').fill('2');
    const range = calculate(1, new Pokemon(1, 'Mew', {ivs: {spc: 6}, boosts: {spc: 2}}),
      new Pokemon(1, 'Mew'), new Move(1, 'Surf')).range();
    await shows(page.locator('.headline'), `: ${range.join('-')} (`);
    for (const label of ['Ability', 'Apply entry effects', 'SpA stage']) {
      assert.equal(await control(page, label).locator('visible=true').count(), 0, label);
    }
    await control(page, 'Generation').selectOption('2 · Gold & Silver');
    assert.deepEqual((await requestOf(page)).attacker.ivs, {spc: 7});
    assert.equal(await page.locator('[data-pointer$="attackerSide/spikes"] input').count(), 2);
  });
});

test('HP may be a percentage, too many EVs get a warning, and a paste keeps the level', () =>
  site.visit('/', async (page) => {
    const defender = card(page, 'Defender');
    await defender.getByText('Status, HP, IVs and more').click();
    await control(defender, 'HP now').fill('50%');
    assert.equal((await requestOf(page)).defender.curHP, 394 / 2);
    await control(defender, 'Spe EVs').fill('252');
    await shows(defender.locator('.excess'), '760 EVs, but the game allows 510.');
    await control(defender, 'Level').fill('50');
    await defender.getByText('Import a paste').click();
    await defender.getByLabel('A set or a team').fill('Mew\n- Surf');
    await press(defender, 'Use Mew');
    assert.deepEqual((await requestOf(page)).defender, {level: 50, species: 'Mew'});
  }));

test('the matrix offers each of two pasted teams, and six by six fit the screen', () =>
  site.visit('/#pokemon/matrix', async (page) => {
    const six = ['Urshifu-Rapid-Strike', 'Landorus-Therian', 'Ogerpon-Wellspring', 'Corviknight',
      'Slowking-Galar', 'Samurott-Hisui'].map((name) => `${name}\n- Population Bomb\n`).join('\n');
    await control(page, 'Opponents').fill(six);
    await page.getByLabel('Your team, as')
      .fill(`=== One ===\n\nMew\n- Surf\n\n=== Six ===\n\n${six}`);
    await press(page, 'Six');
    await shows(page.locator('.heat-map tbody tr').nth(5), 'Samurott-Hisui');
    assert.equal(await page.locator('.heat-map .scroller')
      .evaluate((table) => table.scrollWidth - table.clientWidth), 0);
  }));

test('a Trick Room goal is met with a Speed IV of 0, and a goal opens in Damage', () =>
  site.visit('/#pokemon/solve', async (page) => {
    const own = card(page, 'Pokémon to train');
    const goal = card(page, 'Goal 2');
    await pick(goal, 'Foe', 'mudsd', 'Mudsdale');
    await settled(page);
    await control(goal, 'Nature').fill('Jolly');
    await control(goal, 'Spe EVs').fill('108');
    await goal.getByText('Your boosts, and the field').click();
    await control(goal, 'Trick Room').check();
    // Mudsdale has (35 + 15 + 14 + 5) × 1.1 = 75 Speed, and Incineroar 80, or 65 with no IVs.
    await shows(page.locator('.headline'), 'No spread does it');
    await own.getByText('IVs and allies').click();
    await control(own, 'Spe IV').fill('0');
    await shows(page.locator('.verdicts'), '65 against 75');
    await control(own, 'Level').fill('60');
    await press(page, 'Add goal');
    assert.equal(await control(card(page, 'Goal 3'), 'Level').inputValue(), '60');
    await press(page, 'Undo');
    await press(page, 'Undo');
    await page.getByRole('link', {name: 'Survive Earthquake from Garchomp'}).click();
    await shows(page.locator('.headline'),
      /Garchomp Earthquake vs. \d+ HP \/ \d+\+ Def Incineroar/);
  }));

test('the reverse calculation takes a bar in percent, the number of hits and fallen allies', () =>
  site.visit('/#pokemon/infer', async (page) => {
    const hit = card(page, 'Hit 1');
    await control(hit, 'Bar').check();
    await shows(hit.locator('.fault'), 'Give “HP lost” or “To %”.');
    assert.ok((await control(hit, 'To %').boundingBox()).width > 60);
    await control(hit, 'To %').fill('72%');
    await pick(hit, 'Move', 'scale sh', 'Scale Shot');
    await settled(page);
    await control(hit, 'Hits').fill('5');
    await card(page, 'Opponent').getByText('IVs and allies').click();
    await control(card(page, 'Opponent'), 'Allies down').fill('2');
    const {pokemon, observations: [seen]} = await requestOf(page);
    assert.deepEqual([pokemon.alliesFainted, seen.toPercent, seen.move.hits], [2, 72, 5]);
  }, {expectsRefusals: true}));

test('the reverse calculation takes a loss in percent, and says what it did not try', () =>
  site.visit('/#pokemon/infer', async (page) => {
    await control(page, 'HP lost').fill('40%');
    assert.equal((await requestOf(page)).observations[0].toPercent, 60);
    await control(page, 'HP lost').fill('1');
    await shows(await settled(page), /Nothing fits.*Only the natures and items that you listed/);
    await page.getByRole('link', {name: 'Hit 1 in Damage'}).click();
    await shows(page.locator('.headline'), 'Garchomp Dragon Claw');
  }));

test('with no item listed, the reverse calculation finds the Choice Band', () =>
  site.visit('/#pokemon/infer', async (page) => {
    await press(page, 'Remove No item');
    await press(page, 'Remove Life Orb');
    const [, most] = calculate(9, new Pokemon(9, 'Garchomp',
      {level: 50, item: 'Choice Band', nature: 'Adamant', evs: {atk: 252}}),
    new Pokemon(9, 'Incineroar', {level: 50, evs: {hp: 252}}), new Move(9, 'Dragon Claw')).range();
    await control(page, 'HP lost').fill(String(most));
    await shows(page.locator('.headline'), '1 set fits');
    await shows(page.locator('.candidate'), 'Adamant · Choice Band');
    await page.getByRole('link', {name: 'Hit 1 in Damage'}).click();
    await shows(page.locator('.headline'), new RegExp(`Choice Band Garchomp.*-${most} `));
  }));

test('a replay is taken from a file, and a hit opens in Damage', () =>
  site.visit('/#pokemon/replay', async (page) => {
    const log = ['|gen|9', '|tier|[Gen 9] OU', '|switch|p1a: Mew|Mew|404/404',
      `|switch|p2a: ${MARKUP}|Garchomp|100/100`, '|turn|1',
      `|move|p2a: ${MARKUP}|Earthquake|p1a: Mew`, '|-damage|p1a: Mew|223/404'].join('\r\n');
    await shows(page.locator('.dossier'), 'Kingambit');
    await page.getByLabel('Choose or drop').setInputFiles(
      {name: 'game.log', mimeType: 'text/plain', buffer: Buffer.from(log)});
    await shows(page.locator('.dossier').last(), /Garchomp.*Earthquake/);
    assert.equal(await page.locator('main img, main b').count(), 0);
    const team = page.getByLabel('Your team makes');
    assert.equal(await team.inputValue(), '');
    await team.fill('Pikachu');
    await shows(page.locator('.fault'), 'Choose “My side”');
    await team.fill('Mew\nEVs: 252 HP / 4 Def');
    await control(page, 'My side').selectOption('p1');
    assert.deepEqual(Object.keys((await requestOf(page)).teams), ['p1']);
    await page.getByRole('link', {name: "Garchomp's Earthquake on Mew"}).click();
    await shows(page.locator('.headline'), /252 Atk Garchomp Earthquake vs. 252 HP \/ 4 Def Mew/);
  }, {expectsRefusals: true}));
