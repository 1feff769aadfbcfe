// An example that can be edited and sent.
import {addressOf, curlCommand, newestOnly} from './api.js';
import {copyButton} from './clipboard.js';
import {box, button, fill, span, tag} from './dom.js';
import {onTyping} from './gestures.js';
import {Cursor} from './state.js';
import {storeNamed} from './storage.js';
import {UndoControls, undoByKey} from './undo.js';

const LINE_LENGTH = 44;
const MOST_CHARACTERS = 100_000;

/**
 * Indents JSON, but keeps on one line whatever fits there, and any list of numbers.
 * @param {unknown} value
 * @param {string} indent
 * @returns {string}
 */
function pretty(value, indent = '') {
  if (typeof value !== 'object' || value === null) {
    return JSON.stringify(value);
  }
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const members = Object.entries(value).map(([key, member]) =>
    (isList ? '' : `${JSON.stringify(key)}: `) + pretty(member, inner));
  const [open, close] = isList ? '[]' : '{}';
  const line = members.join(', ');
  const isNumbers = isList && value.every((item) => typeof item === 'number');
  return isNumbers || indent.length + line.length < LINE_LENGTH
    ? open + line + close
    : `${open}\n${inner}${members.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** @param {Response} response */
async function bodyView(response) {
  const mediaType = response.headers.get('Content-Type') ?? '';
  if (mediaType.startsWith('image/')) {
    const image = tag('img', {src: URL.createObjectURL(await response.blob()), alt: 'The chart'});
    image.addEventListener('load', () => URL.revokeObjectURL(image.src));
    return image;
  }
  const text = mediaType.endsWith('json') ? pretty(await response.json()) : await response.text();
  const shown = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}\n…` : text;
  return tag('pre', {tabindex: 0, role: 'group', 'aria-label': 'Reply'}, shown);
}

/**
 * @param {{route: string, body?: string}} call
 * @param {AbortSignal} signal
 */
async function replyView({route, body}, signal) {
  const start = performance.now();
  const post = {method: 'POST', headers: {'Content-Type': 'application/json'}, body};
  const response = await fetch(addressOf(route), {...(body !== undefined && post), signal});
  const milliseconds = Math.round(performance.now() - start);
  return [
    tag('p', {role: 'status'},
      span(response.ok ? 'status' : 'status failed', `${response.status} ${response.statusText}`),
      span('muted', ` in ${milliseconds} ms`)),
    await bodyView(response),
  ];
}

/**
 * A text box whose edits are kept, a button that brings back its example, and the notice of that.
 * @param {string} id
 * @param {string} example
 */
function keptEditor(id, example) {
  const store = storeNamed(id, {});
  const edited = new Cursor(store, ['text']);
  const rows = Math.min(18, example.split('\n').length + 1);
  const editor = tag('textarea', {id, rows, spellcheck: 'false', autocapitalize: 'off'});
  const reset = button('Reset', () => edited.set(undefined, {notice: 'Reset to the example.'}),
    {class: 'quiet'});
  const undo = new UndoControls(store);
  store.listeners.add(() => undo.refresh());
  edited.watch((text = example) => {
    if (text !== editor.value) {
      editor.value = text;
    }
  });
  onTyping(editor, (continues) => edited.set(editor.value, {continues}));
  editor.addEventListener('keydown', (event) => undoByKey(event, store));
  return {editor, reset, notice: undo.notice};
}

/**
 * @param {string} id
 * @param {string} route For a GET, with its query; that is what can be edited.
 * @param {unknown} [example] The body of a POST.
 */
export function trial(id, route, example) {
  const isPost = example !== undefined;
  const {editor, reset, notice} = keptEditor(id, isPost ? pretty(example) : route);
  const call = () => (isPost ? {route, body: editor.value} : {route: editor.value.trim()});
  const reply = box('reply stack tight');
  const nextSignal = newestOnly();
  const send = async () => {
    const signal = nextSignal();
    const view = await replyView(call(), signal)
      .catch(() => tag('p', {class: 'fault'}, 'The service cannot be reached.'));
    if (!signal.aborted) {
      fill(reply, view);
    }
  };
  editor.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey || !isPost)) {
      event.preventDefault();
      send();
    }
  });
  return box('trial card stack',
    box('field', tag('label', {for: id}, isPost ? 'Example body' : 'Example address'), editor),
    box('tools', button('Send', send, {class: 'action'}),
      copyButton('Copy as curl', () => curlCommand(call().route, call().body)), reset),
    notice, reply);
}
