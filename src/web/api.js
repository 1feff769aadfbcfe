// The client of the service. It knows nothing of the page, and can be copied into another.

/** The service's root, found from this file's address so that any path prefix works. */
export const root = new URL('../', import.meta.url);

/** A request that the service refused, with each fault at its JSON pointer. */
export class Refusal extends Error {
  /** @param {Fault[]} faults */
  constructor(faults) {
    super(faults.map((fault) => fault.detail).join(' '));
    this.faults = faults;
  }
}

/**
 * Returns what a problem document, or any other error, says is wrong.
 * @param {unknown} cause
 * @returns {Fault[]}
 */
export function faultsOf(cause) {
  if (cause instanceof Error) {
    return cause instanceof Refusal ? cause.faults : [{pointer: '', detail: cause.message}];
  }
  const problem = /** @type {Schemas['Problem']} */ (cause);
  return problem.errors?.length ? problem.errors : [{pointer: '', detail: problem.detail}];
}

/**
 * Returns the address of a route, which is always under the root.
 * @param {string} route
 */
export function addressOf(route) {
  return new URL(`./${route.replace(/^\//, '')}`, root);
}

/**
 * @param {string} route
 * @param {RequestInit} options
 */
async function send(route, options) {
  const response = await fetch(addressOf(route), options).catch((cause) => {
    throw new Error('The service cannot be reached.', {cause});
  });
  if (response.ok) {
    return response.json();
  }
  if (response.headers.get('Content-Type') === 'application/problem+json') {
    throw new Refusal(faultsOf(await response.json()));
  }
  throw new Error(`The service answered with status ${response.status}.`);
}

/**
 * @template {Route} Path
 * @param {Path} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply<Path>>}
 */
export function post(route, request, signal) {
  const headers = {'Content-Type': 'application/json'};
  return send(route, {method: 'POST', headers, body: JSON.stringify(request), signal});
}

/**
 * Reads reference data. The browser's cache and the service's ETags make a repeat cheap.
 * @template {Route} Path
 * @param {Path} route
 * @param {Record<string, string | number | boolean | undefined>} keys `name` fills `{name}`.
 * @returns {Promise<Reply<Path>>}
 */
export function get(route, {name = '', ...keys} = {}) {
  const given = Object.entries(keys).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return send(`${route.replace('{name}', encodeURIComponent(name))}?${query}`, {});
}

/**
 * Makes several calls in one round trip. Each gets its reply, or the faults that it has.
 * @param {Call[]} requests
 * @param {AbortSignal} [signal]
 * @returns {Promise<{reply?: unknown, faults: Fault[]}[]>}
 */
export async function batch(requests, signal) {
  const {results} = await post('/v1/batch', {requests}, signal);
  return results.map(({status, body}) =>
    status === 200 ? {reply: body, faults: []} : {faults: faultsOf(body)});
}

/**
 * Returns a shell command that makes a call.
 * @param {string} route
 * @param {string} [body] JSON text; without it the call is a GET.
 */
export function curlCommand(route, body) {
  const quote = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;
  const command = `curl -s ${quote(addressOf(route).href)}`;
  return body === undefined
    ? command
    : `${command} -H 'Content-Type: application/json' -d ${quote(body)}`;
}

/** Returns a function whose each call gives a fresh signal, and aborts the one before. */
export function newestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
