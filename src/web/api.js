// The client of the service. It knows nothing of the page, and can be copied into another.

/** The service's root, found from this file's address so that any path prefix works. */
export const root = new URL('../', import.meta.url);

/** Far longer than the service lets any calculation take. */
const PATIENCE_SECONDS = 10;

/** No answer came, so the same request is worth sending again. */
export class Outage extends Error {}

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
 * Returns the response to a call and its whole body, or throws an Outage.
 * @param {string} route
 * @param {RequestInit} options
 */
export async function reach(route, options) {
  const patience = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  const signal = AbortSignal.any(options.signal ? [patience, options.signal] : [patience]);
  try {
    const response = await fetch(addressOf(route), {...options, signal});
    return {response, body: await response.blob()};
  } catch (cause) {
    throw new Outage(patience.aborted
      ? `The service gave no answer in ${PATIENCE_SECONDS} seconds.`
      : 'The service cannot be reached.', {cause});
  }
}

/**
 * @param {string} route
 * @param {RequestInit} options
 */
async function send(route, options) {
  const {response: {ok, status}, body} = await reach(route, options);
  const isProblem = body.type === 'application/problem+json';
  const document = (ok || isProblem) && JSON.parse(await body.text());
  if (ok) {
    return document;
  }
  if (isProblem && status < 500) {
    throw new Refusal(faultsOf(document));
  }
  throw new Outage(isProblem ? document.detail : `The service answered with status ${status}.`);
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
  const {href, pathname} = addressOf(route);
  const picture = /\w+\.(png|svg)$/.exec(pathname)?.[0];
  // curl takes brackets and braces in an address for a pattern, and prints no picture.
  const options = `${/[[\]{}]/.test(href) ? ' -g' : ''}${picture ? ` -o ${picture}` : ''}`;
  const command = `curl -s ${quote(href)}${options}`;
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
