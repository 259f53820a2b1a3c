// This device's choices. Each is a cookie, which the server can read, and a class on <html>.
"use strict";

(() => {
  const root = document.documentElement;
  const wantsContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
  const chosen = (name) => document.cookie.match(`(?:^|; )${name}=(on|off)`)?.[1];
  const isOn = (name) => (chosen(name) ? chosen(name) === "on" : name === "high-contrast" && wantsContrast.matches);
  let hasOldCharts = false;

  function show() {
    for (const name of ["large-text", "high-contrast", "read-aloud"]) root.classList.toggle(name, isOn(name));
    for (const button of document.querySelectorAll("[data-seeing]")) button.setAttribute("aria-pressed", isOn(button.dataset.seeing));
  }

  // The server letters the charts. A page that has them and does not poll is all in its address.
  function reletter() {
    window.dispatchEvent(new Event("resize"));
    hasOldCharts = !!document.querySelector("[data-live] .chart");
    if (hasOldCharts) DiceRaces.refresh();
    else if (document.querySelector(".d-sm-none > .chart")) location.reload();
  }

  document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
    // Showing no version brings a fresh drawing.
    if (hasOldCharts && elt.hasAttribute("data-live")) parameters.v = "";
  });
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.requestConfig?.parameters.v === "") hasOldCharts = false;
    show();
  });

  document.addEventListener("click", (event) => {
    const name = event.target.closest("[data-seeing]")?.dataset.seeing;
    if (!name) return;
    document.cookie = `${name}=${isOn(name) ? "off" : "on"}; path=/; max-age=31536000; samesite=lax`;
    show();
    if (name === "large-text") reletter();
  });

  wantsContrast.addEventListener("change", show);
  window.addEventListener("pageshow", show);
  document.addEventListener("DOMContentLoaded", show);
  show();
})();
