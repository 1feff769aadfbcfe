// Shows JSON Schema as lists of keys. An object's own keys are built when it is opened.
import {box, span, tag} from './dom.js';

/**
 * The part of JSON Schema that the service uses.
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string} [description]
 * @property {string | string[]} [type]
 * @property {unknown[]} [enum]
 * @property {unknown} [default]
 * @property {Schema[]} [anyOf]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | boolean} [additionalProperties]
 * @property {string[]} [required]
 * @property {number} [minimum]
 * @property {number} [exclusiveMinimum]
 * @property {number} [maximum]
 * @property {number} [minItems]
 * @property {number} [maxItems]
 * @property {number} [minLength]
 * @property {number} [maxLength]
 * @typedef {Record<string, Schema>} Named
 */

/**
 * Shows the Markdown of a description, which has only paragraphs and code.
 * @param {string} markdown
 */
export function prose(markdown = '') {
  return markdown.split('\n\n').filter(Boolean).map((paragraph) => tag('p', {},
    paragraph.split('`').map((text, index) => (index % 2 ? tag('code', {}, text) : text))));
}

/** @param {string} reference */
export function nameOf(reference) {
  return reference.slice(reference.lastIndexOf('/') + 1);
}

/**
 * @param {Schema} schema
 * @returns {string}
 */
function typeOf({$ref, anyOf, items, type, enum: values}) {
  if ($ref) {
    return nameOf($ref);
  }
  if (anyOf) {
    return [...new Set(anyOf.map(typeOf))].join(' or ');
  }
  const item = items && typeOf(items);
  const list = item && (item.includes(' or ') ? `(${item})[]` : `${item}[]`);
  const types = [type ?? (values ? 'choice' : 'any')].flat();
  return types.map((name) => (name === 'array' && list) || name).join(' or ');
}

/**
 * Returns a schema with all its forms and items, short of other named objects.
 * @param {Schema} schema
 * @returns {Schema[]}
 */
function partsOf(schema) {
  const inner = schema.items ? [schema.items] : schema.anyOf ?? [];
  return [schema, ...inner.flatMap(partsOf)];
}

/**
 * @param {number | undefined} least
 * @param {number | undefined} most
 * @param {string} unit
 */
function bounds(least, most, unit) {
  if (most === undefined) {
    return least !== undefined && `at least ${least}${unit}`;
  }
  if (least === most) {
    return `${most}${unit}`;
  }
  return least === undefined ? `at most ${most}${unit}` : `${least} to ${most}${unit}`;
}

/** @param {Schema} schema */
function limitsOf(schema) {
  return partsOf(schema).flatMap((part) => [
    bounds(part.minItems, part.maxItems, ' items'),
    bounds(part.minLength, part.maxLength, ' characters'),
    part.exclusiveMinimum !== undefined && `above ${part.exclusiveMinimum}`,
    bounds(part.minimum, part.maximum, ''),
  ]).filter(Boolean);
}

/**
 * @param {Named} named
 * @param {string} name
 */
function objectFold(named, name) {
  const details = tag('details', {class: 'fold'}, tag('summary', {}, `Keys of ${name}`));
  details.addEventListener('toggle', () => details.append(keyList(named, named[name])),
    {once: true});
  return details;
}

/**
 * @param {Named} named
 * @param {string} key
 * @param {Schema} schema
 * @param {boolean} isRequired
 */
function keyView(named, key, schema, isRequired) {
  const parts = partsOf(schema);
  const values = [...new Set(parts.flatMap((part) => part.enum ?? []).map(String))];
  const objects = new Set(parts.flatMap(({$ref}) => ($ref ? [nameOf($ref)] : [])));
  return tag('li', {},
    box('signature', tag('code', {class: 'key'}, key), ' ', span('muted', typeOf(schema)), ' ',
      isRequired && span('required', 'required'),
      'default' in schema && span('limit', `default ${JSON.stringify(schema.default)}`),
      limitsOf(schema).map((limit) => [' ', span('limit', limit)])),
    prose(schema.description),
    values.length > 0 && box('values', values.map((value) => [tag('code', {}, value), ' '])),
    [...objects].map((name) => objectFold(named, name)));
}

/**
 * @param {Named} named
 * @param {Schema} schema An object, or a reference to one.
 * @returns {HTMLElement}
 */
export function keyList(named, schema) {
  const {properties = {}, required = []} = schema.$ref ? named[nameOf(schema.$ref)] : schema;
  return tag('ul', {class: 'keys'}, Object.entries(properties).map(([key, value]) =>
    keyView(named, key, value, required.includes(key))));
}
