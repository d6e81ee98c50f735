// Tells a browser that is too old for the pages, in place of a blank screen. It runs before the modules, and
// in any browser, so it keeps to old syntax. Its element holds the message in each language.

/** Together, these came with the oldest versions that docs/weekend.md names. */
function isRecentEnough() {
  return "toSorted" in Array.prototype && CSS.supports("selector(:has(a))");
}

/** @param {Record<string, string>} messages */
function inReadersLanguage(messages) {
  const asked = /[?&]lang=(\w+)/.exec(location.search);
  const tags = (asked ? [asked[1]] : []).concat(navigator.languages || navigator.language);
  for (let index = 0; index < tags.length; index++) {
    const code = tags[index].split("-")[0].toLowerCase();
    if (messages[code]) return code;
  }
  return "en";
}

/** @param {Element} script */
function sayTooOld(script) {
  const messages = JSON.parse(script.getAttribute("data-messages") || "{}");
  const root = document.documentElement;
  root.lang = inReadersLanguage(messages);
  const message = document.createElement("p");
  message.textContent = messages[root.lang];
  message.style.cssText = "max-width: 26em; margin: 15vh auto; padding: 1em; font: 1.2em/1.4 sans-serif";
  // Nothing further is read or run.
  window.stop();
  root.appendChild(document.createElement("body")).appendChild(message);
}

if (!isRecentEnough()) sayTooOld(document.scripts[document.scripts.length - 1]);
