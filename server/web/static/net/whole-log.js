// All the events that a viewer may know, fetched a page at a time.

const EVENTS_A_PAGE = 2000;

/**
 * @param {import("./api.js").Api} api
 * @returns {Promise<{seq: number, events: object[], reset: boolean}>} as `/events?after=0` would answer
 */
export async function wholeLog(api) {
  /** @type {object[]} */
  const events = [];
  let page = await api.get("/events", { after: 0, limit: EVENTS_A_PAGE });
  while (!page.reset) {
    events.push(...page.events);
    if (!page.next) return { seq: page.seq, events, reset: false };
    page = await api.get("/events", { page: page.next, limit: EVENTS_A_PAGE });
  }
  return wholeLog(api); // A rewrite, or the end of the game, came between two pages.
}
