// What the walker does. Each move says what the form must be afterwards.
import {readNumber} from '../../src/web/numbers.js';
import {passTime, passTimeUntil} from './clock.js';
import {withoutRow} from './form.js';
import {goBack, goForward} from './support.js';

/** What to type, by the end of a control's pointer. Most is valid, and some is half a name. */
const TEXTS = [
  [/species$/, ['Azumarill', 'Gyarados', 'Mew', 'Mewtwo', 'Snorlax', 'ttar']],
  [/ability$/, ['Huge Power', 'Intimidate', 'Levitate', '']],
  [/items?$/, ['Leftovers', 'Choice Band', '']],
  [/natures?$/, ['Bold', 'Timid', 'Mod']],
  [/moves?(\/\d)?\/name$/, ['Surf', 'Tackle', 'Fury Swipes', 'Counter', 'Earthq']],
  [/(paste|team)$/, ['Mew\n- Surf', 'Snorlax\n- Tackle\n\nPikachu\n- Thunder']],
  [/opponents$/, ['Mew', 'Garchomp']],
  [/log$/, ['|gen|9\n|switch|p1a: A|Mew|100/100\n|switch|p2a: B|Ditto|100/100', '']],
  [/monster$/, ['Ogre', 'Vrock', 'Troll', '']],
  [/spell(\/name)?$/, ['Fireball', 'Fire Bolt', 'Scorching Ray']],
  [/slots$/, ['4 2', 'unlimited', '']],
  [/(versus|healing\/amount)$/, ['1d4', '2d6', '']],
  [/weapon$/, ['Maul', 'Longbow', '']],
  [/offHand$/, ['Dagger', '']],
  [/build$/, ['thief-rogue', 'hex-warlock']],
  [/\d\/damage$/, ['80', '12', '95']],
  [/(expression|bonusDice)$/, ['1d4', '2d6']],
  [/(nickname|name)$/, ['Éowyn', "Bo's"]],
  [/(troops|tiles|Troops|Tiles)$/, ['9k', '25,000', '61234']],
  [/(level|ac|dc|critRange|abilities\/\w+)$/, ['5', '9', '12', '']],
  [/(evs\/\w+|\/x|\/y|hp|curHP|distance|Percent|Power)$/, ['4', '28', '32', '']],
  [/./, ['1', '2', '3', '']],
];

const BOXES = '.inputs [data-pointer] :is(input[type=text], textarea)';
const ROW_BOXES = '.inputs [data-pointer*="s/0/"] input[type=text]';
const NAMES = '.inputs [data-pointer] [role=combobox]';

const SWAPPED_SIDES = /^\/(attacker|defender|field\/(attacker|defender)Side)\//;

/** Runs in the browser: opens the folds, and describes the elements that can be used. */
function survey(elements) {
  document.querySelectorAll('.inputs details').forEach((fold) => fold.setAttribute('open', ''));
  return elements.map((element, index) => ({
    index,
    isUsable: element.checkVisibility() && !element.disabled && !element.closest('[inert]'),
    pointer: element.closest('[data-pointer]')?.dataset.pointer,
    name: element.ariaLabel ?? element.textContent,
    isList: Boolean(element.closest('.field')?.querySelector('.chosen')),
    options: element.options?.length,
    selected: element.selectedIndex,
    row: element.closest('.row, .card')?.querySelector('[data-pointer]')?.dataset.pointer,
  })).filter(({isUsable}) => isUsable);
}

/** Returns a move that does something to one of the elements that match, if there are any. */
function onOne(selector, act) {
  return async (walker) => {
    const elements = walker.page.locator(selector);
    const found = walker.one(await elements.evaluateAll(survey));
    if (found) {
      walker.say(`${act.name} ${found.pointer ?? found.name}`);
      await act(walker, {...found, element: elements.nth(found.index)});
    }
  };
}

/** Runs in the browser. */
function isUnderList(element) {
  element.scrollIntoView({block: 'center', behavior: 'instant'});
  const {x, y, width, height} = element.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  return Boolean(top?.closest('[role=listbox]'));
}

/** A user closes a picker's list to get at what it covers. */
async function click(walker, element, options) {
  if (await element.evaluate(isUnderList)) {
    await walker.page.keyboard.press('Escape');
  }
  await element.click(options);
}

/** Undo builds the form anew, which would hide a stale control if it followed every edit. */
function sometimesUndo(walker, before) {
  return walker.random() < 0.3 && walker.checkUndo(before);
}

async function startTypingInto(walker, {element, pointer, isList}) {
  const before = walker.form;
  const text = walker.one(TEXTS.find(([pattern]) => pattern.test(pointer))[1]);
  await element.selectText();
  await walker.pause();
  await (text === '' ? element.press('Delete') : walker.page.keyboard.insertText(text));
  const typed = isList ? [before[pointer], text].filter(Boolean).join() : text;
  await walker.expect(before, walker.touching(pointer));
  await walker.expect({[pointer]: readNumber(typed, true) ?? ''});
}

async function typeInto(walker, found) {
  const before = walker.form;
  await startTypingInto(walker, found);
  await found.element.blur();
  await sometimesUndo(walker, before);
}

/** Returns a move that comes straight after an edit, where a stale copy of a list would show. */
function afterRowEdit(move) {
  return async (walker) => {
    await onOne(ROW_BOXES, startTypingInto)(walker);
    await walker.page.evaluate(() => document.activeElement.blur());
    await move(walker);
  };
}

/** A second thought: nothing may follow from it, however late. */
async function strayLetterIn(walker, {element}) {
  await element.press('Control+End');
  await walker.page.keyboard.type('q');
  await walker.pause();
  await walker.page.keyboard.press('Backspace');
  await walker.expect(walker.form);
}

