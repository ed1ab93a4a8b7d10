// The page's own messages. This runs before all else, so it is written for the oldest browsers.

var stopped = false;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** In the game's language once it runs, and in the browser's until then. @param {string} key */
function wordsFor(key) {
  var spoken = byId("heading").textContent ? [document.documentElement.lang] : [];
  var known = spoken
    .concat(navigator.languages || [navigator.language], "en")
    .map(function (code) {
      return SITE.words[code.toLowerCase().split("-")[0]];
    })
    .filter(Boolean);
  return known[0][key];
}

/** Only the first cause is told. @param {string} key @param {unknown} [details] */
function stopWith(key, details) {
  if (stopped) return;
  stopped = true;
  byId("message").textContent = wordsFor(key);
  byId("details").textContent = details ? String(details) : "";
  byId("again").textContent = wordsFor("again");
  byId("again").onclick = function () {
    location.reload();
  };
  byId("cover").hidden = byId("again").hidden = false;
  byId("progress").hidden = byId("game").hidden = true;
}

byId("message").textContent = wordsFor("loading");
addEventListener("error", function (event) {
  if (event.error instanceof SyntaxError) stopWith("old");
});
["WebAssembly", "OffscreenCanvas", "createImageBitmap", "BroadcastChannel"].forEach(
  function (name) {
    if (!(/** @type {any} */ (window)[name])) stopWith("old");
  }
);
