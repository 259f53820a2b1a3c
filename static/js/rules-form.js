// A rules form: a tile or the designer fills the fields, which light a tile. The address follows.
"use strict";

(() => {
  const rules = document.querySelector("[data-rules-form]");
  const named = (name) => [...rules.querySelectorAll(`[name="${name}"]`)];
  const fieldsOf = (tile) => JSON.parse(tile.dataset.fields);
  const tiles = named("variation");
  const standard = fieldsOf(tiles[0]);
  const [shown] = named("variation-shown");
  const wayBack = rules.querySelector("[data-way-back]");
  const card = rules.querySelector("[data-own-design]");
  const [title, summary, news] = card.children;
  const dialog = rules.querySelector("dialog");
  const { designer } = DiceRaces;
  const refusal = () => document.getElementById("refusal");
  // Before Safari 15.4 there is no dialog, and the rules are typed.
  const canDesign = !!dialog.showModal;
  // The second half of a double tap must not land on what the designer covers or uncovers.
  const SETTLE = 400;
  let isPreviewOwed = false;

  function read() {
    const text = (box) => (box.type === "checkbox" ? Number(box.checked) : box.value.trim());
    return Object.fromEntries(Object.keys(standard).map((name) => [name, named(name).map(text).join(",")]));
  }

  function write(fields) {
    for (const [name, text] of Object.entries(fields)) {
      const boxes = named(name);
      const parts = boxes.length > 1 ? text.split(",") : [text];
      boxes.forEach((box, index) => {
        if (box.type === "checkbox") box.checked = text === "1";
        else box.value = parts[index];
      });
    }
  }

  const isOnShow = (fields) => Object.entries(read()).every(([name, text]) => fields[name] === text);
  const queryOf = (fields) => String(new URLSearchParams(fields));

  // A design that is replaced or left behind can be had back, for as long as the tab is open.
  const DESIGN = `design-${rules.dataset.rulesForm}`;
  let design = TabShelf.read(DESIGN);

  function putDesignAside() {
    if (shown.value) return;
    design = { fields: read(), summary: summary.textContent };
    TabShelf.write(DESIGN, design);
  }

  function keepInAddress() {
    const changes = Object.entries(read()).map(([name, text]) => [name, text && text !== standard[name] ? text : []]);
    const { form } = shown;
    DiceRaces.keep({
      ...(form.elements.game && { game: form.elements.game.value }),
      ...Object.fromEntries(changes),
      // A page that starts something may open on a lesson's rules, unless it is told otherwise.
      variation: form.method === "post" && tiles[0].checked ? tiles[0].value : [],
      "variation-shown": [],
    });
  }

  function showFields() {
    for (const tile of tiles) tile.checked = isOnShow(fieldsOf(tile));
    shown.value = tiles.find((tile) => tile.checked)?.value ?? "";
    card.hidden = !!shown.value;
    title.textContent = read().name || title.dataset.unnamed;
    if (!design?.fields) return;
    // Once there, the button stays, so that nothing moves under a finger.
    wayBack.disabled = isOnShow(design.fields);
    if (!wayBack.disabled && shown.value) wayBack.hidden = false;
  }

  // For the page's own preview, which listens to its form.
  const tellForm = () => shown.dispatchEvent(new Event("input", { bubbles: true }));

  // While edits are on their way, the designer knows the design better than the fields do.
  const handOver = () => designer.isBusy() || designer.send({ design: queryOf(read()) });

  function replace(fields) {
    putDesignAside();
    write(fields);
    if (designer.isBusy()) designer.send({ design: queryOf(read()) });
  }

  function mixIn(tile) {
    putDesignAside();
    wayBack.hidden = !design;
    handOver();
    designer.send({ act: "add", on: tile.value });
  }

  function openDesigner() {
    dialog.showModal();
    // Not on the name, which would bring up a tablet's keyboard.
    dialog.querySelector("[data-designer]").focus();
    DiceRaces.settle(document.body, SETTLE);
    handOver();
    designer.whenIdle(designer.showProblem);
  }

  // Capturing, so that the fields are right before htmx reads them.
  rules.addEventListener("input", ({ target }) => {
    if (tiles.includes(target)) {
      const hasDesign = !shown.value || designer.isBusy();
      if (canDesign && hasDesign && target !== tiles[0]) mixIn(target);
      else replace(fieldsOf(target));
    }
    if (target !== shown) {
      // What the server said about the last values no longer holds.
      rules.querySelectorAll(".invalid-feedback").forEach((message) => message.remove());
      refusal().textContent = news.textContent = "";
    }
    showFields();
    keepInAddress();
  }, true);

  dialog.addEventListener("designed", ({ detail }) => {
    const sent = new URLSearchParams(detail.design);
    const fields = Object.fromEntries(Object.entries(standard).map(([name, usual]) => [name, sent.get(name) ?? usual]));
    isPreviewOwed ||= !isOnShow(fields) || !!refusal().textContent;
    write(fields);
    summary.textContent = detail.summary;
    refusal().textContent = detail.problem;
    news.textContent = dialog.open ? "" : detail.words;
    showFields();
    keepInAddress();
    if (!dialog.open) catchUp();
  });

  // A preview behind the designer would only slow it down.
  function catchUp() {
    if (isPreviewOwed) tellForm();
    isPreviewOwed = false;
  }

  dialog.addEventListener("close", catchUp);
  dialog.querySelector("[data-done]").addEventListener("click", () => {
    dialog.close();
    DiceRaces.settle(document.body, SETTLE);
  });
  rules.querySelector("[data-open-designer]").addEventListener("click", openDesigner);

  wayBack.addEventListener("click", () => {
    const wanted = design;
    replace(wanted.fields);
    summary.textContent = wanted.summary;
    wayBack.dispatchEvent(new Event("input", { bubbles: true }));
  });
  window.addEventListener("pagehide", putDesignAside);

  // Rules go nowhere until they are whole. Refused ones lead to the designer, which marks the square.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-carries~=pace]");
    if (!canDesign || !link || !(designer.isBusy() || refusal().textContent)) return;
    event.preventDefault();
    designer.whenIdle(() => (refusal().textContent ? openDesigner() : location.assign(link.href)));
  });
  shown.form.addEventListener("submit", (event) => {
    if (!designer.isBusy()) return;
    event.preventDefault();
    designer.whenIdle(() => setTimeout(() => event.submitter?.click()));
  });

  // Out of the form, which must not hear its typing.
  document.body.append(dialog);
  dialog.hidden = !canDesign;
  rules.querySelector(".own-rules").hidden = canDesign;
  rules.querySelector("[data-scripted]").hidden = !canDesign;
  showFields();
  if (refusal().textContent) refusal().scrollIntoView({ block: "center" });
  if (canDesign && location.hash === "#design") openDesigner();
})();
