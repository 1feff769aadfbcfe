// The formulas of docs/openfront.md, written plainly and with literal numbers, for the rulesets
// of the game. It shares no code or data with the service, so a wrong row or a shortcut shows.
const {abs, ceil, exp, floor, hypot, LN2, log, max, min, trunc} = Math;
const clamp = (x, low, high) => min(max(x, low), high);
const sigma = (x, k, midpoint) => 1 / (1 + exp(-k * (x - midpoint)));
const sum = (values) => values.reduce((total, value) => total + value, 0);

export function cap({type, difficulty, cityLevels}, tiles) {
  const base = 2 * (tiles ** 0.6 * 1000 + 50000) + 250000 * cityLevels;
  const nation = {easy: 0.5, medium: 0.75, hard: 1, impossible: 1.25}[difficulty];
  return {human: base, bot: base / 3, nation: base * nation}[type];
}

function growth({type, difficulty}, troops, most) {
  const nation = {easy: 0.9, medium: 0.95, hard: 1, impossible: 1.05}[difficulty];
  const factor = {human: 1, bot: 0.5, nation}[type];
  return min(troops + (10 + troops ** 0.73 / 4) * (1 - troops / most) * factor, most) - troops;
}

const grown = (player, troops, most) => max(0, troops + trunc(growth(player, troops, most)));

// Newton's method on the slope of growth, where the service bisects.
function bestGrowth(player, most) {
  const slope = (T) => 0.73 * T ** -0.27 / 4 * (most - T) - 10 - T ** 0.73 / 4;
  let best = 0.4 * most;
  for (let step = 0; step < 20; step++) {
    best -= 2 * slope(best) / (slope(best + 1) - slope(best - 1));
  }
  return {troops: best, ratio: best / most, growthPerTick: growth(player, best, most)};
}

export function troops(request) {
  const most = cap(request, request.tiles);
  const history = [request.troops];
  for (let tick = 0; tick < 36000; tick++) {
    const next = grown(request, history[tick], most);
    if (next === history[tick]) {
      break;
    }
    history.push(next);
  }
  const reached = history.findIndex((count) => count >= request.targetTroops);
  return {
    maxTroops: most,
    ratio: request.troops / most,
    growthPerTick: growth(request, request.troops, most),
    best: bestGrowth(request, most),
    projected: history[request.ticks] ?? history.at(-1),
    ticksToTarget: reached < 0 ? null : reached,
    secondsToTarget: reached < 0 ? null : reached / 10,
  };
}

function ground({attacker, defender, defensePost, falloutRatio}, terrain) {
  const [m, s] = {plains: [80, 16.5], highland: [100, 20], mountain: [120, 25]}[terrain];
  const posted = defender && defensePost;
  const fallout = falloutRatio === undefined ? 1 : 5 - 2 * falloutRatio;
  const discount = defender?.type === 'bot' && attacker.type !== 'bot' ? 0.7 : 1;
  return [m * (posted ? 5 : 1) * fallout * discount, s * (posted ? 3 : 1) * fallout];
}

function sizes({ruleset, attacker, defender}, taken) {
  if (!defender) {
    return [1, 1, 1];
  }
  const [Na, Nd] = [attacker.tiles + taken, defender.tiles - taken];
  if (ruleset === 'v31') {
    const q = min(1, 100000 / Na);
    return [0.7 + 0.3 * (1 - sigma(Nd, LN2 / 50000, 150000)), q ** 0.35, q ** 0.6];
  }
  const L = (n, depth) => 1 - depth * sigma(log(n), 2.5, log(300000));
  return [L(Nd, 0.3), L(Na, 0.7), L(Na, 0.73)];
}

function lossAndCost(request, terrain, {A, D, taken}) {
  const {attacker, defender} = request;
  const [m, s] = ground(request, terrain);
  if (!defender) {
    return [m / (attacker.type === 'bot' ? 10 : 5), clamp(2000 * s / A, 5, 100)];
  }
  const [Ld, La, Lc] = sizes(request, taken);
  const [tl, tc] = defender.traitor ? [0.5, 0.8] : [1, 1];
  const [r, d] = [D / A, D / (defender.tiles - taken)];
  if (request.ruleset === 'v31') {
    const byRatio = clamp(r, 0.6, 2) * m * 0.8 * Ld * La * tl;
    return [0.6 * byRatio + 0.4 * (1.3 * d * (m / 100) * tl),
      clamp(r / 5, 0.2, 1.5) * s * Ld * Lc * tc];
  }
  return [m * tl * clamp(r, 0.6, 2) * (0.463 * La * Ld + 0.0039 * d),
    clamp(r, 0.82, 7.5) * clamp(r / 20, 1, 50) / 8.55 * s * Lc * Ld * tc];
}

