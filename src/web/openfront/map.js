// The map of a launch: the bomb's arc, the blast and each SAM's range, with markers to drag.
import {box, part, shape, span} from '../dom.js';

/** @typedef {{x: number, y: number}} Point */

/** The least that the map shows, in tiles. It grows to hold whatever lies outside. */
const WIDTH = 680;
const HEIGHT = 400;
const MARGIN = 20;
const GRID = 50;

/** @param {Point[]} points */
function frameOf(points) {
  const left = Math.min(0, ...points.map(({x}) => x - MARGIN));
  const top = Math.min(0, ...points.map(({y}) => y - MARGIN));
  const width = Math.max(WIDTH, ...points.map(({x}) => x + MARGIN)) - left;
  const height = Math.max(HEIGHT, ...points.map(({y}) => y + MARGIN)) - top;
  return {x: left, y: top, width, height};
}

/**
 * Each move draws a new map, so the drag listens to the window and finds the map afresh.
 * @param {Cursor} place
 */
function drag(place) {
  const dragging = new AbortController();
  const {signal} = dragging;
  let continues = false;
  addEventListener('pointermove', ({clientX, clientY}) => {
    const map = /** @type {SVGSVGElement} */ (/** @type {Element} */ (part('map')));
    const {x, y} = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
    const frame = map.viewBox.baseVal;
    const clamp = (/** @type {number[]} */ ...[value, start, length]) =>
      Math.round(Math.max(start + MARGIN, Math.min(start + length - MARGIN, value)));
    const inside = {x: clamp(x, frame.x, frame.width), y: clamp(y, frame.y, frame.height)};
    place.set({...place.get(), ...inside}, {continues});
    continues = true;
  }, {signal});
  addEventListener('pointerup', () => dragging.abort(), {signal});
  addEventListener('pointercancel', () => dragging.abort(), {signal});
}

/**
 * @param {Cursor} place
 * @returns {Point}
 */
function pointAt(place) {
  return {x: Number(place.at('x').get() ?? 0), y: Number(place.at('y').get() ?? 0)};
}

/**
 * @param {Cursor} place
 * @param {string} name
 * @param {string} kind
 * @param {number} scale
 */
function marker(place, name, kind, scale) {
  const {x, y} = pointAt(place);
  const transform = `translate(${x} ${y}) scale(${scale})`;
  const made = shape('g', {class: `marker ${kind}`, transform},
    shape('circle', {class: 'grip', r: 26}), shape('circle', {r: 7}), shape('text', {y: 26}, name));
  made.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    drag(place);
  });
  return made;
}

/**
 * The arc, solid where a SAM can reach the bomb.
 * @param {Schemas['OpenFrontFlightPoint'][]} series
 */
function flightPath(series) {
  const whole = series.map(({x, y}, index) => `${index > 0 ? 'L' : 'M'}${x} ${y}`);
  const exposed = series.map(({x, y, targetable}, index) =>
    `${targetable && series[index - 1]?.targetable ? 'L' : 'M'}${x} ${y}`);
  return [
    shape('path', {class: 'flight', d: whole.join('')}),
    shape('path', {class: 'flight exposed', d: exposed.join('')}),
  ];
}

/** @param {ReturnType<typeof frameOf>} frame */
function ground(frame) {
  const cell = {id: 'grid', width: GRID, height: GRID, patternUnits: 'userSpaceOnUse'};
  return [
    shape('pattern', cell, shape('path', {class: 'grid', d: `M${GRID} 0H0V${GRID}`})),
    shape('rect', {...frame, fill: 'url(#grid)'}),
  ];
}

/**
 * @param {Cursor} state
 * @param {Reply<'/v1/openfront/nuke'>} reply
 */
export function nukeMap(state, {series = [], sams = [], innerRadius, outerRadius}) {
  const [silo, target] = [state.at('from'), state.at('to')];
  const launchers = sams.map((_, index) => state.at('sams', index));
  const frame = frameOf([...series, ...[target, ...launchers].map(pointAt)]);
  const scale = Math.max(frame.width / WIDTH, frame.height / HEIGHT);
  const disc = (/** @type {Cursor} */ place, /** @type {number} */ r, /** @type {string} */ kind) =>
    shape('circle', {class: kind, cx: pointAt(place).x, cy: pointAt(place).y, r});
  const map = shape('svg', {
    id: 'map',
    class: 'map',
    viewBox: Object.values(frame).join(' '),
    role: 'img',
    'aria-label': "The bomb's arc and the range of each SAM",
  },
  ground(frame),
  sams.map(({range, intercepts}, index) =>
    disc(launchers[index], range, intercepts ? 'reach hits' : 'reach')),
  disc(target, outerRadius, 'blast'), disc(target, innerRadius, 'blast'),
  flightPath(series),
  sams.map(({interceptPoint: point}) => point && shape('path', {
    class: 'burst',
    d: 'M-6 -6L6 6M6 -6L-6 6',
    transform: `translate(${point.x} ${point.y}) scale(${scale})`,
  })),
  launchers.map((place, index) => marker(place, `SAM ${index + 1}`, 'sam', scale)),
  silo.get() && marker(silo, 'Silo', 'silo', scale), marker(target, 'Target', 'target', scale));
  return box('stack tight', map, span('muted small',
    `Drag the markers. SAMs can hit only where the arc is solid. A square is ${GRID} tiles.`));
}
