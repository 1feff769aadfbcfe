// The values that one panel, or the query line, has had: what Undo and Redo step through.
import {inForce} from './aside.js';
import {same} from './values.js';

/**
 * @typedef {object} Mark What an entry of the browser's history knows of the value that it showed.
 * @property {string} origin The same for a value and all its edits; each link starts another.
 * @property {boolean} [isPreview] It came from a link in the page, and has not been edited since.
 * @typedef {Mark & {value: Typed}} Moment
 * @typedef {{past: Moment[], present: Moment, future: Moment[]}} Timeline
 */

const MOST_STEPS = 200;

const newOrigin = () => Math.random().toString(36).slice(2);

/**
 * @param {Typed} value
 * @returns {Timeline}
 */
export function begun(value) {
  return {past: [], present: {value, origin: newOrigin()}, future: []};
}

/**
 * @param {Timeline} timeline
 * @param {Moment} moment
 * @returns {Timeline}
 */
function followedBy({past, present}, moment) {
  return {past: [...past, present].slice(-MOST_STEPS), present: moment, future: []};
}

/**
 * Takes a step to a value.
 * @param {Timeline} timeline
 * @param {Typed} value
 */
export function edited(timeline, value) {
  return followedBy(timeline, {value, origin: timeline.present.origin});
}

/**
 * Changes where the last step led, without taking another.
 * @param {Timeline} timeline
 * @param {Typed} value
 * @returns {Timeline}
 */
export function amended(timeline, value) {
  return {...timeline, present: {...timeline.present, value}};
}

/**
 * @param {Timeline} timeline It must have a past.
 * @returns {Timeline}
 */
export function undone({past, present, future}) {
  return {past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future]};
}

/**
 * @param {Timeline} timeline It must have a future.
 * @returns {Timeline}
 */
export function redone({past, present, future: [next, ...future]}) {
  return {past: [...past, present], present: next, future};
}

/**
 * A preview gives way to the value that it covered.
 * @param {Timeline} timeline
 * @returns {Timeline}
 */
export function withoutPreview(timeline) {
  const isCovering = timeline.present.isPreview && timeline.past.length > 0;
  return isCovering ? {...undone(timeline), future: []} : timeline;
}

/**
 * Takes a step to what an address holds. An address that was open before holds only an old copy,
 * so the newest edit of the same origin counts instead.
 * @param {Timeline} timeline
 * @param {Typed} brought
 * @param {Partial<Mark>} mark
 */
export function arrived(timeline, brought, {origin, isPreview}) {
  if (origin === timeline.present.origin || (origin ?? brought) === undefined) {
    return timeline;
  }
  const own = withoutPreview(timeline);
  const known = [...own.past, own.present].findLast((moment) => moment.origin === origin);
  const value = known?.value ?? brought;
  if (value === undefined || same(inForce(value), inForce(own.present.value))) {
    return own;
  }
  return followedBy(own, {value, origin: origin ?? newOrigin(), isPreview});
}

/**
 * Returns a timeline without the distant moments that would make its JSON much longer than a limit.
 * The nearest step each way always stays.
 * @param {Timeline} timeline
 * @param {number} characters
 * @returns {Timeline}
 */
export function shortened({past, present, future}, characters) {
  const nearest = (/** @type {Moment[]} */ moments) => {
    let room = characters / 2;
    const end = moments.findIndex((moment) => {
      room -= JSON.stringify(moment).length;
      return room < 0;
    });
    return end < 0 ? moments : moments.slice(0, end + 1);
  };
  return {past: nearest(past.toReversed()).toReversed(), present, future: nearest(future)};
}
