// The globe's menu. A new language needs a new page, so what was typed is carried across to it.
"use strict";

(() => {
  const form = document.getElementById("language-form");
  const isAnswer = "answersForm" in form.dataset;
  const isTick = (field) => ["checkbox", "radio"].includes(field.type);
  const valueOf = (field) => (isTick(field) ? field.checked : field.value);
  const keyOf = (field) => JSON.stringify([field.id, field.name, isTick(field) && field.value]);
  // Scripts that keep their own drafts mark their part of the page.
  const fields = () => [...document.querySelectorAll("main :is(input, textarea, select)[name]")]
    .filter((field) => !["hidden", "password", "file"].includes(field.type) && !field.closest("[data-keeps-drafts]"));
  const touched = new WeakSet();
  document.addEventListener("input", (event) => touched.add(event.target), true);
  const isTyped = (field) => isAnswer || touched.has(field) || (isTick(field) && field.checked !== field.defaultChecked);

  function close(except) {
    for (const menu of document.querySelectorAll(".device-menu[open]")) menu.open = menu.contains(except);
  }
  document.addEventListener("click", (event) => close(event.target));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    document.querySelector(".device-menu[open] summary")?.focus();
    close(null);
  });

  document.addEventListener("click", async (event) => {
    const button = event.target.closest("[form=language-form]");
    if (!button) return;
    // A preview of what was sent has no address to come back to, so it stays as it is.
    if (isAnswer && document.querySelector("main [data-unsaved]")) {
      event.preventDefault();
      const body = new URLSearchParams({ language: button.value });
      const answer = await fetch(form.action, { method: "POST", body, headers: { Accept: "text/plain" } }).catch(() => null);
      const note = Object.assign(document.createElement("p"), { className: "w-100 m-0" });
      note.textContent = answer?.ok ? form.dataset.fromNextPage : document.getElementById("not-sent").textContent;
      button.parentElement.querySelector("p")?.remove();
      button.parentElement.append(note);
      return DiceRaces.announce(note.textContent);
    }
    // With no Wi-Fi, leaving would swap a working keypad for the browser's error page.
    if (!navigator.onLine || !document.getElementById("reconnecting").hidden) {
      event.preventDefault();
      return document.body.dispatchEvent(new CustomEvent("htmx:sendError", { bubbles: true, detail: { elt: form } }));
    }
    if (!isAnswer) form.elements.next.value = location.pathname + location.search;
    const typed = fields().filter(isTyped).map((field) => [keyOf(field), valueOf(field)]);
    TabShelf.write("typed", { page: new URL(form.elements.next.value, location).pathname, typed });
  });

  // After every other script, so that previews hear of what is put back.
  document.addEventListener("DOMContentLoaded", () => {
    const kept = TabShelf.read("typed");
    TabShelf.remove("typed");
    if (kept?.page !== location.pathname) return;
    const typed = new Map(kept.typed);
    for (const field of fields()) {
      const value = typed.get(keyOf(field));
      if (value === undefined || value === valueOf(field)) continue;
      field[isTick(field) ? "checked" : "value"] = value;
      for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
    }
  });
})();
