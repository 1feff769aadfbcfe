// What acts in a round: of a routine, of a spell and of a monster, each read from its own rules.
// `take(spent, round)` yields [what is then spent, its chance, the entries that act].
import {faces, mean} from './dnd-dice-model.js';
import {acts} from './dnd-fight-model.js';
import {readRoutine} from './dnd-notation.js';
import {playRounds} from './dnd-round-model.js';

const kinds = ['attacks', 'saves', 'automatic'];
const listOf = {attack: 'attacks', save: 'saves', automatic: 'automatic', rider: 'riders'};
const byKind = (entries) => Object.fromEntries(kinds.map((kind) =>
  [kind, entries.filter((entry) => entry.kind === kind)]));

// Rolls a d6 for each entry that is waiting to recharge.
function* recharge(spent, [entry, ...others]) {
  if (!entry) {
    yield [spent, 1];
    return;
  }
  const own = spent[entry.id];
  const restoring = faces(6).filter((face) => face >= entry.recharge).length;
  for (const [rest, chance] of recharge(spent, others)) {
    if (own?.waiting) {
      yield [{...rest, [entry.id]: {...own, waiting: false}}, chance * restoring / 6];
    }
    yield [rest, own?.waiting ? chance * (6 - restoring) / 6 : chance];
  }
}

// Returns what is spent once all the entries have acted, or undefined if one cannot.
const spend = (spent, entries) => entries.reduce((before, {id, recharge: least, uses}) => {
  const {waiting, used = 0} = before?.[id] ?? {};
  if (!before || waiting || used >= uses) {
    return undefined;
  }
  return least || uses ? {...before, [id]: {waiting: Boolean(least), used: uses ? used + 1 : 0}}
    : before;
}, spent);

export function routineTurns(routine) {
  const entries = kinds.flatMap((kind) => routine[kind].map((entry, index) =>
    ({...entry, kind, index, id: `${kind} ${index}`})));
  const awaited = entries.filter((entry) => entry.after).map((entry) => entry.name);
  for (const name of awaited) {
    const first = faces(routine.rounds).flatMap((round) =>
      entries.filter((entry) => entry.name === name && acts(entry, round)))[0] ?? {};
    first.startsCasting = !first.after;
  }
  const listed = (routine.turns ?? []).flat();
  function* take(before, round) {
    const due = entries.filter((entry) => acts(entry, round));
    const named = (name) => due.filter((entry) => entry.name === name);
    for (const [rested, chance] of recharge(before, entries)) {
      const turn = routine.turns?.find((names) => names.every((name) => named(name).length) &&
        spend(rested, names.flatMap(named)))?.flatMap(named) ?? [];
      const beside = due.filter((entry) => !listed.includes(entry.name) && spend(rested, [entry]));
      yield [spend(rested, [...turn, ...beside]), chance, byKind([...turn, ...beside])];
    }
  }
  return {take, awaited};
}

function casterOf(spell, request) {
  const slot = request.slotLevel ?? spell.level;
  const level = request.casterLevel ?? Math.max(2 * slot - 1, 1);
  const modifier = request.modifier ?? [3, 4, 5][(level >= 4) + (level >= 8)];
  const bonus = Math.ceil(level / 4) + 1 + modifier;
  return {slot, level, modifier, toHit: request.toHit ?? bonus, dc: request.dc ?? 8 + bonus};
}

function partEntry(spell, written, caster, {targets = 1, damageType, advantage, disadvantage}) {
  const tiers = [5, 11, 17].filter((level) => level <= caster.level);
  const part = Object.assign({...written}, ...tiers.map((level) => written.atLevel?.[level]));
  const steps = Math.floor((caster.slot - spell.level) / (part.perSlot?.every ?? 1));
  const text = [part.damage ?? 0, ...Array(part.perSlot?.damage ? steps : 0)
    .fill(part.perSlot?.damage), ...part.addModifier ? [caster.modifier] : []].join(' + ');
  return {
    ...part, name: 'spell', spellLevel: caster.slot, magical: true, dc: caster.dc,
    ...part.kind === 'attack' && {toHit: caster.toHit, advantage, disadvantage},
    damage: damageType ? text.replaceAll(spell.damageTypes[0], damageType) : text,
    count: (part.count ?? 1) + steps * (part.perSlot?.count ?? 0),
    targets: Math.min(targets, part.maxTargets ?? targets),
    ...spell.level === 0 && {uses: undefined, perTurn: part.uses},
    inRounds: faces(20).filter((round) => spell.level === 0 ||
      (round >= (part.rounds?.[0] ?? 1) && round <= (part.rounds?.[1] ?? 1))),
  };
}

