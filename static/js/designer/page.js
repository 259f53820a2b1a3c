// On the designer's own page, the address is the design.
"use strict";

(() => {
  const names = new Set(new URLSearchParams(location.search).keys());

  document.addEventListener("designed", ({ detail }) => {
    const design = new URLSearchParams(detail.design);
    design.delete("game");
    for (const name of design.keys()) names.add(name);
    DiceRaces.keep(Object.fromEntries([...names].map((name) => [name, design.getAll(name)])));
  });
})();