function tile(request, state) {
  const {terrain, defender} = request;
  const mix = Object.entries(typeof terrain === 'string' ? {[terrain]: 1} : terrain);
  const parts = mix.map(([name, w]) => lossAndCost(request, name, state).map((x) => w * x));
  const mean = (index) => sum(parts.map((part) => part[index])) / sum(mix.map(([, w]) => w));
  const defenderLoss = defender ? state.D / (defender.tiles - state.taken) : 0;
  return {attackerLoss: mean(0), tileCost: mean(1), defenderLoss};
}

function tickBudget({ruleset, defender, frontWidth}, {A, D}) {
  const B = frontWidth + 2;
  if (!defender) {
    return 2 * B;
  }
  return ruleset === 'v31' ? clamp(10 * A / D, 0.01, 0.5) * B * 3 : B;
}

export function attack(request) {
  const state = {A: request.attacker.troops, D: request.defender?.troops ?? 0, taken: 0};
  const [next, budget] = [tile(request, state), tickBudget(request, state)];
  const [largeDefender, largeAttackerLoss, largeAttackerCost] = sizes(request, 0);
  return {...next, tickBudget: budget, tilesPerTick: ceil(budget / next.tileCost),
    factors: {largeDefender, largeAttackerLoss, largeAttackerCost}};
}

function defendersOnLanding({defender, regrowth, boat}) {
  let D = defender?.troops ?? 0;
  for (let tick = 0; defender && regrowth && tick < (boat?.distance ?? 0); tick++) {
    D = grown(defender, D, cap(defender, defender.tiles));
  }
  return D;
}

export function fight(request, sent, {lastTick = 6000, lastTile = 1e6} = {}) {
  const {defender, regrowth, targetTiles} = request;
  const state = {A: sent, D: defendersOnLanding(request), taken: 0, defenderLoss: 0};
  const result = (outcome, ticks, tilesTaken = state.taken) => ({
    outcome, ticks, tilesTaken, attackerLoss: sent - max(state.A, 0),
    attackerLeft: max(state.A, 0), defenderLeft: state.D, defenderLoss: state.defenderLoss,
  });
  for (let tick = 1; tick <= lastTick; tick++) {
    if (defender && regrowth) {
      state.D = grown(defender, state.D, cap(defender, defender.tiles - state.taken));
    }
    for (let budget = tickBudget(request, state); budget > 0;) {
      const next = tile(request, state);
      budget -= next.tileCost;
      state.A -= next.attackerLoss;
      state.D -= floor(next.defenderLoss);
      state.defenderLoss += floor(next.defenderLoss);
      state.taken++;
      if (defender && defender.tiles - state.taken < 100) {
        return result('conquered', tick, defender.tiles);
      }
      if (state.taken >= targetTiles) {
        return result('targetReached', tick);
      }
      if (state.A < 1 || state.taken >= lastTile) {
        return result(state.A < 1 ? 'exhausted' : 'limit', tick);
      }
    }
  }
  return result('limit', lastTick);
}

function leastThat(wins, most) {
  let [low, high] = wins(most) ? [0, most] : [0, null];
  while (high - low > 1) {
    const middle = floor((low + high) / 2);
    [low, high] = wins(middle) ? [low, middle] : [middle, high];
  }
  return high;
}

const otherWidths = ({frontWidth}) => [ceil(frontWidth / 4), min(4 * frontWidth, 10000)];
const spoils = ({type, gold}) => type === 'human' ? floor(gold / 2) : gold;

