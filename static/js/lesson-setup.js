// The new-lesson page keeps its choices in the address, as the rules form does its own.
"use strict";

(() => {
  const form = document.getElementById("lesson-setup");

  form.addEventListener("input", ({ target }) => {
    if (!target.name || target.closest("[data-rules-form]")) return;
    const sent = new FormData(form);
    const own = [...form.querySelectorAll('[name^="setup-"]')].map((box) => box.name);
    const names = own.includes(target.name) ? own : [target.name];
    DiceRaces.keep(Object.fromEntries(names.map((name) => [name, sent.getAll(name)])));
    // A plan's own fields may offer the class's earlier lessons.
    if (target.name === "school_class" && own.length) location.reload();
  });

  // The browser cannot point at a field that is folded away.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
})();
