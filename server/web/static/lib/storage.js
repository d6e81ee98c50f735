// What is kept on the device. Private browsing or a full disk may refuse it, and pages then go on without.

const STORAGE_PREFIX = "wargame:";

export function recall(key, otherwise = null, shelf = "localStorage") {
  try {
    return JSON.parse(window[shelf].getItem(STORAGE_PREFIX + key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Whether it could be kept. */
export function keep(key, value, shelf = "localStorage") {
  try {
    window[shelf].setItem(STORAGE_PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Drops every key that starts with `prefix`. */
export function forget(prefix, shelf = "localStorage") {
  try {
    for (const key of Object.keys(window[shelf])) {
      if (key.startsWith(STORAGE_PREFIX + prefix)) window[shelf].removeItem(key);
    }
  } catch {
    // Nothing could be kept there either.
  }
}