export function battle(request) {
  const {attacker: {troops: sent}, defender, boat} = request;
  const result = fight(request, sent);
  const wins = (count) => ['conquered', 'targetReached'].includes(fight(request, count).outcome);
  const onFront = (frontWidth) => {
    const {outcome, tilesTaken} = fight({...request, frontWidth}, sent);
    return {frontWidth, outcome, tilesTaken};
  };
  const won = result.outcome === 'conquered' ? spoils(defender) : 0;
  return {
    ...result,
    seconds: result.ticks / 10,
    leastTroops: request.targetTiles && leastThat(wins, 1e9),
    fronts: defender?.tiles <= 100000 ? otherWidths(request).map(onFront) : undefined,
    boat: boat && {ticks: boat.distance, seconds: boat.distance / 10, retreatLoss: sent / 4,
      defenderTroops: defendersOnLanding(request)},
    conquestGold: defender?.gold === undefined ? undefined : won,
  };
}

export const ENDLESS = {lastTick: Infinity, lastTile: Infinity};

// The very least, by whole battles; the service may be 1% above it.
export function conquest(request) {
  const least = (frontWidth) => leastThat((sent) =>
    fight({...request, frontWidth}, sent, ENDLESS).outcome === 'conquered', 1e9);
  return {
    leastTroops: least(request.frontWidth),
    fronts: otherWidths(request).map((frontWidth) =>
      ({frontWidth, leastTroops: least(frontWidth)})),
    conquestGold: request.defender.gold && spoils(request.defender),
  };
}

const boost = (ruleset, L) =>
  ruleset === 'v36' && L > 0 ? 1 + 0.5 * clamp((6 - L) / 5, 0, 1) / L : 1;

function trainIncome(ruleset, {relation, citiesVisited, factories, trainUnits: u}, multiplier) {
  const base = {ally: 35000, team: 25000, other: 25000, self: 10000}[relation];
  const R = 15 * (factories + 10);
  const S = (ruleset === 'v34' ? 1 + 0.5 * exp(-u / 30) : 1) *
    max(1 - sigma(u, LN2 / 100, 560), 0.25 * (1 - sigma(u, LN2 / 150, 900)));
  const spawnRate = ruleset === 'v31' ? R : max(1, floor(R / (S * boost(ruleset, factories))));
  return {
    gold: floor(max(5000, base - 5000 * max(0, citiesVisited - 9)) * multiplier),
    spawnRate, spawnChance: 1 / spawnRate,
  };
}

function shipIncome(ruleset, ship, multiplier) {
  const {distance, ships: n, rejections, portLevel, portLevels = portLevel} = ship;
  const isOld = ruleset === 'v31';
  const S = isOld ? 1 - sigma(n, LN2 / 50, 200) :
    (ruleset === 'v34' ? 1 + 0.45 * exp(-n / 120) : 1) *
    max(1 - sigma(n, LN2 / 50, 330), 0.25 * (1 - sigma(n, LN2 / 100, 800)));
  const base = 100 / boost(ruleset, portLevels) ** 2;
  const rate = (j) => max(isOld ? 0 : 1, floor(base * (1 / (j + 1)) / S));
  const rolls = Array.from({length: portLevel}, (_, i) => isOld ? 0 : i);
  const chance = (j) => 1 - rolls.reduce((fails, i) => fails * (1 - 1 / max(1, rate(j + i))), 1);
  let meanTicksBetween = 0;
  for (let [k, waiting] = [0, 1]; waiting > 1e-15; k++) {
    meanTicksBetween += 10 * waiting;
    waiting *= 1 - chance(k * portLevel);
  }
  const gold = floor((75000 / (1 + exp(-0.03 * (distance - 300))) + 50 * distance) * multiplier);
  return {gold, spawnRate: rate(rejections), spawnChance: chance(rejections), meanTicksBetween,
    meanSecondsBetween: meanTicksBetween / 10};
}

export function income({ruleset, type, goldMultiplier, ticks, train, tradeShip}) {
  const goldPerTick = floor((type === 'bot' ? 50 : 100) * goldMultiplier);
  return {
    goldPerTick, gold: goldPerTick * ticks,
    train: train && trainIncome(ruleset, train, goldMultiplier),
    tradeShip: tradeShip && shipIncome(ruleset, tradeShip, goldMultiplier),
  };
}

