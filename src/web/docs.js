// The API reference, drawn from the service's own OpenAPI document.
import {get} from './api.js';
import {plainInput} from './controls.js';
import {keyList, nameOf, prose} from './docs-schema.js';
import {trial} from './docs-trial.js';
import {box, fill, fold, part, span, tag} from './dom.js';

/**
 * @typedef {import('./docs-schema.js').Schema} Schema
 * @typedef {Record<string, {schema: Schema, example?: unknown}>} Content
 * @typedef {{$ref?: string, description?: string, content?: Content}} Answer
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} in
 * @property {boolean} required
 * @property {string} description
 * @property {Schema} schema
 * @property {string} [example]
 * @typedef {object} Operation
 * @property {string} method
 * @property {string} path
 * @property {string} operationId
 * @property {string} summary
 * @property {string} description
 * @property {string[]} tags
 * @property {Parameter[]} [parameters]
 * @property {{content: Content}} [requestBody]
 * @property {Record<string, Answer>} responses
 * @property {object[]} [security]
 * @typedef {object} Specification
 * @property {{title: string, version: string, description: string}} info
 * @property {{name: string, description: string}[]} tags
 * @property {Record<string, Record<string, Operation>>} paths
 * @property {{schemas: Record<string, Schema>, responses: Record<string, Answer>}} components
 */

/**
 * Returns the parameters of a GET as if they were the keys of an object.
 * @param {Parameter[]} parameters
 * @returns {Schema}
 */
function asObject(parameters) {
  return {
    required: parameters.filter(({required}) => required).map(({name}) => name),
    properties: Object.fromEntries(parameters.map(({name, schema, description}) =>
      [name, {...schema, description}])),
  };
}

/** @param {Operation} operation */
function exampleAddress({path, parameters = []}) {
  const given = parameters.filter(({example}) => example !== undefined);
  const name = given.find((parameter) => parameter.in === 'path')?.example ?? '';
  const query = new URLSearchParams(given.filter((parameter) => parameter.in === 'query')
    .map((parameter) => [parameter.name, String(parameter.example)]));
  return `${path.replace('{name}', encodeURIComponent(name))}?${query}`.replace(/\?$/, '');
}

/**
 * @param {Specification['components']} components
 * @param {Operation} operation
 */
function answersView({schemas, responses}, operation) {
  const [[mediaType, {schema}]] = Object.entries(operation.responses[200].content ?? {});
  const others = Object.entries(operation.responses).filter(([status]) => status !== '200');
  return box('folds',
    fold(`${operation.operationId}-reply`, `Reply: ${mediaType}`,
      schema.$ref ? keyList(schemas, schema) : prose(operation.responses[200].description)),
    fold(`${operation.operationId}-errors`, `Other statuses: ${others.map(([s]) => s).join(', ')}`,
      tag('ul', {class: 'keys'}, others.map(([status, answer]) => tag('li', {},
        tag('code', {class: 'key'}, status),
        prose((answer.$ref ? responses[nameOf(answer.$ref)] : answer).description))))));
}

/** @param {Operation} operation */
function methodBadge({method}) {
  return span(`method ${method}`, method.toUpperCase());
}

/**
 * @param {Specification['components']} components
 * @param {Operation} operation
 */
function operationView(components, operation) {
  const {operationId: id, path, parameters, requestBody, security} = operation;
  const [body] = Object.values(requestBody?.content ?? {});
  const keys = body?.schema ?? (parameters && asObject(parameters));
  return tag('article', {id, class: 'operation', 'aria-labelledby': `${id}-title`},
    box('stack tight',
      tag('h3', {id: `${id}-title`}, operation.summary),
      tag('p', {class: 'route'}, methodBadge(operation), ' ', tag('code', {}, path)),
      prose(operation.description),
      keys && keyList(components.schemas, keys),
      answersView(components, operation)),
    security?.length
      ? tag('p', {class: 'trial card muted'}, 'Only the chat platform can sign a call to this.')
      : trial(`${id}-example`, exampleAddress(operation), body?.example));
}

/**
 * Returns the words of a text without case, accents or signs, so that "D&D" is "dd".
 * @param {string} text
 */
function wordsOf(text) {
  const bare = text.toLowerCase().normalize('NFD').replace(/[\p{M}&']/gu, '');
  return bare.split(/[^\p{L}\d]+/u).filter(Boolean);
}

/**
 * @param {Operation} operation
 * @param {string} wanted
 */
function matches({path, summary, tags, description}, wanted) {
  const has = (/** @type {string} */ text) => wordsOf(wanted).every((word) =>
    wordsOf(text).some((known) => known.startsWith(word)));
  const title = `${path} ${summary} ${tags.join(' ')}`;
  return {byTitle: has(title), byText: has(`${title} ${description}`)};
}

/** @param {{name: string, operations: Operation[]}[]} topics */
function contentsView(topics) {
  const filter = plainInput('filter', {'aria-label': 'Find a route', placeholder: 'Find a route'});
  const lists = box('routes');
  const linkTo = (/** @type {Operation} */ operation) =>
    tag('a', {href: `#${operation.operationId}`, title: operation.summary},
      methodBadge(operation), ' ', operation.path.replace(/^\/v1\/\w+\/(?!complete)/, ''));
  /** @param {'byTitle' | 'byText'} way */
  const found = (way) => topics.flatMap(({name, operations}) => {
    const links = operations.filter((each) => matches(each, filter.value)[way]).map(linkTo);
    return links.length > 0 ? [span('caption', name), links] : [];
  });
  const show = () => fill(lists, [found('byTitle'), found('byText')].find(({length}) => length) ??
    tag('p', {class: 'muted', role: 'status'}, 'No route has those words.'));
  filter.addEventListener('input', show);
  show();
  return [filter, lists];
}

/** @param {Specification} specification */
function showReference({info, tags, paths, components}) {
  const all = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({...operation, path, method})));
  const topics = tags.map((topic) =>
    ({...topic, operations: all.filter((operation) => operation.tags.includes(topic.name))}));
  fill(part('contents'), contentsView(topics));
  fill(part('reference'),
    box('introduction stack',
      tag('h1', {}, `${info.title} API `, span('limit', info.version)), prose(info.description),
      fold('problem', 'The keys of an error', keyList(components.schemas, {$ref: 'Problem'}))),
    topics.map(({name, description, operations}) => tag('section', {},
      box('topic', tag('h2', {}, name), prose(description)),
      operations.map((operation) => operationView(components, operation)))));
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

get('/openapi.json').then(
  (document) => showReference(/** @type {Specification} */ (/** @type {unknown} */ (document))),
  ({message}) => fill(part('reference'), box('banner', message)));
