// The two ways to get a number into the box: digits, or one tap a turn with or without dice.
"use strict";

(() => {
  const counter = document.getElementById("counter");
  const rolls = JSON.parse(document.getElementById("rolls").textContent);

  function press(key) {
    const { turns, isStale } = Drafts.current();
    // A number that came back to be changed gives way to the first new digit.
    const typed = key === "delete" ? turns.slice(0, -1) : `${isStale ? "" : turns}${key}`.slice(0, 5);
    Table.type({ turns: typed, isStale: false });
  }

  function count(more) {
    const turns = Math.max((parseInt(Drafts.current().turns, 10) || 0) + more, 0);
    Table.type({ turns: turns ? `${turns}` : "", isCounted: true });
  }

  function show(thrown, line) {
    Dice.show(document.getElementById("rolled-dice"), thrown);
    document.getElementById("rolled-line").textContent = line;
  }

  function roll(kind) {
    const [first, second] = Dice.roll();
    if (kind === "start") return show([first], Panel.fill(counter.dataset.start, { face: first }));
    const { line, again } = rolls.find(({ total }) => total === first + second);
    const isReplaced = again && !Drafts.current().hasRolledAgain;
    show([first, second], isReplaced ? counter.dataset.again : line);
    if (isReplaced) Table.type({ hasRolledAgain: true });
    else count(1);
  }

  const hint = document.getElementById("rolled-line").textContent;
  document.addEventListener("table:switched", () => show([], hint));

  document.getElementById("entry-form").addEventListener("click", (event) => {
    const tapped = event.target.closest("button")?.dataset || {};
    if (tapped.key) press(tapped.key);
    if (tapped.count) count(+tapped.count);
    if (tapped.roll) roll(tapped.roll);
  });
})();
