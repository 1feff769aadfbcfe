// The fourth invariant of the walk: all that bears on a result is in view, and every control shows
// what applies.
import assert from 'node:assert/strict';

/** Runs in the browser: describes each control that holds something. */
function readFilled() {
  // Of two that hold a control, the outer comes first, and only its title shows.
  const closedFolds = [...document.querySelectorAll('details:not([open])')];
  return [...document.querySelectorAll('.inputs [data-pointer] :is(input, select, textarea)')]
    .filter((control) => (control.matches('[type=checkbox], [type=radio]')
      ? control.checked && !control.matches('[type=radio][id$="-0"]')
      : control.value !== '' && !(control.matches('select') && control.selectedIndex === 0)))
    .map((control) => ({
      pointer: control.closest('[data-pointer]').dataset.pointer,
      label: control.ariaLabel ?? control.labels[0].textContent,
      isShown: control.checkVisibility(),
      title: control.closest('[hidden]')
        ? undefined
        : closedFolds.find((fold) => fold.contains(control))?.querySelector('summary').innerText,
    }));
}

/** Runs in the browser: the pointers that have a control, which may be hidden. */
function readPointers() {
  return [...document.querySelectorAll('.inputs [data-pointer]')].map((field) => ({
    pointer: field.dataset.pointer,
    isHidden: Boolean(field.closest('[hidden]')),
    text: field.matches('.field') && field.querySelector('select')?.selectedOptions[0].text,
  }));
}

function valueAt(request, pointer) {
  return pointer.split('/').slice(1).reduce((tree, key) => tree?.[key], request);
}

/** What entry effects did, by the notes of a reply, must show in the controls for it. */
function assertEntryShown(fields, reply) {
  for (const {text} of reply.notes?.filter(({code}) => code === 'activated') ?? []) {
    const [, condition] = / sets (.*?)( Terrain)?\.$/.exec(text) ?? [];
    const wanted = condition ?? (text.endsWith(' is on.') && 'Yes');
    assert.ok(!wanted || fields.some((field) => field.text === `Auto: ${wanted}`), text);
  }
}

/** `page` was opened by a link, so its folds are closed. The rest is the call that it made. */
export async function assertInView(page, {route, request, reply}) {
  const filled = await page.evaluate(readFilled);
  const unlisted = filled.filter(({pointer, label, isShown, title}) =>
    !isShown && title !== undefined && !pointer.includes('/aside/') && !title.includes(label));
  assert.deepEqual(unlisted, [], 'a closed fold hides these');
  const fields = await page.evaluate(readPointers);
  const isOnlyHidden = ({pointer}) =>
    fields.every((field) => field.pointer !== pointer || field.isHidden);
  const counted = filled.filter((each) =>
    isOnlyHidden(each) && valueAt(request, each.pointer) !== undefined);
  assert.deepEqual(counted, [], 'these are hidden, yet they count');
  if (route.endsWith('/pokemon/damage')) {
    assertEntryShown(fields, reply);
  }
}
