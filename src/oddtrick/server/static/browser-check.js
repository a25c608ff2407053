// Tells a browser that is too old so. It is not bundled, and keeps to old syntax, because such a browser
// may not be able to read the bundle at all.
(function () {
  var isRecent =
    window.CSS &&
    window.CSS.supports("container-type", "size") &&
    window.CSS.supports("height", "1dvh") &&
    window.CSS.supports("selector(:has(a))") &&
    window.HTMLDialogElement &&
    window.AbortSignal &&
    window.AbortSignal.timeout;
  if (isRecent) return;
  var app = document.getElementById("app");
  app.removeAttribute("id");
  app.innerHTML =
    '<main class="page notice"><h1>This browser is too old for Oddtrick</h1>' +
    "<p>Update it, or open this link on another device.</p>" +
    "<p>An iPhone or iPad needs iOS 16 or later. Elsewhere, use Safari 16, Chrome 111, Edge 111 or " +
    "Firefox 121, or anything newer.</p></main>";
})();
