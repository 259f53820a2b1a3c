// Away from its table's page, a tablet still follows the teacher: a pause covers the page, and a
// change of stage or game leads back to the table.
"use strict";

(() => {
  const away = document.getElementById("away");
  const following = () => away.querySelector("[data-following]").dataset.following;
  const isPaused = () => !!away.querySelector(".away-pause");
  let followed = following();
  let wasPaused = false;
  let focused;

  // Names that are being tapped, or have yet to be, are worth staying for.
  function isBusy() {
    const boxes = [...document.querySelectorAll("[data-stay] [type=checkbox]")];
    return boxes.some((box) => box.checked !== box.defaultChecked) || (boxes.length && !boxes.some((box) => box.checked));
  }

  function cover() {
    if (isPaused() === wasPaused) return;
    wasPaused = isPaused();
    if (wasPaused) focused = document.activeElement;
    for (const part of document.querySelectorAll("body > :not(#away):not(.reconnecting)")) {
      if ("inert" in HTMLElement.prototype) part.inert = wasPaused;
      else part.style.visibility = wasPaused ? "hidden" : "";
    }
    if (wasPaused) focused?.blur();
    else focused?.focus({ preventScroll: true });
    DiceRaces.refresh();
  }

  away.addEventListener("htmx:afterSwap", (event) => {
    // The page's own scripts take every swap for theirs.
    event.stopPropagation();
    if (following() !== followed && !isBusy()) location.assign(away.dataset.table);
    followed = following();
    cover();
  });

  // A race's own answers carry the tablet's version, so beside one we ask only when that has moved.
  const version = () => away.querySelector("[data-version]").dataset.version;
  let heard = document.getElementById("race") && version();
  away.addEventListener("htmx:beforeRequest", (event) => heard === version() && event.preventDefault());
  document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    const news = detail.xhr.getResponseHeader("Race-News");
    if (!news || news === heard) return;
    heard = news;
    DiceRaces.refresh();
  });

  window.addEventListener("keydown", (event) => isPaused() && event.stopPropagation(), true);
  cover();
})();