function earnings(request, {ports, factories}) {
  const {ruleset, goldMultiplier: G, incoming, stops} = request;
  const ship = (portLevel, portLevels) =>
    shipIncome(ruleset, {...request, rejections: 0, portLevel, portLevels}, G);
  const train = (citiesVisited) =>
    trainIncome(ruleset, {...request, citiesVisited, factories: sum(factories)}, G);
  const sent = sum(ports.map((level) => 1 / ship(level, sum(ports)).meanTicksBetween));
  const trip = sum(Array.from({length: stops}, (_, stop) => train(stop).gold));
  const chances = factories.map((level) => 1 - (1 - 1 / train(0).spawnRate) ** level);
  return {
    workers: floor(100 * G),
    ports: ship(1, 0).gold * (sent + incoming * sum(ports) / ship(1, 0).meanTicksBetween),
    factories: trip * sum(chances.map((p) => 1 / (9 + 1 / p))),
  };
}

const upgraded = (levels) =>
  levels.toSorted((a, b) => a - b).map((level, index) => index === 0 ? level + 1 : level);
const inSeconds = (ticks) => ticks === null ? null : ticks / 10;

export function economy(request) {
  const {gold, ports, factories, distance, saveFor} = request;
  const total = (owned) => sum(Object.values(earnings(request, {ports, factories, ...owned})));
  const goldPerTick = total({});
  const saving = (purchase) => {
    const price = cost({...purchase, count: 1}).total;
    const wait = goldPerTick > 0 ? ceil((price - gold) / goldPerTick) : null;
    const ticksToAfford = gold >= price ? 0 : wait;
    return {price, ticksToAfford, secondsToAfford: inSeconds(ticksToAfford)};
  };
  const next = saving({unit: 'port', owned: sum(ports) + sum(factories)});
  const options = [
    ['port', request.coast, {ports: [...ports, 1]}, 50 + distance],
    ['portLevel', ports.length > 0, {ports: upgraded(ports)}, distance],
    ['factory', true, {factories: [...factories, 1]}, 20],
    ['factoryLevel', factories.length > 0, {factories: upgraded(factories)}, 0],
  ].filter(([, isOffered]) => isOffered).map(([buy, , owned, delay]) => {
    const gainPerTick = total(owned) - goldPerTick;
    const paybackTicks = gainPerTick > 0 ? delay + next.price / gainPerTick : null;
    const earning = max(0, request.ticks - (next.ticksToAfford ?? Infinity) - delay);
    return {buy, gainPerTick, paybackTicks, paybackSeconds: inSeconds(paybackTicks),
      profit: gainPerTick * earning - next.price};
  });
  const most = max(...options.map(({profit}) => profit));
  return {
    income: earnings(request, request), goldPerTick, goldPerSecond: 10 * goldPerTick, ...next,
    saveFor: saveFor && saving({owned: 0, ...saveFor}),
    options,
    best: most > 0 ? options.find(({profit}) => profit === most).buy : null,
  };
}

export function cost({unit, owned, count}) {
  const doubling = (n) => min(1e6, 125000 * 2 ** n);
  const [price, buildTicks] = {
    city: [doubling, 20],
    port: [doubling, 50],
    factory: [doubling, 20],
    defensePost: [(n) => min(250000, 50000 * (n + 1)), 50],
    samLauncher: [(n) => min(3e6, 1.5e6 * (n + 1)), 300],
    missileSilo: [() => 1e6, 100],
    warship: [(n) => min(1e6, 250000 * (n + 1)), 0],
    atomBomb: [() => 750000, 0],
    hydrogenBomb: [() => 5e6, 0],
    mirv: [(n) => 25e6 + 15e6 * n, 0],
  }[unit];
  const prices = Array.from({length: count}, (_, index) => price(owned + index));
  return {prices, total: sum(prices), buildTicks};
}

const apart = (a, b) => hypot(a.x - b.x, a.y - b.y);
const manhattan = (a, b) => abs(a.x - b.x) + abs(a.y - b.y);

function flight({ruleset, from, to, arc}) {
  const h = max(apart(from, to) / 3, 50) * (arc === 'up' ? -1 : 1);
  const bezier = (a, b, lift, t) => (1 - t) ** 3 * a + t ** 3 * b +
    3 * (1 - t) ** 2 * t * (a + (b - a) / 4 + lift) +
    3 * (1 - t) * t ** 2 * (a + 3 * (b - a) / 4 + lift);
  const samples = [{...from, length: 0}];
  for (let i = 1; i <= 500; i++) {
    const point = {x: bezier(from.x, to.x, 0, i / 500), y: bezier(from.y, to.y, h, i / 500)};
    samples.push({...point, length: samples[i - 1].length + apart(samples[i - 1], point)});
  }
  const v = ruleset === 'v31' ? 8 : 10;
  const length = ceil(samples[500].length / v - 1e-10);
  return Array.from({length}, (_, k) => samples.find((sample) => sample.length >= k * v - 1e-9));
}

