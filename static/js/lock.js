// After a sign-out or a hand-over, no page from before may stay readable: not in another tab, and
// not one that Back brings out of memory. The server changes a cookie, and they ask for themselves again.
"use strict";

(() => {
  const lock = () => document.cookie.match(/(?:^|; )lock=([^;]+)/)?.[1] ?? "";
  const drawnUnder = lock();

  function check() {
    if (lock() === drawnUnder) return;
    document.body.replaceChildren();
    document.title = "";
    // Never `reload`, which would send a form again. An address with a # would only scroll.
    location.replace(location.href.split("#")[0]);
  }

  for (const event of ["pageshow", "focus", "storage"]) window.addEventListener(event, check);
  // If the hand-over's own answer was lost, a poll's brings the cookie.
  document.addEventListener("htmx:beforeOnLoad", () => setTimeout(check));
  document.addEventListener("visibilitychange", () => document.hidden || check());
  // A change here is the storage event in the other tabs.
  if (drawnUnder) Shelf.write("lock", drawnUnder);
})();
