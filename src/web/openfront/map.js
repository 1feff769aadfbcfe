// The map of a launch: the bomb's arc, the blast and each SAM's range, with markers to drag.
import {box, part, shape, span} from '../dom.js';
import {same} from '../values.js';

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Frame
 * @typedef {{place: Cursor, name: string, kind: string, discs: [number, string][]}} Marker
 */

/** The map's shape. Markers and margins have their nominal size when it shows this many tiles. */
const WIDTH = 680;
const HEIGHT = 400;
const MARGIN = 36;
const LEAST_SCALE = 0.5;
const GRID = 50;
/** A press takes the nearest marker within this many pixels. */
const GRIP = 32;

/**
 * The frame that a drag was in, which stays until a marker is moved in another way.
 * @type {{places: Point[], frame: Frame} | undefined}
 */
let held;

/**
 * @param {Cursor} place
 * @returns {Point}
 */
export function pointAt(place) {
  return {x: Number(place.at('x').get()) || 0, y: Number(place.at('y').get()) || 0};
}

/** @param {Marker[]} markers */
function placesOf(markers) {
  return markers.map(({place}) => pointAt(place));
}

/**
 * Returns a frame of the map's shape, centred on the arc and on each marker with its discs.
 * @param {Marker[]} markers
 * @param {Point[]} arc
 * @returns {Frame}
 */
function frameAround(markers, arc) {
  const corners = markers.flatMap(({place, discs}) => {
    const {x, y} = pointAt(place);
    const reach = Math.max(0, ...discs.map(([radius]) => radius));
    return [{x: x - reach, y: y - reach}, {x: x + reach, y: y + reach}];
  });
  const [across, down] = /** @type {const} */ (['x', 'y']).map((axis) => {
    const values = [...arc, ...corners].map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return {middle: (least + most) / 2, length: most - least};
  });
  const scale = Math.max(LEAST_SCALE, across.length / (WIDTH - 2 * MARGIN),
    down.length / (HEIGHT - 2 * MARGIN));
  const [width, height] = [WIDTH * scale, HEIGHT * scale];
  return {x: across.middle - width / 2, y: down.middle - height / 2, width, height};
}

/** Each result draws a new map, so a drag finds it afresh. */
function screenMatrix() {
  const map = /** @type {SVGSVGElement} */ (/** @type {Element} */ (part('map')));
  return map.getScreenCTM() ?? undefined;
}

/** @param {PointerEvent} event */
function pointUnder({clientX, clientY}) {
  return new DOMPoint(clientX, clientY).matrixTransform(screenMatrix()?.inverse());
}

/**
 * Moves all that is drawn of a marker to its place, without waiting for a result.
 * @param {Cursor} place
 * @param {ParentNode} within
 */
function position(place, within) {
  const {x, y} = pointAt(place);
  for (const drawn of within.querySelectorAll(`[data-place="${place.id}"]`)) {
    drawn.setAttribute('transform', `translate(${x} ${y})`);
  }
}

/**
 * Drags the marker that is nearest to a press, so that each can be had where they crowd.
 * @param {PointerEvent} press
 * @param {Marker[]} markers
 * @param {Frame} frame
 */
function drag(press, markers, frame) {
  const start = pointUnder(press);
  const distances = placesOf(markers).map(({x, y}) => Math.hypot(x - start.x, y - start.y));
  const least = Math.min(...distances);
  if (least * (screenMatrix()?.a ?? 1) > GRIP) {
    return;
  }
  press.preventDefault();
  const {place} = markers[distances.indexOf(least)];
  const origin = pointAt(place);
  const margin = MARGIN / 2 * frame.width / WIDTH;
  const clamp = (/** @type {number[]} */ ...[value, edge, length]) =>
    Math.round(Math.max(edge + margin, Math.min(edge + length - margin, value)));
  const dragging = new AbortController();
  const {signal} = dragging;
  let continues = false;
  addEventListener('pointermove', (move) => {
    const {x, y} = pointUnder(move);
    place.update((value) => ({
      ...value,
      x: clamp(origin.x + x - start.x, frame.x, frame.width),
      y: clamp(origin.y + y - start.y, frame.y, frame.height),
    }), {continues});
    continues = true;
    held = {places: placesOf(markers), frame};
    position(place, document);
  }, {signal});
  addEventListener('pointerup', () => dragging.abort(), {signal});
  addEventListener('pointercancel', () => dragging.abort(), {signal});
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

/** @param {Frame} frame */
function ground(frame) {
  const cell = {id: 'grid', width: GRID, height: GRID, patternUnits: 'userSpaceOnUse'};
  return [
    shape('pattern', cell, shape('path', {class: 'grid', d: `M${GRID} 0H0V${GRID}`})),
    shape('rect', {...frame, fill: 'url(#grid)'}),
  ];
}

/**
 * The SAMs come first, so that one that stands on the target can be dragged off it.
 * @param {Cursor} state
 * @param {Reply<'/v1/openfront/nuke'>} reply
 * @returns {Marker[]}
 */
function markersOf(state, {sams = [], innerRadius, outerRadius}) {
  /** @type {Marker[]} */
  const markers = sams.map(({range, intercepts}, index) => ({
    place: state.at('sams', index),
    name: `SAM ${index + 1}`,
    kind: 'sam',
    discs: [[range, intercepts ? 'reach hits' : 'reach']],
  }));
  if (state.at('from').get()) {
    markers.push({place: state.at('from'), name: 'Silo', kind: 'silo', discs: []});
  }
  return [...markers, {place: state.at('to'), name: 'Target', kind: 'target',
    discs: [[outerRadius, 'blast'], [innerRadius, 'blast']]}];
}

/**
 * @param {Marker} marker
 * @param {number} scale
 */
function pin({place, name, kind}, scale) {
  return shape('g', {class: `marker ${kind}`, 'data-place': place.id},
    shape('g', {transform: `scale(${scale})`},
      shape('circle', {class: 'grip', r: 26}), shape('circle', {r: 7}), shape('text', {}, name)));
}

/**
 * @param {Cursor} state
 * @param {Reply<'/v1/openfront/nuke'>} reply
 */
export function nukeMap(state, reply) {
  const {series = [], sams = []} = reply;
  const markers = markersOf(state, reply);
  const frame =
    held && same(held.places, placesOf(markers)) ? held.frame : frameAround(markers, series);
  const scale = frame.width / WIDTH;
  const map = shape('svg', {
    id: 'map',
    class: 'map',
    viewBox: Object.values(frame).join(' '),
    role: 'img',
    'aria-label': "The bomb's arc and the range of each SAM",
  },
  ground(frame),
  markers.map(({place, discs}) =>
    discs.map(([r, kind]) => shape('circle', {class: kind, r, 'data-place': place.id}))),
  flightPath(series),
  sams.map(({interceptPoint: point}) => point && shape('path', {
    class: 'burst',
    d: 'M-6 -6L6 6M6 -6L-6 6',
    transform: `translate(${point.x} ${point.y}) scale(${scale})`,
  })),
  markers.toReversed().map((marker) => pin(marker, scale)));
  markers.forEach(({place}) => position(place, map));
  map.addEventListener('pointerdown', (press) => drag(press, markers, frame));
  return box('stack tight', map, span('muted small',
    `Drag the markers. SAMs can hit only where the arc is solid. A square is ${GRID} tiles.`));
}
