// What a table has typed on the hand-in page outlasts a reload, dropped Wi-Fi and a change of step.
"use strict";

(() => {
  const form = document.getElementById("hand-in");
  if (!form) return;
  const shelf = `hand-in ${location.pathname}`;
  const boxes = ["name", "prediction", "reason"].map((name) => form.elements.namedItem(name));
  const draft = TabShelf.read(shelf, {});

  // A box keeps its draft only while the server's words for it are those that were typed over.
  for (const box of boxes) {
    const [over, typed] = draft[box.name] ?? [];
    if (over === box.defaultValue && !("sent" in form.dataset)) box.value = typed;
  }
  form.addEventListener("input", () => {
    TabShelf.write(shelf, Object.fromEntries(boxes.map((box) => [box.name, [box.defaultValue, box.value]])));
  });
})();
