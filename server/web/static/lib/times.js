// Times travel as milliseconds since 1970, and are shown in the game's time zone, not the device's.

import { locale, t } from "./i18n.js";

/** The zone is named when the reader's own clock shows another time. */
export function clockTime(time, timeZone, withSeconds = false) {
  const second = withSeconds ? "2-digit" : undefined;
  const date = new Date(time);
  const isDevicesTime = date.toLocaleString(locale, { timeZone }) === date.toLocaleString(locale);
  return date.toLocaleString(locale, {
    timeZone,
    timeZoneName: isDevicesTime ? undefined : "short",
    weekday: "short",
    hour: "2-digit",
    minute: "2-digit",
    second,
  });
}

export function timeLeft(milliseconds) {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  const [days, hours, minutes] = [total / 86400, (total / 3600) % 24, (total / 60) % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  if (days) return t("times.days_and_hours", { days, hours });
  return `${hours ? `${hours}:` : ""}${two(minutes)}:${two(total % 60)}`;
}
