// Fills each [data-prognosis] slot once the page is there, and again only when its question changes.
// One is fetched at a time, so that the browser's other connections stay free for writes.
(() => {
  const RETRY_MS = 5000;
  const PATIENCE_S = 30;
  const TYPING_MS = 400;
  const answered = new WeakMap();
  let fetching, timer;

  function questionOf(slot) {
    const within = slot.closest("form")?.elements[slot.dataset.follows]?.value.trim();
    return `${slot.dataset.prognosis}?${new URLSearchParams(within ? { within } : {})}#${slot.dataset.state}`;
  }

  function fillIn(wait) {
    clearTimeout(timer);
    timer = setTimeout(fill, wait);
  }

  async function fill() {
    const slots = [...document.querySelectorAll("[data-prognosis]")];
    const slot = slots.find((each) => answered.get(each.lastElementChild) !== questionOf(each));
    if (fetching || !slot) return;
    const [answer, question] = [slot.lastElementChild, questionOf(slot)];
    fetching = true;
    answer.setAttribute("aria-busy", "true");
    try {
      const { ok, html } = await live.read(question, { headers: { "X-Slot": "true" } }, PATIENCE_S);
      taps.around(() => { answer.innerHTML = ok ? html : ""; });
      answer.removeAttribute("aria-busy");
      answered.set(answer, question);
      fillIn(0);
    } catch {
      fillIn(RETRY_MS);
    }
    fetching = false;
  }

  new MutationObserver(() => fillIn(0)).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-state"] });
  addEventListener("input", () => fillIn(TYPING_MS));
  fill();
})();
