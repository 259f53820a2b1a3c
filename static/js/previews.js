// A form with data-preview redraws its hx-target as it changes. Until the two agree, however slow
// or broken the network, the target is marked as out of date and its buttons do nothing.
"use strict";

(() => {
  const RETRY_AFTER = 2000;
  // Forms that have changed since they last asked.
  const changed = new WeakSet();
  let retry;
  const onPreview = (type, act) => document.addEventListener(type, (event) => {
    const form = event.target.closest?.("form[data-preview]");
    if (form) act(form, event);
  }, true);

  onPreview("input", (form) => {
    changed.add(form);
    const target = document.querySelector(form.getAttribute("hx-target"));
    target.setAttribute("aria-busy", true);
    for (const button of target.querySelectorAll("button")) button.disabled = true;
    // data-preview names the fields that belong in the address. A rules form sees to its own.
    const sent = new FormData(form);
    const names = form.dataset.preview.split(" ").filter(Boolean);
    DiceRaces.keep(Object.fromEntries(names.map((name) => [name, sent.getAll(name)])));
  });

  onPreview("htmx:beforeRequest", (form) => changed.delete(form));

  onPreview("htmx:beforeOnLoad", (form, event) => {
    const { status, response } = event.detail.xhr;
    if (status >= 500) return;
    if (changed.has(form)) return event.preventDefault();
    const ids = [form.getAttribute("hx-target").slice(1), "refusal"];
    if (status === 200 && ids.some((id) => response.includes(`id="${id}"`))) return;
    // A sign-in page, ours or the Wi-Fi's. The address has every choice, so nothing is lost.
    event.preventDefault();
    location.reload();
  });

  for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    onPreview(failure, (form, event) => {
      event.stopPropagation();
      document.getElementById("reconnecting").hidden = false;
      clearTimeout(retry);
      retry = setTimeout(askAgain, RETRY_AFTER);
    });
  }

  function askAgain() {
    for (const form of document.querySelectorAll("form[data-preview]")) {
      if (document.querySelector(`${form.getAttribute("hx-target")}[aria-busy]`)) htmx.trigger(form, "again");
    }
  }

  // Back can return to a page that was left while it waited.
  document.body.addEventListener("refresh", askAgain);
})();
