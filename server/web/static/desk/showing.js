// Whom the desk is being shown to. It is in the address, so that a reload or another language keeps it
// even on a device that can store nothing.

const PARAMETER = "shown";

/** Owners' codes with commas between, or "" while the desk is the organizer's own. */
export function shownTo() {
  return new URLSearchParams(location.search).get(PARAMETER) ?? "";
}

/** @param {string} audience */
export function keepShownTo(audience) {
  const address = new URL(location.href);
  if (audience) address.searchParams.set(PARAMETER, audience);
  else address.searchParams.delete(PARAMETER);
  history.replaceState(null, "", address);
}
