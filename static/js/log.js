// Keeps the running log current while the screen is wide enough to show it, and otherwise fetches nothing.
(() => {
  const PATIENCE_MS = 10_000;
  const log = document.getElementById("log");
  let asked;

  async function update() {
    const { entry } = hitForm.news();
    if (!log.offsetParent || asked === entry) return;
    asked = entry;
    try {
      const reply = await fetch(log.dataset.address, { redirect: "error", signal: AbortSignal.timeout(PATIENCE_MS) });
      const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("log-entries");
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
