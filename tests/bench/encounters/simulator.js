// A plain simulator of an encounter, as one would write it for the two fights of the benchmark: it
// throws each die. A creature is {ac, hp, initiative, dex, attacks, cantrip, sneak, breath}.
const d = sides => 1 + Math.floor(Math.random() * sides);

function roll([count, sides, bonus = 0], times = 1) {
  let total = bonus;
  for (let die = 0; die < count * times; die++) {
    total += d(sides);
  }
  return total;
}

function hurt(victim, damage, type) {
  victim.left = Math.max(victim.left - (victim.sheet.immune === type ? 0 : damage), 0);
}

function pick(enemies, isParty) {
  const up = enemies.filter(enemy => enemy.left > 0);
  return isParty
    ? up.reduce((weakest, enemy) => (enemy.left < weakest.left ? enemy : weakest), up[0])
    : up[d(up.length) - 1];
}

function breathe({breath}, first, enemies) {
  const damage = roll(breath.dice);
  const others = enemies.filter(enemy => enemy !== first);
  for (const victim of [first, pick(others, false)].filter(Boolean)) {
    const saves = d(20) + victim.sheet.dex >= breath.dc;
    hurt(victim, saves ? Math.floor(damage / 2) : damage, 'fire');
  }
}

function attack(sheet, first, enemies, isParty) {
  let target = first;
  let sneak = sheet.sneak;
  for (const {toHit, parts} of sheet.attacks) {
    target = target?.left > 0 ? target : pick(enemies, isParty);
    const face = d(20);
    if (target && face > 1 && (face === 20 || face + toHit >= target.sheet.ac)) {
      for (const [type, dice] of sneak ? [...parts, ['piercing', sneak]] : parts) {
        hurt(target, roll(dice, face === 20 ? 2 : 1), type);
      }
      sneak = undefined;
    }
  }
}

function takeTurn(actor, enemies) {
  const {sheet, isParty} = actor;
  const target = pick(enemies, isParty);
  actor.isSpent &&= d(6) < sheet.breath.recharge;
  if (sheet.breath && !actor.isSpent) {
    actor.isSpent = true;
    breathe(sheet, target, enemies);
  } else if (sheet.cantrip) {
    const saves = d(20) + target.sheet.dex >= sheet.cantrip.dc;
    hurt(target, saves ? 0 : roll(sheet.cantrip.dice), 'radiant');
  } else {
    attack(sheet, target, enemies, isParty);
  }
}

function fight(partySheets, monsterSheets) {
  const enlist = isParty => sheet =>
    ({sheet, isParty, left: sheet.hp, isSpent: false, place: d(20) + sheet.initiative});
  const [party, monsters] = [partySheets.map(enlist(true)), monsterSheets.map(enlist(false))];
  const order = [...party, ...monsters].sort((a, b) => b.place - a.place);
  for (let round = 1; round <= 20; round++) {
    for (const actor of order) {
      const enemies = actor.isParty ? monsters : party;
      if (actor.left > 0) {
        takeTurn(actor, enemies);
      }
      if (enemies.every(enemy => enemy.left === 0)) {
        return {isWon: actor.isParty, round};
      }
    }
  }
  return {isWon: false, round: 20};
}

export function simulate(party, monsters, fights) {
  let [wins, rounds] = [0, 0];
  for (let count = 0; count < fights; count++) {
    const {isWon, round} = fight(party, monsters);
    wins += isWon;
    rounds += round;
  }
  return {winChance: wins / fights, meanRounds: rounds / fights};
}
