// A tap reaches only the control that it was meant for.
window.taps = (() => {
  // Nobody aims at a button sooner than this after it appears. It also paces one that is meant to be repeated.
  const MOMENT_MS = 350;
  // An impatient finger may come down again on the same spot until the result has been on screen for this long.
  const ECHO_MS = 800;
  // Where it would land on a button that writes, it is given this long after the first tap too.
  const SLOW_ECHO_MS = 2500;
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

  function hold(button, time = MOMENT_MS) {
    const reason = setTimeout(() => lock(button, reason, false), time);
    lock(button, reason, true);
  }

  // Its write, made at that time, has ended.
  function release(button, at) {
    hold(button, button.closest("[data-repeats]") ? MOMENT_MS : Math.max(ECHO_MS, at + SLOW_ECHO_MS - Date.now()));
    lock(button, "waiting", false);
  }

  // Covers the spot of the last tap until what came of it has been seen, unless that is still a [data-repeats] control.
  function guard(time = ECHO_MS) {
    if (!sessionStorage.lastTap) return;
    const [x, y, at] = JSON.parse(sessionStorage.lastTap);
    const under = () => document.elementsFromPoint(x, y);
    if (tapped?.closest("[data-repeats]") && under().includes(tapped)) return shield.remove();
    Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
    document.documentElement.append(shield);
    clearTimeout(lowering);
    lowering = setTimeout(() => {
      const left = at + SLOW_ECHO_MS - Date.now();
      if (locks.get(tapped)?.has("waiting") || document.readyState === "loading") guard();
      else if (left > 0 && writers().some((button) => under().includes(button))) guard(left);
      else shield.remove();
    }, time);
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
    if (control?.matches(":is(a.button, a.chip, .views > a):not([download], [data-saves-file], [href^='#'])") && !(event.ctrlKey || event.metaKey)) control.ariaBusy = "true";
    // A key's click has no count, and no spot.
    if (!control || !event.detail) return;
    tapped = control;
    sessionStorage.lastTap = JSON.stringify([event.clientX, event.clientY, Date.now()]);
    guard();
  }, true);
  addEventListener("keydown", () => sessionStorage.removeItem("lastTap"));
  addEventListener("pageshow", () => {
    tapped = null;
    for (const link of document.querySelectorAll("a[aria-busy]")) link.ariaBusy = null;
    if (sessionStorage.lastTap) writers().forEach((button) => hold(button));
    guard();
  });
  guard();

  return { writers, urlOf, lock, release, guard, around };
})();