function interception({ruleset, unit, from, to}, path, sam) {
  const range = 150 - 480 / (sam.level + 5);
  const covers = apart(sam, to) <= range;
  if (!path) {
    const isUmbrella = unit === 'mirvWarhead' && ruleset === 'v31';
    return {range, intercepts: isUmbrella ? manhattan(sam, to) < 50 : covers, interceptTick: null};
  }
  const f = (k) => k - ceil(manhattan(sam, path[k]) / 12);
  const valid = [...path.keys()].filter((k) => apart(path[k], sam) <= range && f(k) >= 0 &&
    min(apart(path[k], from), apart(path[k], to)) < 150);
  if (ruleset !== 'v31' && valid.length === 0 && covers && f(path.length - 1) >= 0) {
    valid.push(path.length - 1);
  }
  const intercepts = valid.length > 0;
  const [interceptTick, fireTick, lastFireTick] =
    intercepts ? [valid[0], f(valid[0]), max(...valid.map(f))] : [null, null, null];
  return {range, intercepts, interceptTick, fireTick, lastFireTick};
}

function casualties({unit, victim}, crater) {
  const tilesHit = min(victim.tilesHit ?? crater, victim.tiles);
  const M = cap(victim, victim.tiles - tilesHit);
  let T = victim.troops;
  for (let i = 0; i < tilesHit; i++) {
    const byWarhead = 500 * (1 - exp(-2 * max(0, T - 0.03 * M) / M));
    T -= min(T, floor(unit === 'mirvWarhead' ? byWarhead : 5 * T / (victim.tiles - i)));
  }
  return {tilesHit, deaths: victim.troops - T, troopsLeft: T};
}

export function nuke(request) {
  const isWarhead = request.unit === 'mirvWarhead';
  const [innerRadius, outerRadius, crater] = {
    atomBomb: [12, 30, 1900], hydrogenBomb: [80, 100, 27000], mirvWarhead: [12, 18, 820],
  }[request.unit];
  const path = request.from && !isWarhead ? flight(request) : null;
  const sams = request.sams.map((sam) =>
    ({...interception(request, path, sam), inBlast: apart(sam, request.to) < outerRadius}));
  const missiles = sum(request.sams.map((sam, index) => sams[index].intercepts ? sam.level : 0));
  return {
    innerRadius, outerRadius, sams, intercepted: missiles > 0,
    flightTicks: path?.length ?? null,
    salvo: isWarhead ? null : 1 + missiles,
    victim: request.victim && casualties(request, crater),
  };
}

const timer = (endsAt, now) => ({endsAt, remaining: max(0, endsAt - now), active: now < endsAt});

function allianceTimer({startedAt, agreed, minutes}, now) {
  const end = startedAt + 600 * minutes;
  const asked = ['renewable', 'awaitingOther', 'renewed'][agreed];
  const state = now >= end ? 'expired' : now < end - 300 ? 'active' : asked;
  const endsAt = state === 'renewed' ? now + 600 * minutes : end;
  return {...timer(endsAt, now), state, promptAt: endsAt - 300};
}

function traitorTimer(betrayedAt, now) {
  const mark = timer(betrayedAt + 300, now);
  return {...mark, lossFactor: mark.active ? 0.5 : 1, costFactor: mark.active ? 0.8 : 1};
}

export function timers({ruleset, now, mode, alliance, betrayedAt, attackedAt}) {
  const phases = {multiplayer: ruleset === 'v31' ? 300 : 200, randomSpawn: 150, singleplayer: 100};
  return {
    spawn: {phaseTicks: phases[mode], immunityTicks: 50, immune: now < 50},
    alliance: alliance && allianceTimer(alliance, now),
    traitor: betrayedAt === undefined ? undefined : traitorTimer(betrayedAt, now),
    embargo: attackedAt === undefined ? undefined : timer(attackedAt + 3001, now),
  };
}
