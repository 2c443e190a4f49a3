// Keeps the running log current while the screen is wide enough to show it, and otherwise fetches nothing.
(() => {
  const log = document.getElementById("log");
  let asked;

  async function update() {
    const { entry } = hitForm.news();
    if (!log.offsetParent || asked === entry) return;
    asked = entry;
    try {
      const { html } = await live.read(log.dataset.address);
      const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("log-entries");
      if (asked === entry) morph(log.querySelector("ol"), fresh);
    } catch {
      // The page says that the connection is lost, and changes when it is back.
      asked = undefined;
    }
  }

  addEventListener("live:changed", update);
  addEventListener("resize", update);
  update();
})();
