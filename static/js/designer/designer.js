// The designer's controls. What a tap does is the server's to say: this only names the tap.
// After each edit the designer says "designed", with the data of its parts as the detail.
"use strict";

(() => {
  const DOUBLE_TAP = 400;
  const root = document.querySelector("[data-designer]");
  const parts = root.querySelector(".designer-parts");
  const all = (selector) => [...root.querySelectorAll(selector)];
  const queue = new EditQueue(root.dataset.designer, root.dataset.method, parts.dataset, { draw, idle, notice });
  let tool = parts.dataset.tool ?? "";
  let brush = "2";
  let cursor = 1;
  let lastTap = {};
  let typing = null;
  let afterwards = null;

  function send(edit) {
    afterwards = null;
    queue.add({ tool, ...edit });
    dress();
  }

  // What is in hand and what is on its way show at once, whatever the last reply knew.
  function dress() {
    root.dataset.tool = tool;
    root.classList.toggle("is-waiting", queue.edits.length > 0);
    for (const button of all("[data-pick]")) button.setAttribute("aria-pressed", button.dataset.pick === tool);
    for (const button of all("[data-brush]")) button.setAttribute("aria-pressed", button.dataset.brush === brush);
    const squares = all("[data-square]");
    const tapped = new Set(queue.edits.map((edit) => edit.square));
    cursor = Math.min(cursor, squares.length - 1);
    for (const [number, square] of squares.entries()) {
      square.setAttribute("tabindex", number === cursor ? 0 : -1);
      square.classList.toggle("is-tapped", tapped.has(square.dataset.square));
    }
    const canUndo = queue.past.length || queue.edits.length || queue.held;
    root.querySelector('[data-act="undo"]')?.classList.toggle("is-spent", !canUndo);
  }

  function draw(wanted) {
    const { problem } = parts.dataset;
    // A box that has been typed in no longer follows its attribute. Make that so for every box.
    for (const box of all("[data-option]")) box.value += "";
    morph(parts, wanted);
    tool ||= parts.dataset.tool;
    dress();
    if (parts.dataset.problem !== problem && !queue.edits.length) showProblem();
    root.dispatchEvent(new CustomEvent("designed", { bubbles: true, detail: { ...parts.dataset } }));
  }

  function idle() {
    for (const box of all("[data-option]")) if (box !== typing) box.value = box.defaultValue;
    dress();
    const next = afterwards;
    afterwards = null;
    next?.();
  }

  function notice(name) {
    for (const each of all("[data-notice]")) each.hidden = each.dataset.notice !== name;
  }

  const showProblem = () => root.querySelector(".is-refused")?.scrollIntoView({ block: "nearest", inline: "nearest" });

  function step(button) {
    const box = button.parentNode.querySelector("input");
    const { option, low, high } = box.dataset;
    const now = /^\d+$/.test(box.value) ? box.value : box.defaultValue;
    box.value = Math.min(Math.max(Number(now) + Number(button.dataset.step), low), high);
    send({ act: "set", on: option, to: box.value, run: option });
  }

  function press(control) {
    const { square, pick, act, on = "", to = "", total = "" } = control.dataset;
    // On a tablet a tap leaves the focus where it was, and a typed number would never be sent.
    if (typing) typing.blur();
    if (square) {
      cursor = Number(square);
      send({ act: "tap", square });
    } else if (pick) {
      tool = pick === "share" && tool === pick ? all("[data-pick]")[0].dataset.pick : pick;
      send({});
    } else if (control.dataset.brush) {
      brush = control.dataset.brush;
      dress();
    } else if (act) send({ act, on, to, total, move: brush });
    else step(control);
  }

  root.addEventListener("click", (event) => {
    const control = event.target.closest("[data-square], [data-pick], [data-brush], [data-act], [data-step]");
    if (event.target.matches("input")) event.target.select();
    if (!control) return;
    // The second half of a double tap would take off what the first half put on.
    const isRepeat = control === lastTap.control && event.timeStamp - lastTap.time < DOUBLE_TAP;
    lastTap = { control, time: event.timeStamp };
    if (!isRepeat || "repeats" in control.dataset) press(control);
  });

  root.addEventListener("input", ({ target }) => {
    typing = target;
    if (target.dataset.option === "name") send({ act: "set", on: "name", to: target.value, run: "name" });
  });
  root.addEventListener("change", ({ target }) => {
    typing = null;
    const { option } = target.dataset;
    if (option !== "name") send({ act: "set", on: option, to: target.value });
  });
  root.addEventListener("focusout", () => { typing = null; });

  // Left and right go by the numbers. Up and down cross to the nearest square of the next row.
  function neighbour(square, key) {
    const squares = all("[data-square]");
    const index = squares.indexOf(square);
    const along = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: squares.length - 1 };
    if (key in along) return squares[along[key]] ?? square;
    const heading = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!heading) return null;
    const middle = (each) => ((box) => [box.x + box.width / 2, box.y + box.height / 2])(each.getBBox());
    const [x, y] = middle(square);
    const distance = (each) => Math.hypot(middle(each)[0] - x, middle(each)[1] - y);
    const beyond = squares.filter((each) => (middle(each)[1] - y) * heading > square.getBBox().height / 2);
    return beyond.sort((a, b) => distance(a) - distance(b))[0] ?? square;
  }

  root.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (target.matches("input")) return void (key === "Enter" && target.blur());
    if (key === "z" && (event.ctrlKey || event.metaKey)) send({ act: "undo" });
    else if (key === "Escape" && queue.held) send({});
    else if (!target.dataset.square) return;
    else if (key === "Enter" || key === " ") event.repeat || press(target);
    else {
      const next = neighbour(target, key);
      if (!next) return;
      cursor = Number(next.dataset.square);
      dress();
      next.focus();
    }
    event.preventDefault();
  });

  DiceRaces.designer = {
    send,
    isBusy: () => queue.edits.length > 0,
    // Whatever uses the design waits for the edits on their way. A further edit calls it off.
    whenIdle: (act) => (queue.edits.length ? void (afterwards = act) : act()),
    showProblem,
  };

  root.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-use]");
    if (!link || !(queue.edits.length || parts.dataset.problem)) return;
    event.preventDefault();
    DiceRaces.designer.whenIdle(() => {
      if (!parts.dataset.problem) return location.assign(link.href);
      showProblem();
      DiceRaces.announce(parts.dataset.problem);
      root.querySelector(".designer-figures").animate({ transform: ["none", "scale(1.05)", "none"] }, 300);
    });
  });

  dress();
  queue.work();
  showProblem();
})();
