// Setting up "Does it matter?": the page shows only the choices that count, and takes a forecast's advice.
"use strict";

(() => {
  const form = document.getElementById("lesson-setup");
  const other = document.getElementById("question-own");
  const tell = (box) => box.dispatchEvent(new Event("input", { bubbles: true }));

  function show() {
    document.getElementById("first-rules").hidden = !other.checked || !!form.elements["setup-earlier"]?.value;
    const fold = document.getElementById("rules-fold");
    // A ready question chooses both sides' rules.
    fold.hidden = !other.checked && !fold.querySelector(".is-invalid");
    fold.open = !fold.hidden;
  }

  form.addEventListener("input", ({ target }) => target.name?.startsWith("setup-") && show());

  form.addEventListener("click", (event) => {
    const button = event.target.closest("[data-fills]");
    if (!button) return;
    const box = form.elements[button.dataset.fills];
    if (box.options && ![...box.options].some(({ value }) => value === button.value)) box.add(new Option(button.dataset.label, button.value));
    box.value = button.value;
    box.closest("details")?.setAttribute("open", "");
    // The button is about to go with its advice.
    box.focus({ preventScroll: true });
    tell(box);
  });

  show();
})();
