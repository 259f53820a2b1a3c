// The tablet's own dice, for a table that has none.
"use strict";

const Dice = (() => {
  // Each face twice, in the first die's colour and then the second's.
  const faces = document.getElementById("dice").content.children;
  const roll = () => [...crypto.getRandomValues(new Uint32Array(2))].map((random) => (random % 6) + 1);
  const show = (place, thrown) => place.replaceChildren(...thrown.map((face, which) => faces[(face - 1) * 2 + which].cloneNode(true)));
  return { roll, show };
})();
