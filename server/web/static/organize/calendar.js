// The game's calendar, and the deadlines to come.

import { h, nothing } from "../lib/dom.js";
import { locale, t } from "../lib/i18n.js";
import { clockTime } from "../lib/times.js";

/** @typedef {{start?: string, end?: string, daily?: string[], pauses?: {from: string, until: string}[]}} Calendar */

/**
 * A calendar's times are already those of the game's zone, so they are read and written as UTC.
 * @param {string} text a time of day, or a date with a time
 */
function written(text) {
  if (!text.includes("T")) return text.slice(0, 5);
  return new Date(`${text}Z`).toLocaleString(locale, {
    dateStyle: "full",
    timeStyle: "short",
    timeZone: "UTC",
  });
}

/**
 * @param {{time_zone: string, clock: {cycle_minutes: number}}} game
 * @param {{calendar: Calendar | null, deadlines: number[]}} overview
 */
export function calendarView({ time_zone, clock }, { calendar, deadlines }) {
  const { start, end, daily = [], pauses = [] } = calendar ?? {};
  /** @param {{from: string, until: string}} pause */
  const pauseLine = ({ from, until }) => {
    const times = { since: written(from), until: written(until) };
    return from.includes("T") ? t("calendar.pause", times) : t("calendar.daily_pause", times);
  };
  const lines = [
    daily.length > 0
      ? t("calendar.daily", { times: daily.map(written).join(", ") })
      : t("calendar.every", { minutes: clock.cycle_minutes }),
    start && t("calendar.start", { time: written(start) }),
    end && t("calendar.end", { time: written(end) }),
    ...pauses.map(pauseLine),
    t("calendar.zone", { time_zone }),
  ];
  const coming = deadlines.map((deadline) => h("li", { class: "pill" }, clockTime(deadline, time_zone)));
  return [
    h(
      "ul",
      { class: "items" },
      lines.filter(Boolean).map((line) => h("li", {}, line)),
    ),
    coming.length > 0
      ? [h("h3", {}, t("calendar.coming")), h("ol", { class: "chips" }, coming)]
      : nothing(t("calendar.none_coming")),
  ];
}
