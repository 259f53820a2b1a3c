// Plays each change out: the dice tumble, and only then is the scene swapped and a counter glides.
"use strict";

(() => {
  const TUMBLE = 450;
  // How much longer a glide takes when it goes along a short cut or a wrong turn.
  const JUMP = 900;
  const race = () => document.getElementById("race");
  const speed = () => Number(document.documentElement.dataset.speed || 1);
  let shown = race();
  let isTumbling = false;

  DiceRaces.jumpTime = () => (race().querySelector("[data-jumps]") && !DiceRaces.isCalm() ? JUMP / speed() : 0);

  function tumble(time) {
    const thrown = shown.querySelector(".thrown");
    if (!thrown) return;
    thrown.classList.add("is-tumbling");
    const flicker = setInterval(() => {
      [...thrown.children].forEach((die, which) => {
        const faces = document.querySelectorAll(`[data-die="${which}"] .die`);
        die.innerHTML = faces[Math.floor(Math.random() * faces.length)].innerHTML;
      });
    }, 70);
    setTimeout(() => clearInterval(flicker), time);
  }

  function glide(counter) {
    const frames = counter.dataset.glide.split(" ").map((place) => {
      const [x, y] = place.split(",");
      return { transform: `translate(${x}px, ${y}px)` };
    });
    const duration = (Math.min(400 + frames.length * 30, 900) + ("jumps" in counter.dataset ? JUMP : 0)) / speed();
    counter.animate(frames, { duration, easing: "ease-in-out" });
    // A swimmer turns round on reaching the wall, not on the way to it.
    for (const [part, visibility] of [[".arriving", "visible"], [".turned", "hidden"]]) {
      counter.querySelector(part)?.animate([{ visibility }, { visibility }], duration);
    }
  }

  function playRoll(scene) {
    const moved = scene.querySelectorAll("[data-glide]");
    const arena = scene.querySelector(".arena");
    if (!arena) return;
    const isFinished = "finished" in scene.dataset;
    const isWon = isFinished || "newWinner" in scene.dataset;
    DiceRaces.sound(isWon ? "win" : moved.length || !scene.querySelector(".is-lit") ? "move" : "stuck");
    if (DiceRaces.isCalm()) return;
    moved.forEach(glide);
    const wait = DiceRaces.jumpTime();
    // The podium and the cheer let a jump end first.
    for (const cover of arena.querySelectorAll(":scope > .overlay, :scope > .cheer")) {
      for (const entrance of cover.getAnimations({ subtree: true })) entrance.currentTime -= wait;
    }
    if (isWon) DiceRaces.throwConfetti(arena, wait + (isFinished ? 1900 : 500));
  }

  // The scene is held back while the dice tumble, and no poll may overtake it.
  document.addEventListener("htmx:beforeRequest", (event) => {
    if (isTumbling && event.target === shown) event.preventDefault();
  });

  document.addEventListener("htmx:beforeSwap", (event) => {
    if (event.target !== shown || !event.detail.shouldSwap) return;
    if (isTumbling) return void (event.detail.shouldSwap = false);
    const answer = new DOMParser().parseFromString(event.detail.serverResponse, "text/html");
    // Other news of a lesson, such as a pupil joining, can wait for a draw or a glide to end.
    const [now, next] = [document, answer].map((page) => page.querySelector("[name=version]").value);
    const isMoving = shown.getAnimations({ subtree: true }).length > 0;
    if (now === next && isMoving && !answer.querySelector(".race-paused")) event.detail.shouldSwap = false;
    if (!answer.querySelector("[data-tumble]")) return;
    DiceRaces.sound("dice");
    if (DiceRaces.isCalm()) return;
    const time = Math.round(TUMBLE / speed());
    isTumbling = true;
    tumble(time);
    event.detail.swapOverride = `outerHTML swap:${time}ms`;
  });

  document.addEventListener("htmx:afterSwap", () => {
    const [before, scene] = [shown, race()];
    if (scene === before) return;
    [shown, isTumbling] = [scene, false];
    const isOnwards = Number(scene.dataset.steps) > Number(before.dataset.steps);
    if ("newRoll" in scene.dataset) playRoll(scene);
    else if (isOnwards && scene.dataset.scene === "race") DiceRaces.sound("marks");
    else if (isOnwards) DiceRaces.drawNames(() => DiceRaces.sound("name"));
    document.dispatchEvent(new Event("race:shown"));
  });
})();
