// What the board takes its time over, no redraw starts again and no tablet gives away.
"use strict";

(() => {
  // The board's, in board.css, and the wait for its next poll.
  const DRUMROLL = 2000;
  const live = () => document.getElementById("live");
  const isRevealed = () => live().hasAttribute("data-revealed");
  const notice = document.getElementById("drumroll");
  let wasRevealed = isRevealed();
  let levellingSince = null;

  function holdBack(isHeld) {
    notice.hidden = !isHeld;
    notice.parentElement.classList.toggle("is-drumroll", isHeld);
  }

  function waitForTheBoard() {
    if (isRevealed() && !wasRevealed) {
      holdBack(true);
      setTimeout(() => holdBack(false), DRUMROLL);
    }
    wasRevealed = isRevealed();
  }

  function carryOnLevelling() {
    const hasCubes = !!live().querySelector(".cube-move");
    levellingSince = hasCubes ? levellingSince ?? document.timeline.currentTime : null;
    document.body.classList.toggle("is-levelling", hasCubes);
    if (!hasCubes) return;
    for (const each of document.getAnimations()) {
      if (each.animationName?.startsWith("cube")) each.startTime = levellingSince;
    }
  }

  if (notice) document.addEventListener("htmx:afterSwap", waitForTheBoard);
  document.addEventListener("htmx:afterSwap", carryOnLevelling);
  carryOnLevelling();
})();
