// Says why the page cannot start, where it cannot. It is not bundled, and keeps to old syntax, because a browser
// that is too old may not be able to read the bundle at all.
(function () {
  var isSite = document.documentElement.getAttribute("data-home") === "site";
  // This is the smallest WebAssembly module that has a vector, which the static site's expert needs.
  var VECTOR_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  var isRecent =
    window.CSS &&
    window.CSS.supports("container-type", "size") &&
    window.CSS.supports("height", "1dvh") &&
    window.CSS.supports("selector(:has(a))") &&
    window.HTMLDialogElement &&
    window.AbortSignal &&
    window.AbortSignal.timeout;

  function refuse(title, lines) {
    var app = document.getElementById("app");
    app.removeAttribute("id");
    app.innerHTML =
      '<main class="page notice"><h1>' + title + "</h1><p>" + lines.join("</p><p>") + "</p></main>";
  }

  function tooOld(ios, chrome) {
    refuse("This browser is too old for Oddtrick", [
      "Update it, or open this link on another device.",
      "An iPhone or iPad needs iOS " +
        ios +
        " or later. Elsewhere, use Safari " +
        ios +
        ", Chrome " +
        chrome +
        ", Edge " +
        chrome +
        " or Firefox 121, or anything newer.",
    ]);
  }

  // The connection may drop, or the host may have replaced the files that an old copy of this page names.
  function onMissingScript(event) {
    if (event.target.type !== "module") return;
    refuse("Oddtrick could not be loaded", [
      "Check your connection. If the site is being updated, it will be back in a few minutes.",
      '<button class="primary" id="again">Try again</button>',
    ]);
    document.getElementById("again").onclick = function () {
      window.location.reload();
    };
  }

  if (!isSite) {
    if (!isRecent) return tooOld("16", "111");
  } else if (window.location.protocol === "file:") {
    return refuse("Oddtrick cannot run from a file", [
      "Put this folder on any web host, and open its address there.",
      "To try it on this computer, run <code>python3 -m http.server --bind 127.0.0.1</code> in this folder, " +
        "and open <code>http://127.0.0.1:8000/</code>.",
    ]);
  } else if (isRecent && !window.WebAssembly) {
    return refuse("This browser has WebAssembly turned off", [
      "Oddtrick needs it to deal the cards and to run the bots.",
      "On an iPhone, iPad or Mac, turn off Lockdown Mode for this site, in Safari’s Website Settings. " +
        "Elsewhere, allow WebAssembly in the browser’s security settings, or use another browser.",
    ]);
  } else if (!isRecent || !window.WebAssembly.validate(new window.Uint8Array(VECTOR_MODULE))) {
    return tooOld("16.4", "112");
  }
  window.addEventListener("error", onMissingScript, true);
})();
