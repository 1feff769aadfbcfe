// A real task on each OpenFront panel, with figures from the formulas of docs/openfront.md.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {card, control, figure, plotted, press, settled, shows, useBrowser} from './support.js';

const site = useBrowser();

test("a battle is forecast in the screen's troops", () =>
  site.visit('/#openfront', async (page) => {
    const result = await settled(page);
    await page.getByRole('button', {name: 'Attack neutral land'}).click();
    await settled(page);
    await control(page, 'Troops sent').fill('1.2m');
    await control(page, 'Tiles to take').fill('5,000');
    await control(page, 'Mountain').check();
    // A neutral mountain costs 120 / 5 internal troops, which is 2.4 on the screen.
    await shows(result.locator('.headline'), 'Target reached 5,000 tiles');
    await shows(figure(page, 'You lose'), /^12K$/);
    await shows(figure(page, 'You keep'), /^1.18M$/);
    const [attack] = await plotted(page, 'Troops by seconds');
    assert.deepEqual([attack[0].y, attack.at(-1).y], [1_200_000, 1_188_000]);
  }));

test('the growth curve rises towards the cap', () =>
  site.visit('/#openfront/growth', async (page) => {
    await settled(page);
    await control(page, 'Tiles').fill('100k');
    await control(page, 'Time to show').selectOption('1 minute');
    // (2 × (1000 × 100000^0.6 + 50000) + 2 × 250000) / 10
    await shows(figure(page, 'Cap'), /^260K$/);
    await settled(page);
    const [troops] = await plotted(page, 'Troops by seconds');
    assert.deepEqual([troops[0], troops.at(-1).x], [{x: 0, y: 10_000}, 60]);
    assert.ok(troops.at(-1).y > 10_000 && troops.at(-1).y < 260_000);
  }));

test('troops above the cap are a loss, once, and unstated cities hold them', () =>
  site.visit('/#openfront/growth', async (page) => {
    await settled(page);
    await control(page, 'Tiles').fill('100k');
    await control(page, 'Troops at home').fill('300,050');
    // The cap is 260,000 with the example's two cities, and each further one adds 25,000.
    await shows(figure(page, 'Lost at once'), /^40K$/);
    await control(page, 'City levels').fill('');
    await shows(figure(page, 'Cap'), /^310K$/);
    await shows(figure(page, 'Growing now'), /\/s$/);
  }));

test('a voyage and the next buildings are priced', () =>
  site.visit('/#openfront/economy', async (page) => {
    const result = await settled(page);
    await control(page, 'Tiles sailed').fill('300');
    await control(page, 'Ports and factories').fill('0');
    // 75000 / 2 + 50 × 300
    await shows(result.locator('.headline strong'), /^52.5K$/);
    await shows(result.getByRole('row', {name: 'Factory'}), '125K250K500K2 s');
  }));

test('a SAM that is dragged away lets the bomb land, and one Undo puts it back', () =>
  site.visit('/#openfront/nuke', async (page) => {
    const result = await settled(page);
    await shows(result.locator('.headline'), 'Shot down launch 3 together');
    assert.equal(Number(await page.locator('.reach').last().getAttribute('r')), 150 - 480 / 6);
    const map = await page.locator('#map').boundingBox();
    await page.locator('.marker.sam circle:not(.grip)').first().hover();
    await page.mouse.down();
    await page.mouse.move(map.x + map.width / 4, map.y + map.height / 10, {steps: 4});
    await page.mouse.up();
    await shows(result.locator('.headline'), 'It lands');
    const x = Number(await control(card(page, 'SAM 1'), 'x').inputValue());
    assert.ok(Math.abs(x - 680 / 4) <= 1, `x is ${x}`);
    await press(page, 'Undo');
    assert.equal(await control(card(page, 'SAM 1'), 'x').inputValue(), '490');
  }));
