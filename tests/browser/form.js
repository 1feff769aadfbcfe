// Reads a form as its user sees it, knowing nothing of the page's state.
import {readNumber} from '../../src/web/numbers.js';

/** Runs in the browser. */
function readControls() {
  const valueOf = (control) => {
    if (control.matches('[type=checkbox], [type=radio]')) {
      return control.indeterminate ? 'partly' : control.checked;
    }
    return control.value.trim();
  };
  const entries = [...document.querySelectorAll('.inputs [data-pointer]')].flatMap((field) => {
    const controls = [...field.querySelectorAll('input, select, textarea')];
    const chosen = field.querySelector('.chosen');
    if (chosen) {
      const names = [...chosen.children].map((token) => token.textContent.replace(' ×', ''));
      return [[field.dataset.pointer, [...names, controls[0].value.trim()].filter(Boolean).join()]];
    }
    return controls.map((control) => {
      const choice = control.matches('[type=radio]') || /-\d+$/.test(control.id);
      return [field.dataset.pointer + (choice ? `/${control.labels[0].textContent}` : ''),
        valueOf(control)];
    });
  });
  return [...entries, ['line', document.getElementById('line').value]];
}

/** Returns what each control holds, by its pointer. `80k` and `80000` are the same. */
export async function formOf(page) {
  const entries = await page.evaluate(readControls);
  return Object.fromEntries(entries.map(([pointer, value]) =>
    [pointer, typeof value === 'string' ? readNumber(value, true) ?? '' : value]));
}

/** Returns the part of a form whose pointers start with a prefix, with that taken off. */
export function partOf(form, prefix) {
  return Object.fromEntries(Object.entries(form).filter(([key]) => key.startsWith(`${prefix}/`))
    .map(([key, value]) => [key.slice(prefix.length), value]));
}

/** Returns a form as it should be once a row of a list has gone. */
export function withoutRow(form, list, row) {
  return Object.fromEntries(Object.entries(form).flatMap(([key, value]) => {
    const [, index, rest] = new RegExp(`^${list}/(\\d+)(/.*)`).exec(key) ?? [];
    if (Number(index) === row) {
      return [];
    }
    return [[Number(index) > row ? `${list}/${index - 1}${rest}` : key, value]];
  }));
}
