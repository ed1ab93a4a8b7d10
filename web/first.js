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
  byId("progress").hidden = byId("game").hidden = byId("by-ear").hidden = true;
}

/** While it loads, the button only keeps the wish, for main.js to pass on. */
function wishToPlayByEar() {
  var wished = byId("by-ear").getAttribute("aria-pressed") === "true";
  byId("by-ear").setAttribute("aria-pressed", String(!wished));
}

byId("message").textContent = wordsFor("loading");
byId("by-ear").textContent = wordsFor("by ear");
byId("by-ear").onclick = wishToPlayByEar;
byId("by-ear").hidden = false;
addEventListener("keydown", function (event) {
  var loading = !byId("cover").hidden && !stopped;
  if (loading && event.key === "F8" && !event.repeat) byId("by-ear").click();
});
addEventListener("error", function (event) {
  if (event.error instanceof SyntaxError) stopWith("old");
});
["WebAssembly", "OffscreenCanvas", "createImageBitmap", "BroadcastChannel"].forEach(
  function (name) {
    if (!(/** @type {any} */ (window)[name])) stopWith("old");
  }
);
