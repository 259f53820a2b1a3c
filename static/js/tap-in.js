// The keypad that opens over the board. The server draws it; this types into it and closes it.
"use strict";

(() => {
  const pad = document.getElementById("pad");
  const box = () => document.getElementById("turns");
  const stopAsking = () => box().form.classList.remove("is-asking");

  function close() {
    const name = document.getElementById(`name-${pad.querySelector("[name=pupil]")?.value}`);
    const hadFocus = pad.contains(document.activeElement);
    pad.replaceChildren();
    if (hadFocus) name?.focus();
    document.dispatchEvent(new Event("redrawn"));
  }

  function press(key) {
    // A number that came back to be changed gives way to the first new digit.
    const typed = box().form.classList.contains("is-asking") ? "" : box().value;
    box().value = key === "delete" ? box().value.slice(0, -1) : `${typed}${key}`.slice(0, 5);
    stopAsking();
  }

  pad.addEventListener("input", stopAsking);
  pad.addEventListener("keydown", (event) => event.key === "Escape" && close());
  pad.addEventListener("click", (event) => {
    const key = event.target.closest("[data-key]");
    if (key) press(key.dataset.key);
    if (!event.target.closest("#pad-close") || !document.getElementById("live")) return;
    event.preventDefault();
    close();
  });

  // When the teacher moves on, the pad goes too, unless that would lose a number.
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    const hasMovedOn = target.id === "live" && !document.getElementById("tap-names");
    if (hasMovedOn && pad.firstElementChild && !box()?.value) close();
  });
})();
