// Keeps the preview of a class list in step with the list, and helps with ticking pupils.
"use strict";

(() => {
  function offerActions() {
    const isTicked = document.querySelector("#listed :checked") !== null;
    document.getElementById("with-ticked")?.classList.toggle("is-in-reach", isTicked);
    const isTwo = document.querySelectorAll("[name=pupil]:checked").length === 2;
    for (const button of document.querySelectorAll("[data-for-two]")) button.hidden = !isTwo;
  }
  document.addEventListener("change", offerActions);
  offerActions();

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-tick-all]");
    if (!button) return;
    const boxes = [...document.querySelectorAll(`#${button.dataset.tickAll} [type=checkbox]`)];
    const ticked = boxes.some((box) => !box.checked);
    for (const box of boxes) box.checked = ticked;
    offerActions();
  });

  const form = document.getElementById("class-list");
  if (!form) return;
  const preview = () => document.getElementById("preview");
  const reread = () => htmx.trigger(form, "reread");
  let chosen = null;

  // A preview of other names must not be left there to be saved.
  function dropPreview() {
    htmx.trigger(form, "htmx:abort");
    preview().replaceChildren();
    document.getElementById("check").classList.add("btn-primary");
  }

  function refuse(words) {
    const alert = document.createElement("p");
    alert.className = "alert alert-danger";
    alert.setAttribute("role", "alert");
    alert.textContent = words;
    preview().replaceChildren(alert);
    alert.scrollIntoView({ block: "nearest" });
  }

  // A browser refuses to send a file that has been edited since it was chosen. So the form holds
  // a copy, and what is saved is what the preview showed.
  let onDisk = null;
  async function copyFile(box) {
    const [file] = box.files;
    onDisk = file;
    if (file.size <= box.dataset.mostBytes) {
      const bytes = await file.arrayBuffer().catch(refuseFile);
      if (!bytes || box.files[0] !== file) return;
      const copy = new DataTransfer();
      copy.items.add(new File([bytes], file.name));
      box.files = copy.files;
    }
    reread();
  }

  function refuseFile() {
    form.elements.file.value = "";
    dropPreview();
    refuse(form.dataset.fileChanged);
  }

  // Whoever checks again after editing the file means the new one.
  form.addEventListener("click", (event) => {
    if (event.target.closest("#check") && form.elements.file.value) onDisk?.arrayBuffer().catch(refuseFile);
  });

  form.addEventListener("input", (event) => {
    if (event.target.name !== "text") return;
    form.elements.file.value = "";
    dropPreview();
  });

  form.addEventListener("change", (event) => {
    if (event.target.name === "file") {
      dropPreview();
      if (event.target.files.length) copyFile(event.target);
    } else if (event.target.closest("[data-choices], .class-question [type=radio]")) {
      chosen = event.target.closest("details")?.id ?? "";
      reread();
    }
  });

  // Said at once, rather than after a long upload.
  form.addEventListener("htmx:beforeRequest", (event) => {
    const { file, text } = form.elements;
    const size = Math.max(file.files[0]?.size ?? 0, new Blob([text.value]).size);
    if (size <= file.dataset.mostBytes) return;
    event.preventDefault();
    file.value = "";
    refuse(form.dataset.tooBig);
  });

  form.addEventListener("htmx:afterSwap", () => {
    const card = preview().querySelector("[data-preview]");
    document.getElementById("check").classList.toggle("btn-primary", !form.elements.draft);
    if (chosen === null) {
      const target = card.querySelector(".is-invalid") ?? card;
      target.focus({ preventScroll: true });
      target.scrollIntoView({ block: target === card ? "start" : "center" });
    } else {
      document.getElementById(chosen)?.setAttribute("open", "");
      DiceRaces.announce(card.querySelector("h2").textContent);
    }
    chosen = null;
  });
})();
