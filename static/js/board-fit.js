// The board never scrolls. Large text gives way where a scene has no room for it, and a table takes
// the largest type that fits, or else pages.
"use strict";

(() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  // In rem.
  const [LARGEST, SMALLEST, LAST_RESORT] = [1.6, 1, 0.4];
  let [pages, page, subject, wasTurning] = [[], 0, "", false];

  function fitText() {
    const boxes = [root, ...document.querySelectorAll("#live .card, #live .stat, .board-side, .answer-bars, .gallery button")];
    root.style.removeProperty("--larger");
    if (!root.classList.contains("large-text")) return;
    for (const larger of [1.16, 1.08, 1]) {
      if (boxes.some(spills)) root.style.setProperty("--larger", larger);
    }
  }

  function shrink(box, from, to) {
    for (let size = from; ; size = Math.max(to, size * 0.92)) {
      box.style.fontSize = `${size}rem`;
      if (!spills(box) || size === to) return;
    }
  }

  function showOnly(box, rows) {
    for (const table of box.children) {
      for (const row of table.tBodies[0].rows) row.hidden = !rows.includes(row);
      table.hidden = !rows.some((row) => table.contains(row));
    }
  }

  const smallest = () => SMALLEST * getComputedStyle(root).getPropertyValue("--larger");

  function showPage() {
    const [box, button] = [byId("figures"), byId("turn-page")];
    page %= pages.length;
    button.textContent = button.dataset.words.replace("{number}", page + 1).replace("{all}", pages.length);
    showOnly(box, pages[page]);
    // One row may have more names than a page holds.
    shrink(box, smallest(), LAST_RESORT);
  }

  function fitTable() {
    const [box, button] = [byId("figures"), byId("turn-page")];
    const now = box ? document.querySelector("h1").textContent : "";
    if (now !== subject) [subject, page] = [now, 0];
    if (!box) return;
    const rows = [...box.querySelectorAll("tbody tr")];
    button.hidden = true;
    showOnly(box, rows);
    shrink(box, LARGEST * smallest(), smallest());
    if (!spills(box)) return;
    button.hidden = false;
    pages = [[]];
    for (const row of rows) {
      const last = pages[pages.length - 1];
      showOnly(box, [...last, row]);
      if (last.length && spills(box)) pages.push([row]);
      else last.push(row);
    }
    button.hidden = pages.length < 2;
    showPage();
    if (wasTurning) button.focus();
  }

  function fit() {
    wasTurning ||= document.activeElement.id === "turn-page";
    fitText();
    fitTable();
    wasTurning = false;
  }

  document.addEventListener("click", (event) => {
    if (!event.target.closest("#turn-page")) return;
    page += 1;
    showPage();
  });
  // The new button arrives hidden, so htmx cannot give it the focus back.
  document.addEventListener("htmx:beforeSwap", () => { wasTurning = document.activeElement.id === "turn-page"; });
  document.addEventListener("htmx:afterSwap", fit);
  window.addEventListener("resize", fit);
  document.fonts.ready.then(fit);
  fit();
})();
