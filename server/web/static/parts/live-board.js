// Keeps a map and a feed in step with the game.

import { Feed } from "../lib/feed.js";
import { coalesced } from "../net/api.js";

const FEED_START = 80;
const REST_MS = 250;

/** `show(view, events)` gets the present, with the events that led to it. */
export function followView(session, show) {
  let pending = [];
  const refresh = coalesced(async () => {
    const events = pending;
    pending = [];
    show(await session.api.get("/view"), events);
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  });
  session.onChange(({ events, reset }) => {
    pending = reset ? [] : pending.concat(events);
    if (reset || events.length) refresh();
  });
  return refresh;
}

/** A feed of the present, for as long as `isLive()`. */
export function liveFeed(session, onEvent, isLive = () => true) {
  const feed = new Feed({ owners: session.owners, cycleName: (number) => session.cycleName(number), onEvent });
  let meanwhile = [];
  const reload = coalesced(async () => {
    meanwhile = [];
    const { events } = await session.api.get("/events", { last: FEED_START });
    if (!isLive()) return;
    feed.show(events);
    feed.add(meanwhile.splice(0));
  });
  session.onChange(({ events, reset }) => {
    if (reset) reload();
    meanwhile = meanwhile.concat(events).slice(-1000);
    if (isLive()) feed.add(events);
  });
  return { feed, reload };
}
