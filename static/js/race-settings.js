// How a race's pages hand over to the next page.
"use strict";

// Each new page drops out of full screen, and only a tap or a key may go back in.
(() => {
  const { enterFullScreen, isFullScreen } = DiceRaces;
  let isOwed = TabShelf.read("race-full-screen", false);
  TabShelf.write("race-full-screen", false);
  document.documentElement.classList.add("is-scripted");
  if (!enterFullScreen) return;

  document.addEventListener("click", (event) => {
    if (event.target.closest("a, .again")) return TabShelf.write("race-full-screen", isOwed || isFullScreen());
    if (isOwed && !event.target.closest("[data-full-screen]")) enterFullScreen()?.catch(() => {});
    isOwed = false;
  });
})();
