// A race's polls and moves are answered with a patch on the last markup. See races/play/patches.py.
"use strict";

(() => {
  const HEADER = "Race-Markup";
  const form = document.getElementById("move");
  const race = () => document.getElementById("race");
  let held = { name: "none", pieces: [] };
  let isMoving = false;

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.target !== race()) return;
    detail.headers[HEADER] = held.name;
    detail.held = held;
    if (detail.elt === form) detail.parameters.steps = race().dataset.steps;
  });

  function patch({ currentTarget: scene, detail }) {
    if (detail.target !== scene) return;
    const name = detail.xhr.getResponseHeader(HEADER);
    // An answer that another has overtaken is dropped, and so is a Wi-Fi sign-in page.
    if (!name || !scene.isConnected) detail.shouldSwap = false;
    if (!name) return;
    const pieces = detail.serverResponse.split("<").flatMap((piece) => {
      const copy = piece.match(/^(\d+)\+(\d+)$/);
      return copy ? detail.requestConfig.held.pieces.slice(+copy[1], +copy[1] + +copy[2]) : piece;
    });
    held = { name, pieces };
    detail.serverResponse = pieces.join("<");
  }

  // On the scene itself, since the page hears nothing from one that has been replaced.
  const listen = () => race().addEventListener("htmx:beforeSwap", patch);
  document.addEventListener("race:shown", listen);
  listen();

  // The answer to a move brings all the news, so no poll need fetch it too.
  form.addEventListener("htmx:beforeSend", () => { isMoving = true; });
  form.addEventListener("htmx:afterRequest", () => { isMoving = false; });
  document.addEventListener("htmx:beforeRequest", (event) => {
    if (isMoving && event.target === race()) event.preventDefault();
  });
})();
