// What every page shares: htmx's manners, polling that wakes and owns up, and announcements.
"use strict";

const DiceRaces = {
  // Read on each request: signing in under another tab changes the token.
  csrfToken() {
    const found = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/);
    return found ? found[1] : "";
  },
  announce(words) {
    document.getElementById("announcer").textContent = words;
  },
  refresh() {
    document.body.dispatchEvent(new Event("refresh"));
  },
  // A tap that was meant for the screen before must not press whatever is under the finger now.
  settle(element, time) {
    element.classList.add("is-settling");
    clearTimeout(element.settling);
    element.settling = setTimeout(() => element.classList.remove("is-settling"), time);
  },
  isCalm: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  // An iPad before 16.4 has only the prefixed names, and an iPhone has no way in.
  isFullScreen: () => !!(document.fullscreenElement || document.webkitFullscreenElement),
  enterFullScreen: (document.documentElement.requestFullscreen || document.documentElement.webkitRequestFullscreen)?.bind(document.documentElement),
};

(() => {
  const isPoll = (event) => event.detail.elt.hasAttribute("data-live");
  let lastSaid = null;
  let notSentTimer;

  const root = document.documentElement;
  root.classList.toggle("can-fill-screen", !!(document.fullscreenEnabled || document.webkitFullscreenEnabled));

  // Safari's 100vh reaches behind its toolbars. Unlike innerHeight, this stays the same in a pinch.
  if (!CSS.supports("height", "100svh")) {
    const measure = () => root.style.setProperty("--screen", `${root.clientHeight}px`);
    window.addEventListener("resize", measure);
    measure();
  }

  // These glide to their transform attribute, which WebKit's animations do not see: they would jump.
  document.addEventListener("animationstart", ({ target }) => {
    if (!target.matches(".cube-move, .is-dealt")) return;
    const { e: x, f: y } = target.transform.baseVal.getItem(0).matrix;
    target.style.transform = `translate(${x}px, ${y}px)`;
  });

  // A fragment carries its news in data-announce. Only a change is read out.
  function announceNews(quietly) {
    const news = document.querySelector("[data-announce]");
    const words = news ? news.dataset.announce : null;
    if (words && words !== lastSaid && !quietly) DiceRaces.announce(words);
    lastSaid = words;
  }

  document.addEventListener("htmx:configRequest", (event) => {
    if (event.detail.verb === "get") return;
    event.detail.headers["X-CSRFToken"] = DiceRaces.csrfToken();
    delete event.detail.parameters.csrfmiddlewaretoken;
  });

  document.addEventListener("submit", (event) => {
    const field = event.target.elements.csrfmiddlewaretoken;
    if (field && DiceRaces.csrfToken()) field.value = DiceRaces.csrfToken();
  }, true);

  // A Wi-Fi sign-in page or a proxy's notice, drawn in its place, would end the polling for good.
  const isStranger = (xhr) => xhr.status === 200 && !xhr.getResponseHeader("HX-Redirect") && !xhr.response.includes("data-live");
  document.addEventListener("htmx:beforeOnLoad", (event) => {
    if (isPoll(event) && isStranger(event.detail.xhr)) event.preventDefault();
  });

  document.addEventListener("htmx:afterRequest", (event) => {
    if (isPoll(event)) document.getElementById("reconnecting").hidden = !!event.detail.successful;
  });

  // Heard before the swap, which may take the asking element, and so its events, out of the page.
  document.addEventListener("htmx:beforeOnLoad", (event) => {
    if (!isPoll(event) && event.detail.xhr.status < 400) document.getElementById("not-sent").hidden = true;
  });

  for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    document.addEventListener(failure, (event) => {
      if (isPoll(event)) return;
      const notice = document.getElementById("not-sent");
      notice.hidden = false;
      clearTimeout(notSentTimer);
      notSentTimer = setTimeout(() => { notice.hidden = true; }, 6000);
    });
  }

  // While an answer takes us to another page, the next poll would begin that load again.
  let quietUntil = 0;
  // Nor may a poll's answer cut a load short: a sign-in would lose the cookie that it was bringing.
  let leavingUntil = 0;
  window.addEventListener("submit", (event) => {
    if (!event.defaultPrevented) leavingUntil = Date.now() + 20000;
  });
  document.addEventListener("htmx:beforeOnLoad", (event) => {
    if (!event.detail.xhr.getResponseHeader("HX-Redirect")) return;
    if (isPoll(event) && Date.now() < leavingUntil) event.preventDefault();
    else quietUntil = leavingUntil = Date.now() + 20000;
  });
  document.addEventListener("htmx:beforeRequest", (event) => {
    if (isPoll(event) && Date.now() < quietUntil) event.preventDefault();
  });

  // A redraw under a finger would swallow the tap. The next poll brings the same news.
  let pressedAt = 0;
  document.addEventListener("pointerdown", () => { pressedAt = Date.now(); }, true);
  for (const release of ["click", "pointercancel"]) {
    document.addEventListener(release, () => { pressedAt = 0; }, true);
  }
  document.addEventListener("htmx:beforeSwap", (event) => {
    if (isPoll(event) && Date.now() - pressedAt < 1000) event.detail.shouldSwap = false;
  });

  // A redraw leaves open the folds that ask for it.
  let openFolds = [];
  document.addEventListener("htmx:beforeSwap", () => {
    openFolds = [...document.querySelectorAll("[data-stays-open][open]")].map((fold) => fold.id);
  });

  document.addEventListener("htmx:afterSwap", () => {
    for (const id of openFolds) document.getElementById(id)?.setAttribute("open", "");
    document.getElementById("reconnecting").hidden = true;
    announceNews(false);
  });
  announceNews(true);

  document.addEventListener("visibilitychange", () => document.hidden || DiceRaces.refresh());
  window.addEventListener("online", DiceRaces.refresh);
  window.addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    quietUntil = leavingUntil = 0;
    DiceRaces.refresh();
  });

  document.addEventListener("click", (event) => {
    if (event.target.closest("[data-print]")) window.print();
    if (!event.target.closest("[data-full-screen]")) return;
    if (DiceRaces.isFullScreen()) (document.exitFullscreen || document.webkitExitFullscreen).call(document);
    else DiceRaces.enterFullScreen?.();
  });
})();
