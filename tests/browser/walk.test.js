// A seeded random walk over every panel, on a slow network. It holds the page to four invariants:
// a value that the user did not touch is unchanged, the result shown is the API's for the form
// shown, whatever replaces input can be undone, and all that bears on a result is in view.
// The page's clock is the walker's, so a seed gives the same walk every time. WALK_SEED and
// WALK_ROUNDS give other and longer walks.
import {test} from 'node:test';
import {useBrowser} from './support.js';
import {MOVES} from './walk-moves.js';
import {Walker} from './walker.js';

const SEED = Number(process.env.WALK_SEED ?? 1);
const ROUNDS = Number(process.env.WALK_ROUNDS ?? 2);

const site = useBrowser();

/** The moves of a round come faster than the replies. Only at its end is the result awaited. */
async function walkRound(walker) {
  for (const move of walker.shuffled(MOVES)) {
    await move(walker);
  }
  await walker.checkResult();
}

async function walk(context, page, witness) {
  const walker = new Walker(page, witness, SEED);
  const panels = await walker.findPanels();
  for (const panel of walker.shuffled(panels)) {
    await context.test(panel, () => walker.telling(async () => {
      await walker.goTo(panel);
      for (let round = 0; round < ROUNDS; round++) {
        await walkRound(walker);
      }
    }));
  }
  await context.test('every panel is as it was left', () => walker.telling(async () => {
    await page.reload();
    for (const panel of panels) {
      await walker.goTo(panel);
    }
  }));
  context.diagnostic(walker.tally());
}

test(`the walk of seed ${SEED}`, (context) =>
  site.visit('/', (witness) =>
    site.visit('/', (page) => walk(context, page, witness),
      {expectsRefusals: true, delay: [0, 200, SEED], isClockStopped: true}),
  {expectsRefusals: true}));
