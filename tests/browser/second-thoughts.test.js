// A change to one control takes nothing from another, and changing it back restores the form.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {calculate, Move, Pokemon} from '@smogon/calc';
import {passTime} from './clock.js';
import {formOf} from './form.js';
import {card, control, goBack, goTo, pick, press, requestOf, settled, shows,
  useBrowser} from './support.js';

const site = useBrowser();

/** Asserts that a detour, with time for each step's effects, leaves the form as it was. */
async function assertRoundTrip(page, ...steps) {
  await settled(page);
  const before = await formOf(page);
  for (const step of steps) {
    await step();
    await settled(page);
  }
  assert.deepEqual(await formOf(page), before);
}

function strayLetter(input) {
  return [() => input.press('End').then(() => input.press('x')), () => input.press('Backspace')];
}

test('a stray letter costs a set nothing, and another species only borrows its place', () =>
  site.visit('/', async (page) => {
    const attacker = card(page, 'Attacker');
    await pick(attacker, 'Species', 'azum', 'Azumarill');
    await settled(page);
    await pick(attacker, 'Other sets', 'garch', 'The set that Garchomp had');
    await pick(attacker, 'Ability', 'huge', 'Huge Power');
    await attacker.getByText('Status, HP, IVs and more').click();
    await control(attacker, 'HP now').fill('200');
    await control(attacker, 'Move 4: Hits').fill('5');
    await control(attacker, 'Move 4: Crit').check();
    const [species, move] = ['Species', 'Move 4'].map((label) => control(attacker, label));
    await assertRoundTrip(page, ...strayLetter(species), ...strayLetter(move),
      () => move.fill(''), () => move.fill('Scale Shot'));
    const azumarill = {ability: 'Huge Power', item: 'Life Orb', nature: 'Jolly', evs: {atk: 252}};
    const [least, most] = calculate(9, new Pokemon(9, 'Azumarill', azumarill),
      new Pokemon(9, 'Milotic', {nature: 'Calm', evs: {hp: 252, def: 76}}),
      new Move(9, 'Earthquake')).range();
    await shows(page.locator('.headline'), `: ${least}-${most} (`);

    await assertRoundTrip(page, async () => {
      await species.fill('ttar');
      await species.blur();
      await settled(page);
      await move.fill('Crunch');
      await shows(page.locator('.uses'), /Tyranitar.*Crunch/);
      const {attacker: set} = await requestOf(page);
      assert.deepEqual([set.ability, set.curHP], ['Sand Stream', 200]);
      assert.equal(await control(attacker, 'Move 4: Hits').inputValue(), '');
    }, () => species.fill('Azumarill'));
  }));

test('an ability that was given for a misspelt species stays with its mending', () =>
  site.visit('/#pokemon/solve', async (page) => {
    const goal = card(page, 'Goal 1');
    await control(goal, 'Foe').fill('Azumaril1');
    await control(goal, 'Ability').fill('Guts');
    await control(goal, 'Foe').fill('Azumarill');
    assert.equal((await requestOf(page)).goals[0].attacker.ability, 'Guts');
  }, {expectsRefusals: true}));

test('a species that the generation lacks does not pass its ability on', () =>
  site.visit('/#pokemon/solve', async (page) => {
    const goal = card(page, 'Goal 1');
    await control(goal, 'Ability').fill('Rough Skin');
    await control(page, 'Generation').selectOption('3 · Ruby & Sapphire');
    await control(goal, 'Foe').fill('Flygon');
    await shows(page.locator('.verdicts'), 'from Flygon');
    assert.equal(await control(goal, 'Ability').inputValue(), 'Levitate');
  }, {expectsRefusals: true}));

test('a selected name that a late reply replaces is still typed over', () =>
  site.visit('/#pokemon/solve', async (page) => {
    const foe = control(card(page, 'Goal 1'), 'Foe');
    await control(page, 'Generation').selectOption('3 · Ruby & Sapphire');
    await foe.selectText();
    await shows(page.locator('.dock'), 'Put aside');
    await page.keyboard.insertText('Flygon');
    assert.equal(await foe.inputValue(), 'Flygon');
  }, {expectsRefusals: true, delay: [300, 300]}));

test('a stray letter costs a set nothing while its species is leaving with the generation', () =>
  site.visit('/#pokemon/infer', async (page) => {
    await passTime(page);
    const before = await formOf(page);
    await control(page, 'Generation').selectOption('5 · Black & White');
    for (const step of strayLetter(control(page, 'My Pokémon'))) {
      await step();
    }
    await passTime(page);
    assert.equal(await control(page, 'My Pokémon').inputValue(), 'Snorlax');
    await control(page, 'Generation').selectOption('9 · Scarlet & Violet');
    await passTime(page);
    assert.deepEqual(await formOf(page), before);
  }, {expectsRefusals: true, delay: [100, 100], isClockStopped: true}));

test('a name that is typed into a list and left counts', () =>
  site.visit('/#pokemon/solve', async (page) => {
    await control(page, 'Natures to try').fill('Jolly');
    await control(page, 'Budget').click();
    assert.deepEqual((await requestOf(page)).natures, ['Impish', 'Careful', 'Jolly']);
  }));

