// With no Wi-Fi, a link or a form would swap a table's work for the browser's error page, which
// follows no teacher. So inside a data-stay-put, a tap first asks whether the server is in reach.
"use strict";

(() => {
  const PATIENCE = 5000;
  const probe = document.currentScript.src;
  let isAsking = false;
  let cleared = null;

  async function isInReach() {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), PATIENCE);
    const reply = await fetch(probe, { method: "HEAD", cache: "no-store", signal: stop.signal }).catch(() => null);
    // The Wi-Fi's own sign-in page is no script.
    return !!reply?.ok && /javascript/.test(reply.headers.get("Content-Type"));
  }

  document.addEventListener("click", async (event) => {
    const control = event.target.closest("a[href], form[method=post] button");
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
    if (!control?.closest("[data-stay-put]") || !isPlain || control === cleared) return;
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    const canGo = await isInReach();
    isAsking = false;
    if (!canGo) return htmx.trigger(document.body, "htmx:sendError");
    // A poll may have drawn it again meanwhile.
    cleared = document.getElementById(control.id) ?? control;
    cleared.click();
    cleared = null;
  });
})();
