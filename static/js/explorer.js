// The odds page: a chart row lights up its dice, and the address follows the simulated races.
"use strict";

(() => {
  function light(stretch, chosen) {
    const totals = chosen ? chosen.dataset.totals.split(" ") : [];
    for (const row of stretch.querySelectorAll("[data-totals]")) {
      row.classList.toggle("is-lit", row === chosen);
      row.querySelector("button").setAttribute("aria-pressed", row === chosen);
    }
    for (const cell of stretch.querySelectorAll("[data-total]")) {
      cell.classList.toggle("is-lit", totals.includes(cell.dataset.total));
    }
    stretch.classList.toggle("has-lit", !!chosen);
  }

  document.addEventListener("click", ({ target }) => {
    const tapped = target.closest("[data-totals], [data-total]");
    const stretch = tapped?.closest(".stretch");
    if (!stretch) return;
    const { total } = tapped.dataset;
    const row = total ? stretch.querySelector(`[data-totals~="${total}"]`) : tapped;
    light(stretch, row.classList.contains("is-lit") ? null : row);
  });

  // A trial grows frame by frame, unless the reader has asked for less motion.
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (!DiceRaces.isCalm()) detail.parameters.frames = "1";
  });

  // The figures are replaced whole, but a table that was open stays open.
  let wereOpen = [];
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    wereOpen = [...detail.target.querySelectorAll("details[open]")].map((fold) => fold.id);
  });

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    for (const fold of target.querySelectorAll("details")) fold.open = wereOpen.includes(fold.id);
    if (target.id === "figures") return startAfresh();
    if (target.id === "trial") DiceRaces.keep({ races: target.dataset.races, seed: target.dataset.seed, shown: [] });
    const news = target.querySelector("[data-say]");
    if (news) DiceRaces.announce(news.textContent);
  });

  // New rules get the usual question and no trial.
  const startAfresh = () => DiceRaces.keep({ low: [], high: [], view: [], races: [], seed: [], shown: [] });
  document.querySelector(".explorer-rules").addEventListener("input", startAfresh);

  // A link may ask for races with no seed, or for fresh ones. A reload must not roll them again.
  const { races, seed } = document.getElementById("trial")?.dataset ?? {};
  if (Number(races)) DiceRaces.keep({ races, seed, shown: [] });
})();