test('each scale of training keeps its own spreads', () =>
  site.visit('/', async (page) => {
    const generation = control(page, 'Generation');
    const step = (key) => () => generation.press(key);
    await assertRoundTrip(page, step('ArrowDown'), async () => {
      assert.equal(await control(card(page, 'Attacker'), 'Atk Points').inputValue(), '');
      await control(card(page, 'Attacker'), 'Spe Points').fill('32');
    }, step('ArrowDown'), step('End'), step('Home'));
    await generation.selectOption('Champions');
    assert.deepEqual((await requestOf(page)).attacker.evs, {spe: 32});
  }));

test("a monster's coming and going leaves the typed AC and hit points", () =>
  site.visit('/#dnd/attacks', async (page) => {
    await control(page, 'AC').fill('19');
    await control(page, 'Hit points').fill('77');
    await pick(page, 'Monster', 'trol', 'Troll');
    assert.deepEqual((await requestOf(page)).target, {monster: 'Troll', ac: 19, hp: 77});
    await control(page, 'Monster').fill('');
    assert.deepEqual((await requestOf(page)).target, {ac: 19, hp: 77});
  }));

test("a ticked resistance joins the monster's own, which can be unticked", () =>
  site.visit('/#dnd/attacks', async (page) => {
    const mean = page.locator('.headline strong');
    const resisted = (type) => control(card(page, 'Resistant to'), type);
    await press(page, 'Remove rider 1');
    await control(card(page, 'Attack 1'), 'Damage').fill('10 [fire] + 20 [acid] + 40 [slashing]');
    await pick(page, 'Monster', 'vroc', 'Vrock');
    await page.getByText('Saves and defences').click();
    // Two attacks at +7 hit AC 15 1.3 times. A Vrock resists fire, and nonmagical slashing.
    await resisted('acid').check();
    await shows(mean, /^45.5$/); // 1.3 × (5 + 10 + 20)
    await resisted('fire').uncheck();
    await shows(mean, /^52$/); // 1.3 × (10 + 10 + 20)
    await control(card(page, 'Attack 1'), 'Magical').check();
    await shows(mean, /^78$/); // 1.3 × (10 + 10 + 40)
    await resisted('slashing').click();
    await shows(mean, /^52$/);
    await assertRoundTrip(page, ...[1, 2, 3].map(() => () => resisted('slashing').click()));
    await control(page, 'Monster').fill('Ogre');
    assert.deepEqual((await requestOf(page)).target.resistances, ['acid', 'slashing']);
  }));

test('classes, subclasses and main attacks are tried without loss', () =>
  site.visit('/#dnd/character', async (page) => {
    const [first, second] = [0, 1].map((row) => control(page, 'Class').nth(row));
    await first.selectOption('Paladin');
    await control(page, 'Subclass').selectOption('Devotion');
    await control(page, 'Divine Smite').check();
    await press(page, 'Add class');
    await second.selectOption('Warlock');
    assert.equal((await requestOf(page)).character.smite, true);
    await control(page, 'Weapon').fill('Maul');
    await assertRoundTrip(page, () => first.selectOption('Monk'), async () => {
      assert.equal((await requestOf(page)).character.smite, undefined);
    }, () => first.selectOption('Paladin'),
    () => control(page, 'Cantrip').selectOption('Eldritch Blast'),
    () => control(page, 'Cantrip').selectOption('None'));
  }, {expectsRefusals: true}));

test('looking through the builds changes nothing, and taking one can be undone', () =>
  site.visit('/#dnd/character', async (page) => {
    const builds = control(page, 'Start from a build');
    await control(page, 'Level').fill('7');
    await assertRoundTrip(page, () => builds.press('ArrowDown'), () => builds.press('ArrowDown'));
    await assertRoundTrip(page, async () => {
      await builds.press('Enter');
      await shows(page.locator('.headline'), 'Warlock 11');
    }, () => press(page, 'Undo it'));
  }));

test('a character joins the comparison, and takes nothing that was set there', () =>
  site.visit('/#dnd/character', async (page) => {
    const compare = async (level) => {
      await control(page, 'Level').fill(level);
      await page.getByRole('link', {name: 'Compare with other builds'}).click();
      await shows(page.locator('h1'), 'Which build');
      const {builds, levelRange, target} = await requestOf(page);
      return [builds.map(({name, build}) => name ?? build).join(), levelRange[0], target];
    };
    await goTo(page, 'Compare');
    await press(page, 'Remove build 4');
    await press(page, 'Remove build 3');
    await control(page, 'Build 1').fill('thief-rogue');
    await goTo(page, 'Character');
    assert.deepEqual(await compare('5'),
      ['My Fighter,thief-rogue,hexblade-paladin', 5, {monster: 'Troll'}]);
    await control(page, 'At level').fill('8');
    await control(page, 'Monster').fill('Ogre');
    await goBack(page);
    assert.deepEqual(await compare('6'),
      ['My Fighter 2,My Fighter,thief-rogue,hexblade-paladin', 8, {monster: 'Ogre'}]);
  }));

test('the defender waits while neutral land is attacked', () =>
  site.visit('/#openfront/battle', async (page) => {
    await control(page, 'Troops at home').fill('61k');
    await control(page, 'Traitor').check();
    await assertRoundTrip(page, () => press(page, 'Attack neutral land'), async () => {
      assert.equal((await requestOf(page)).defender, undefined);
    }, () => press(page, 'Attack a player'));
  }));
