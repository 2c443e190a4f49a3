// A tap reaches only the control that it was meant for.
window.taps = (() => {
  // Nobody aims at a button sooner than this after it appears. It also paces one that is meant to be repeated.
  const MOMENT_MS = 350;
  // An impatient finger can take this long to come down again on the same spot.
  const ECHO_MS = 800;
  const NUDGE_PX = 8;
  const CONTROLS = "a, button, summary, .chip, .check, .pick, [data-location]";
  // Only something with a handler stops a phone from passing the tap to the nearest button.
  const shield = Object.assign(document.createElement("div"), { id: "shield", onclick() {} });
  const locks = new WeakMap();
  let tapped, lowering;

  const writers = () => [...document.querySelectorAll("button")].filter((each) => each.type === "submit" && each.form?.method === "post");
  const urlOf = (button) => new URL(button.getAttribute("formaction") ?? button.form.action, location);

  function lock(button, reason, locked) {
    const reasons = locks.get(button) ?? new Set();
    reasons[locked ? "add" : "delete"](reason);
    locks.set(button, reasons);
    button.ariaDisabled = reasons.size ? "true" : null;
  }

  function hold(button) {
    const reason = setTimeout(() => lock(button, reason, false), MOMENT_MS);
    lock(button, reason, true);
  }

  // Covers the spot of the last tap until what came of it has been seen, unless that is still a [data-repeats] control.
  function guard() {
    if (!sessionStorage.lastTap) return;
    const [x, y] = JSON.parse(sessionStorage.lastTap);
    if (tapped?.closest("[data-repeats]") && document.elementsFromPoint(x, y).includes(tapped)) return;
    Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
    document.documentElement.append(shield);
    clearTimeout(lowering);
    lowering = setTimeout(() => (locks.get(tapped)?.has("waiting") ? guard() : shield.remove()), ECHO_MS);
  }

  function look(button) {
    const sent = [...button.form.querySelectorAll("[type=hidden]:not([name^=csrf])")].map((input) => input.value);
    const { x, y } = button.getBoundingClientRect();
    return { x, y, meaning: [urlOf(button), button.value, button.textContent, ...sent].join() };
  }

  // Makes a change to the page, and holds each button that it has added, moved or given another meaning.
  function around(change) {
    const before = new Map(writers().map((button) => [button, look(button)]));
    change();
    for (const button of writers()) {
      const [was, now] = [before.get(button), look(button)];
      if (was?.meaning !== now.meaning || Math.hypot(was.x - now.x, was.y - now.y) > NUDGE_PX) hold(button);
    }
  }

  addEventListener("click", (event) => {
    const control = event.target.closest(CONTROLS);
    if (control?.ariaDisabled) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (control?.matches("a.button:not([download], [href^='#'])") && !(event.ctrlKey || event.metaKey)) control.ariaBusy = "true";
    // A key's click has no count, and no spot.
    if (!control || !event.detail) return;
    tapped = control;
    sessionStorage.lastTap = JSON.stringify([event.clientX, event.clientY]);
    guard();
  }, true);
  addEventListener("keydown", () => sessionStorage.removeItem("lastTap"));
  addEventListener("pageshow", () => {
    tapped = null;
    for (const link of document.querySelectorAll("a[aria-busy]")) link.ariaBusy = null;
    if (sessionStorage.lastTap) writers().forEach(hold);
    guard();
  });
  guard();

  return { writers, urlOf, lock, hold, guard, around };
})();