async function choose(walker, {element, pointer, options}) {
  const before = walker.form;
  await element.focus();
  await element.selectOption({index: Math.floor(walker.random() * options)});
  await walker.expect(before, walker.touching(pointer));
  await sometimesUndo(walker, before);
}

async function chooseAndGoBack(walker, {element, pointer, options, selected}) {
  const before = walker.form;
  const select = walker.page.locator(`[data-pointer="${pointer}"] select`);
  const value = await element.evaluate((each, index) => each.options[index].value, selected);
  await select.selectOption({index: Math.floor(walker.random() * options)});
  await walker.pause();
  await select.selectOption({value});
  walker.touching(pointer);
  await walker.expect(before);
}

async function tick(walker, {element, pointer}) {
  const before = walker.form;
  await click(walker, element);
  await walker.expect(before, walker.touching(pointer));
  await sometimesUndo(walker, before);
}

async function add(walker, {element}) {
  const before = walker.form;
  await click(walker, element);
  await walker.expect(before);
  await sometimesUndo(walker, before);
}

async function remove(walker, {element, name, row}) {
  const before = walker.form;
  // A class or an extra is in a list within a list.
  const isNested = name.includes('class') || row.includes('/extras/');
  const [, list, index] = (isNested ? /^(.*)\/(\d+)\// : /^(.*?)\/(\d+)\//).exec(row);
  await click(walker, element, {clickCount: walker.one([1, 2])});
  const free = {
    // The class that is now the last has no level of its own.
    'dnd/compare': [new RegExp(`^${list}/\\d/level$`)],
    // The example's team goes with the example's log.
    'pokemon/replay': [/^\/team$/],
  }[walker.panel];
  await walker.expect(withoutRow(before, list, Number(index)), free);
  await walker.checkUndo(before);
}

/** A button that replaces input may take only its own part, and must be undone. */
async function replaceWith(walker, {element, name, pointer, row}) {
  const before = walker.form;
  const parts = {
    'Swap sides': SWAPPED_SIDES,
    'Attack neutral land': /^\/defender/,
    'Attack a player': /^$/,
    'Customise': new RegExp(`^${row}`),
  };
  await click(walker, element);
  await walker.expect(before, [parts[name] ?? new RegExp(`^${pointer ?? '/'}`)]);
  await walker.checkUndo(before);
}

async function takeBuild(walker, {element}) {
  const before = walker.form;
  await element.press('ArrowDown');
  await element.press('ArrowDown');
  await walker.expect(before);
  await element.press('Enter');
  await walker.expect(before, [/^\/character/]);
  await walker.checkUndo(before);
}

/** Undo takes back what a link to another panel did there. So does Back, if it replaced input. */
async function follow(walker, {element}) {
  const {page, panel} = walker;
  const [, other, key] = /^#(.*)\?(\w+)=/.exec(await element.getAttribute('href'));
  await walker.goTo(other);
  const own = walker.form;
  await walker.goTo(panel);
  await passTime(page);
  await click(walker, element);
  await passTimeUntil(page, '.inputs [data-pointer]');
  walker.panel = other;
  if (panel === 'pokemon/threats') {
    // The link only names the usual sets, which the service then spells out.
    walker.touching('/defender/species');
  }
  await walker.expect({line: own.line});
  await walker.checkUndo(own);
  if (key === 's') {
    walker.form = own;
  }
  await goBack(page);
  await walker.arriveAt(panel);
}

async function followCell(walker) {
  if (['pokemon/matrix', 'pokemon/threats'].includes(walker.panel)) {
    await walker.checkResult();
    await onOne('.cell', follow)(walker);
  }
}

async function typeLine(walker) {
  const text = walker.one(['2d6', 'garchomp earthquake vs mew', 'nonsense', '']);
  walker.say(`type the line "${text}"`);
  await walker.page.locator('#line').fill(text);
  await walker.page.locator('#line').blur();
  await walker.expect({...walker.form, line: text});
}

async function leaveAndReturn(walker) {
  const {page, panel} = walker;
  const other = walker.one(walker.panels);
  const way = walker.one(['tab', 'Back', 'Forward', 'reload']);
  walker.say(way === 'reload' ? way : `go to ${other}, and return by ${way}`);
  if (way === 'reload') {
    await onOne(NAMES, startTypingInto)(walker);
    await page.reload();
  } else if (way === 'tab') {
    await walker.goTo(other);
    await walker.goTo(panel);
  } else {
    for (let clicks = await walker.goTo(other); clicks > 0; clicks--) {
      await goBack(page);
    }
  }
  if (way === 'Forward') {
    await walker.arriveAt(panel);
    await onOne(NAMES, startTypingInto)(walker);
    await goForward(page);
    await goBack(page);
  }
  await walker.arriveAt(panel);
}

/** A round is each of these once, in any order. */
export const MOVES = [
  onOne(BOXES, typeInto),
  onOne(NAMES, typeInto),
  onOne(NAMES, strayLetterIn),
  onOne('.inputs select', choose),
  onOne('.inputs :is(#at-gen, [id$=class], [id$=cantrip])', chooseAndGoBack),
  onOne('.inputs #at-gen', choose),
  onOne('.inputs [type=checkbox]', tick),
  onOne('.inputs [type=radio]', tick),
  afterRowEdit(onOne('.inputs .add:not([id$=-keep])', add)),
  afterRowEdit(onOne('.inputs .card .remove', remove)),
  onOne('.inputs .card :is(.quiet, .chips > .token, .chosen .token)', replaceWith),
  onOne('#build', takeBuild),
  onOne('#compare, #optimize', follow),
  followCell,
  (walker) => walker.random() < 0.2 && typeLine(walker),
  leaveAndReturn,
];
