// An example that can be edited and sent.
import {curlCommand, newestOnly, reach} from './api.js';
import {copyButton} from './clipboard.js';
import {box, button, fill, span, tag} from './dom.js';
import {retryButton} from './faults.js';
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

/** @param {Blob} body */
async function bodyView(body) {
  if (body.type.startsWith('image/')) {
    const image = tag('img', {src: URL.createObjectURL(body), alt: 'The chart'});
    image.addEventListener('load', () => URL.revokeObjectURL(image.src));
    return image;
  }
  const raw = await body.text();
  const text = body.type.endsWith('json') ? pretty(JSON.parse(raw)) : raw;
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
  const {response, body: content} = await reach(route, {...(body !== undefined && post), signal});
  const milliseconds = Math.round(performance.now() - start);
  return [
    tag('p', {role: 'status'},
      span(response.ok ? 'status' : 'status failed', `${response.status} ${response.statusText}`),
      span('muted', ` in ${milliseconds} ms`)),
    await bodyView(content),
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
    fill(reply, tag('p', {class: 'muted', role: 'status'}, 'Waiting for the reply…'));
    const view = await replyView(call(), signal).catch((cause) =>
      [tag('p', {class: 'fault'}, cause.message), retryButton(cause, send)]);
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
