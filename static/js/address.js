// Keeps what a page shows in its address, so that a reload, Back and a copied link show it too.
"use strict";

(() => {
  const address = new URL(location.href);
  let state = history.state;
  let timer;

  // Each value is a text or a list of them. An empty list takes the name out.
  function change(url, entries) {
    for (const [name] of entries) url.searchParams.delete(name);
    for (const [name, value] of entries) [value].flat().forEach((text) => url.searchParams.append(name, text));
    url.search = url.searchParams.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
    return url.href;
  }

  function save() {
    clearTimeout(timer);
    try {
      history.replaceState(state, "", address.href);
    } catch {
      // Safari allows only 100 changes in 30 seconds.
      timer = setTimeout(save, 1000);
    }
  }

  // A link takes along the names in its data-carries, at once, so it never waits for the network.
  // `scratch` is rough work, which a reload and Back keep but a copied link does not.
  DiceRaces.keep = (values, scratch = state) => {
    const entries = Object.entries(values);
    for (const link of document.querySelectorAll("a[data-carries]")) {
      const carried = link.dataset.carries.split(" ");
      link.href = change(new URL(link.href), entries.filter(([name]) => carried.includes(name)));
    }
    change(address, entries);
    state = scratch;
    save();
  };
})();
