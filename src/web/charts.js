// Charts, drawn by Chart.js in the colours of the style sheet.
import {tag} from './dom.js';
import {amount, percent} from './numbers.js';

/**
 * @typedef {import('chart.js').ChartConfiguration<'line' | 'bar', {x: number, y: number}[]>} Setup
 * @typedef {(name: string) => string} Palette
 * @typedef {{title: string, format?: (value: number) => string}} Axis
 * @typedef {{label: string, points: {x: number, y: number}[]}} Series
 */

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const DASHES = [[], [7, 3], [2, 3], [10, 3, 2, 3]];
/** A bar under this share of the tallest would be less than a pixel high. */
const VISIBLE_SHARE = 0.002;

/** Holds a chart for as long as it is in the document, and follows the colour scheme. */
class ChartFrame extends HTMLElement {
  /** @type {((palette: Palette) => Setup) | undefined} */
  setup;
  /** @type {{destroy(): void} | undefined} */
  #chart;

  #draw = () => {
    const style = getComputedStyle(this);
    const palette = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
    Chart.defaults.font.family = style.fontFamily;
    Chart.defaults.color = palette('muted');
    const canvas = tag('canvas', {'aria-hidden': 'true'});
    this.#chart?.destroy();
    this.replaceChildren(canvas);
    this.#chart = this.setup && new Chart(canvas, this.setup(palette));
  };

  connectedCallback() {
    darkScheme.addEventListener('change', this.#draw);
    this.#draw();
  }

  disconnectedCallback() {
    darkScheme.removeEventListener('change', this.#draw);
    this.#chart?.destroy();
  }
}
customElements.define('chart-frame', ChartFrame);

/**
 * @param {string} description What the chart shows, for those who cannot see it.
 * @param {(palette: Palette) => Setup} setup
 */
function frame(description, setup) {
  const made = new ChartFrame();
  made.setup = setup;
  made.setAttribute('role', 'img');
  made.setAttribute('aria-label', description);
  return made;
}

/**
 * @param {Axis} x
 * @param {Axis} y
 * @param {Series[]} series
 * @param {Palette} palette
 * @returns {Setup['options']}
 */
function optionsFor(x, y, series, palette) {
  const hasLegend = series.length > 1;
  const [{points}] = series;
  const word = (/** @type {Axis} */ axis, /** @type {number | string} */ value) =>
    axis.format?.(Number(value)) ?? amount(Number(value), 2);
  return {
    animation: false,
    maintainAspectRatio: false,
    interaction: {mode: 'index', intersect: false},
    scales: {
      x: {
        type: 'linear',
        min: points.at(0)?.x,
        max: points.at(-1)?.x,
        title: {display: true, text: x.title},
        grid: {display: false, borderColor: palette('line')},
        ticks: {precision: 0, maxRotation: 0, maxTicksLimit: 11, includeBounds: false,
          callback: (value) => word(x, value)},
      },
      y: {
        beginAtZero: true,
        grid: {color: palette('line'), drawBorder: false, tickLength: 0},
        ticks: {maxTicksLimit: 6, padding: 8, callback: (value) => word(y, value)},
      },
    },
    plugins: {
      legend: {display: hasLegend, align: 'start', labels: {boxWidth: 22, boxHeight: 0}},
      tooltip: {
        displayColors: hasLegend,
        callbacks: {
          title: ([item]) => `${x.title}: ${word(x, item.parsed.x)}`,
          label: (item) => `${item.dataset.label}: ${word(y, item.parsed.y)}`,
        },
      },
    },
  };
}

/**
 * Lines differ in their dashes as well as their colours.
 * @param {Axis} x
 * @param {Axis} y
 * @param {Series[]} series
 */
export function lineChart(x, y, series) {
  return frame(`${y.title} by ${x.title.toLowerCase()}`, (palette) => ({
    type: 'line',
    data: {
      datasets: series.map(({label, points}, index) => ({
        label,
        data: points,
        borderColor: palette(`series-${index % 6}`),
        backgroundColor: `${palette(`series-${index % 6}`)}22`,
        borderDash: DASHES[index % DASHES.length],
        borderWidth: 2.25,
        pointRadius: points.length === 1 ? 4 : 0,
        fill: series.length === 1,
      })),
    },
    options: optionsFor(x, y, series, palette),
  }));
}

/**
 * The chance of each value, without the tails that are too thin to see.
 * @param {Schemas['Distribution']} distribution
 * @param {string} title
 * @param {number} [threshold] Values below it are drawn faint.
 */
export function distributionChart({min, pmf, percentiles}, title, threshold = -Infinity) {
  const least = pmf.reduce((most, chance) => Math.max(most, chance)) * VISIBLE_SHARE;
  const first = Math.min(pmf.findIndex((chance) => chance >= least), percentiles.p10 - min);
  const last = Math.max(pmf.findLastIndex((chance) => chance >= least), percentiles.p90 - min);
  const points = pmf.map((y, index) => ({x: min + index, y})).slice(first, last + 1);
  const label = 'Chance';
  const description = `The chance of each ${title.toLowerCase()}; the median is ${percentiles.p50}`;
  return frame(description, (palette) => ({
    type: 'bar',
    data: {
      datasets: [{
        label,
        data: points,
        backgroundColor: points.map(({x}) => palette(x < threshold ? 'faint' : 'series-0')),
        categoryPercentage: 1,
        barPercentage: points.length > 80 ? 1 : 0.85,
      }],
    },
    options: optionsFor({title}, {title: label, format: percent}, [{label, points}], palette),
  }));
}