export function spellTurns(spell, request) {
  const caster = casterOf(spell, request);
  const lists = {attacks: [], saves: [], automatic: [], riders: []};
  for (const part of spell.parts.filter((each) => !each.needs)) {
    lists[listOf[part.kind]].push(partEntry(spell, part, caster, request));
  }
  const {advantage, disadvantage} = request;
  const carriers = lists.riders.length === 0 ? []
    : request.attacks ?? [{toHit: caster.toHit, damage: 0, magical: true, advantage, disadvantage}];
  lists.riders.forEach((rider) => (rider.on = [...carriers.keys()]));
  const routine = readRoutine({...lists, attacks: [...carriers, ...lists.attacks]});
  const entries = kinds.flatMap((kind) =>
    routine[kind].map((entry, index) => ({...entry, kind, index})));
  const first = entries.find((entry) => entry.name === 'spell') ?? {};
  first.startsCasting = spell.level === 0;
  function* take(spent, round) {
    yield [spent, 1, byKind(entries.filter((entry) => acts(entry, round)))];
  }
  const looksBack = entries.some((entry) => entry.after);
  return {riders: routine.riders, turns: {take, awaited: looksBack ? ['spell'] : []}};
}

function actionEntry(fight, action, id, {targets = 1, advantage, disadvantage}) {
  const kind = listOf[action.kind];
  const [read] = readRoutine({[kind]: [{
    magical: false, ...action, ...kind === 'attacks' && {advantage, disadvantage},
    targets: action.area ? targets : 1,
  }]})[kind];
  const entry = {...read, kind, id, index: id};
  const once = {take: (spent) => [[spent, 1, byKind([entry])]]};
  return {...entry, worth: mean(playRounds({...fight, rounds: 1}, once)[0])};
}

const worth = (entries) => entries.reduce((sum, entry) => sum + entry.worth, 0);
const best = (options) => options.reduce((leader, option) =>
  (worth(option) > worth(leader) + 1e-9 ? option : leader), options[0] ?? []);

// Every way to take one from each list, in order, skipping a list only if none of it is left.
function fills(spent, [choices, ...rest]) {
  if (!choices) {
    return [[]];
  }
  const left = choices.filter((entry) => spend(spent, [entry]));
  return left.length === 0 ? fills(spent, rest) : left.flatMap((entry) =>
    fills(spend(spent, [entry]), rest).map((later) => [entry, ...later]));
}

function legendarySets(spent, [option, ...rest], uses) {
  if (!option) {
    return [[]];
  }
  const left = option.cost > uses ? [] : option.entries.filter((entry) => spend(spent, [entry]));
  return [
    ...left.flatMap((entry) => legendarySets(spend(spent, [entry]),
      option.oncePerRound ? rest : [option, ...rest], uses - option.cost)
      .map((later) => [entry, ...later])),
    ...legendarySets(spent, rest, uses),
  ];
}

export function monsterTurns(fight, monster, request) {
  const usable = (list = []) => list.filter((each) => !each.needs);
  const actions = usable(monster.actions).map((each) =>
    actionEntry(fight, each, each.name, request));
  const named = (names) => names.flatMap((name) => actions.filter((each) => each.name === name));
  const {uses, options = []} = (request.legendary ?? true) && monster.legendaryActions || {};
  const legendary = options.map((option) => ({...option, entries: option.of ? named(option.of)
    : usable([option.action]).map((own) =>
      actionEntry(fight, own, `own ${option.name}`, request))}));
  const multiattacks = (monster.multiattack ?? []).map((slots) =>
    usable(slots).flatMap((slot) => Array(slot.count).fill(named(slot.of))));
  const all = [...new Set([...actions, ...legendary.flatMap((option) => option.entries)])];
  function* take(before) {
    for (const [rested, chance] of recharge(before, all)) {
      const action = best([...multiattacks, ...actions.map((each) => [[each]])]
        .flatMap((slots) => fills(rested, slots)).filter((entries) => entries.length > 0));
      const turn = [...action, ...best(legendarySets(spend(rested, action), legendary, uses))];
      yield [spend(rested, turn), chance, byKind(turn)];
    }
  }
  return {take};
}
