// Numbers as people type and read them.

const SUFFIXES = {'': 'e0', k: 'e3', m: 'e6'};

/**
 * Reads a number such as `+7`, `80k`, `1,5m`, `1,200k` or, if it must be whole, `80,000` or
 * `80.000`.
 * Anything else is returned as it was typed, for the service to refuse in its own words.
 * @param {string} typed
 * @param {boolean} whole
 */
export function readNumber(typed, whole) {
  const text = typed.trim().toLowerCase().replace('−', '-');
  if (whole && /^[1-9]\d{0,2}([,.\s]\d{3})+$/.test(text)) {
    return Number(text.replace(/\D/g, ''));
  }
  const ungrouped = /^[1-9]\d{0,2}(,\d{3})+\s*k$/.test(text) ? text.replaceAll(',', '') : text;
  const match = /^([+-]?(?:\d+[.,]?\d*|[.,]\d+))\s*([km]?)$/.exec(ungrouped);
  if (!match) {
    return text === '' ? undefined : typed;
  }
  const suffix = /** @type {keyof SUFFIXES} */ (match[2]);
  const value = Number(match[1].replace(',', '.') + SUFFIXES[suffix]);
  return Number.isFinite(value) ? value : typed;
}

/**
 * Reads a percentage, with its sign or without.
 * @param {string} typed
 */
export function readPercent(typed) {
  const value = readNumber(typed.replace(/%\s*$/, ''), false);
  return typeof value === 'string' ? typed : value;
}

/**
 * @param {number} value
 * @param {number} decimals The most to show.
 */
export function amount(value, decimals = 0) {
  return value.toLocaleString('en', {maximumFractionDigits: decimals});
}

/**
 * Words a chance, never rounding it to "impossible" or "certain".
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) {
    return '<0.1%';
  }
  return chance < 1 && chance > 0.999 ? '>99.9%' : `${amount(chance * 100, 1)}%`;
}

/**
 * Words a count as OpenFront's screen does: three digits, rounded down, as in 12.3K.
 * @param {number} value
 */
export function compact(value) {
  return Math.trunc(value).toLocaleString('en', {
    notation: 'compact',
    maximumSignificantDigits: 3,
    roundingMode: 'trunc',
  });
}

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.round(seconds);
  if (whole < 60) {
    return `${amount(seconds, 1)} s`;
  }
  const minutes = `${Math.floor(whole / 60)} min`;
  return whole % 60 === 0 ? minutes : `${minutes} ${whole % 60} s`;
}
