// A page's time, in the hands of a test. Timers fire and replies arrive only when the test lets
// time pass, so a race between the user and the network ends the same way on any machine.

/**
 * Runs in the browser, before the page: stops its clock. A reply takes a seeded number of
 * milliseconds between `least` and `most`, so that some overtake others.
 */
export function stopClock([least, most, seed = 1]) {
  const send = window.fetch;
  const timers = new Map();
  const awaited = [];
  let [now, lastId, state] = [0, 0, seed];

  window.setTimeout = (task, wait = 0) => {
    timers.set(++lastId, {id: lastId, due: now + wait, task});
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id);
  // This would count the real time for which a reply is held.
  AbortSignal.timeout = () => new AbortController().signal;

  /** The clock does not go on until a promise that is given here has been kept. */
  function inRealTime(promise) {
    awaited.push(promise);
    return promise;
  }

  window.fetch = async (url, {signal, ...options} = {}) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    const reply = send(url, options).then(async (whole) => new Response(await whole.blob(), whole));
    await new Promise((resolve) => {
      setTimeout(resolve, least + (most - least) * state / 2 ** 32);
    });
    const response = await inRealTime(reply);
    signal?.throwIfAborted();
    return response;
  };

  for (const [kind, method] of [[Response, 'blob'], [Blob, 'text']]) {
    const read = kind.prototype[method];
    kind.prototype[method] = function watchedRead() {
      return inRealTime(read.call(this));
    };
  }

  async function catchUp() {
    do {
      await Promise.all(awaited.splice(0));
      await window.scheduler.postTask(() => {});
    } while (awaited.length > 0);
  }

  window.passTime = async ({milliseconds = Infinity, selector}) => {
    const end = now + milliseconds;
    while (!(selector && document.querySelector(selector))) {
      const [next] = [...timers.values()].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) {
        now = Number.isFinite(end) ? end : now;
        return;
      }
      timers.delete(next.id);
      now = next.due;
      next.task();
      await catchUp();
    }
  };
}

/** Lets some time pass, or without a figure, all that the page is waiting for. */
export function passTime(page, milliseconds) {
  return page.evaluate((limit) => window.passTime(limit), {milliseconds});
}

/** Lets time pass until an element matches, and no longer. */
export async function passTimeUntil(page, selector) {
  await page.evaluate((limit) => window.passTime(limit), {selector});
  await page.locator(selector).first().waitFor({state: 'attached'});
}
