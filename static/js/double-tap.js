// A double tap does one thing, on every page. Its second half goes wrong in two ways: it lands on
// whatever the first half drew under the finger, or it sends a form again and hides the first answer.
"use strict";

(() => {
  const REST = 500;
  // How long an answer may take. A tap older than this has nothing to do with what is drawn.
  const PATIENCE = 8000;
  const controlOf = (element) => element?.closest("button, a[href], summary");
  const meaningOf = (control) => JSON.stringify([control?.value, control?.getAttribute("href"), control?.textContent]);
  let tap = null;
  let resting = null;
  let restUntil = 0;
  let sent = null;

  // A control that turns up under the finger with a new meaning rests until it can have been seen.
  function restNewcomer() {
    if (!tap || Date.now() - tap.time > PATIENCE) return;
    const control = controlOf(tap.point ? document.elementFromPoint(...tap.point) : document.activeElement);
    if (meaningOf(control) !== tap.meaning) restUntil = Date.now() + REST;
    tap.meaning = meaningOf(control);
    if (!control || control.hasAttribute("aria-disabled") || Date.now() >= restUntil) return;
    resting = control;
    control.setAttribute("aria-disabled", true);
    setTimeout(() => control.removeAttribute("aria-disabled"), restUntil - Date.now());
  }

  window.addEventListener("click", (event) => {
    const control = controlOf(event.target);
    if (!event.isTrusted) return;
    if (control && control === resting && control.hasAttribute("aria-disabled")) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    // A key presses what has the focus, and htmx hands the focus on to its replacement.
    const point = event.detail ? [event.clientX, event.clientY] : null;
    tap = control && { point, time: Date.now(), meaning: meaningOf(control) };
    restUntil = 0;
  }, true);

  // Focus that has left a control which is still there was moved, and not handed to a newcomer.
  window.addEventListener("focusin", ({ target, relatedTarget }) => {
    if (tap && !tap.point && relatedTarget) tap.meaning = meaningOf(controlOf(target));
  });

  // What toggles or steps would be undone or overshot, so in a data-one-tap it rests after a tap.
  window.addEventListener("click", (event) => {
    const control = event.target.closest("button, label, [data-total], [data-totals]");
    if (!event.detail || event.target.matches("input") || !control?.closest("[data-one-tap]")) return;
    if (control.hasAttribute("aria-disabled")) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    control.setAttribute("aria-disabled", true);
    setTimeout(() => control.removeAttribute("aria-disabled"), REST);
  }, true);

  // A script that changes the page itself says "redrawn".
  for (const change of ["htmx:afterSwap", "redrawn"]) document.addEventListener(change, restNewcomer);

  // The next page is drawn under the finger too. The tap's meaning stays behind: it may hold a name.
  window.addEventListener("pagehide", () => TabShelf.write("tap", tap?.point ? { point: tap.point, time: tap.time } : null));
  tap = TabShelf.read("tap");
  restNewcomer();

  // Last in line, so that forms which a script sends have already been taken.
  window.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    const isRepeat = sent?.form === form && sent.submitter === submitter && Date.now() - sent.time < PATIENCE;
    if (isRepeat) event.preventDefault();
    else sent = { form, submitter, time: Date.now() };
  });
  for (const fresh of ["input", "pageshow"]) window.addEventListener(fresh, () => { sent = null; });
})();
