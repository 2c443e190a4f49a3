// Calls a player to their turn or their roll, and keeps the screen awake while the page has a [data-awake].
(() => {
  const BUZZ_MS = 250;
  const title = document.title;
  let wakeLock;

  function call() {
    const { title: news, reasons = "" } = document.getElementById("prompt")?.dataset ?? {};
    document.title = news ? `● ${news} · ${title}` : title;
    // Kept for the tab, so that going to another page does not buzz again.
    const heard = sessionStorage.reasons?.split(" ") ?? [];
    const isNew = reasons.split(" ").some((each) => each && !heard.includes(each));
    sessionStorage.reasons = reasons;
    // Browsers refuse until the page has been touched.
    if (isNew && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }

  // The browser lets go whenever the page is hidden, and may refuse to save its battery.
  function stayAwake() {
    if (!document.hidden && document.querySelector("[data-awake]")) {
      wakeLock ??= navigator.wakeLock?.request("screen").catch(() => { wakeLock = null; });
    } else {
      wakeLock?.then((held) => held?.release());
      wakeLock = null;
    }
  }

  addEventListener("live:changed", call);
  addEventListener("live:changed", stayAwake);
  document.addEventListener("visibilitychange", stayAwake);
  call();
  stayAwake();
})();
