// The map of a launch, under a mouse and a finger.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {card, control, openLine, press, requestOf, settled, shows, useBrowser} from './support.js';

const site = useBrowser();

async function centreOf(page, name) {
  const {x, y, width, height} =
    await page.locator('.marker', {hasText: name}).locator('.grip').evaluate((grip) =>
      grip.getBoundingClientRect().toJSON());
  return {x: x + width / 2, y: y + height / 2};
}

function assertNear(one, other) {
  assert.ok(Math.hypot(one.x - other.x, one.y - other.y) < 2, JSON.stringify([one, other]));
}

async function viewOf(page) {
  const map = page.locator('#map');
  return [await map.getAttribute('viewBox'), await map.boundingBox()];
}

test('a SAM that is dragged away lets the bomb land, and one Undo puts it back', () =>
  site.visit('/#openfront/nuke', async (page) => {
    const result = await settled(page);
    await shows(result.locator('.headline'), 'Shot down launch 3 together');
    assert.equal(Number(await page.locator('.reach').last().getAttribute('r')), 150 - 480 / 6);
    const before = await viewOf(page);
    const start = await centreOf(page, 'SAM 1');
    const end = {x: before[1].x + 60, y: before[1].y + 40};
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, {steps: 4});
    await page.mouse.up();
    await shows((await settled(page)).locator('.headline'), 'It lands');
    assertNear(await centreOf(page, 'SAM 1'), end);
    assert.deepEqual(await viewOf(page), before);
    await press(page, 'Undo');
    assert.equal(await control(card(page, 'SAM 1'), 'x').inputValue(), '490');
  }));

test('a marker follows a finger, before a result comes and after one has', () =>
  site.visit('/#openfront/nuke', async (page) => {
    await settled(page);
    await page.locator('#map')
      .evaluate((map) => map.scrollIntoView({block: 'center', behavior: 'instant'}));
    const session = await page.context().newCDPSession(page);
    const touch = async (type, ...touchPoints) => {
      await session.send('Input.dispatchTouchEvent', {type, touchPoints});
      await page.evaluate(() => new Promise(requestAnimationFrame));
    };
    const before = await viewOf(page);
    const {x, y} = await centreOf(page, 'Target');
    await touch('touchStart', {x, y});
    await touch('touchMove', {x: x - 30, y});
    await settled(page);
    await page.route('**/v1/openfront/nuke', () => {});
    await touch('touchMove', {x: x - 70, y: y + 20});
    assertNear(await centreOf(page, 'Target'), {x: x - 70, y: y + 20});
    assert.deepEqual(await viewOf(page), before);
    await touch('touchEnd');
  }, {width: 360, delay: [30, 30]}));

test('the map is framed round far markers, and a SAM on the target can be dragged off it', () =>
  site.visit('/#openfront/nuke', async (page) => {
    await openLine(page, 'of nuke from 3000,2000 to 3300,2000 sam 2');
    await settled(page);
    const [silo, target] = [await centreOf(page, 'Silo'), await centreOf(page, 'Target')];
    const [, map] = await viewOf(page);
    assert.ok(target.x - silo.x > map.width / 2);
    await page.mouse.move(target.x, target.y);
    await page.mouse.down();
    await page.mouse.move(target.x - 50, target.y);
    await page.mouse.up();
    await press(page, 'Add SAM');
    await press(page, 'Add SAM');
    const {to, sams} = await requestOf(page);
    assert.deepEqual(to, {x: 3300, y: 2000});
    assert.ok(sams[0].x < 3300);
    assert.ok(Math.hypot(sams[1].x - sams[2].x, sams[1].y - sams[2].y) > 50);
  }));
