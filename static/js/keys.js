// The keyboard. A control names its key in aria-keyshortcuts, and the key presses it.
// Inside [data-type-to-find], typing moves the focus to the button whose words or initials start that way.
window.keys = (() => {
  const PAUSE_MS = 1000;
  const STEPS = { ArrowDown: 1, ArrowRight: 1, j: 1, ArrowUp: -1, ArrowLeft: -1, k: -1 };
  const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select";
  const shown = (selector, scope = document) => [...scope.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
  const letters = document.getElementById("letter-keys");
  let inUse = false, typed = "", typedAt = 0;

  function find(scope, key) {
    typed = (Date.now() - typedAt < PAUSE_MS ? typed : "") + key.toLowerCase();
    typedAt = Date.now();
    const buttons = shown("button:not(:disabled)", scope);
    const words = (button) => button.textContent.trim().toLowerCase();
    const initials = (button) => words(button).split(/\s+/).map((word) => word[0]).join("");
    const tests = [(each) => words(each) === typed, (each) => typed.length > 1 && initials(each) === typed, (each) => words(each).startsWith(typed)];
    // With no match, Enter must not press what an earlier letter found.
    (tests.map((test) => buttons.find(test)).find(Boolean) ?? document.activeElement.closest("[tabindex]:not(main)"))?.focus();
  }

  // Among the cards, from the one in focus or else to the first.
  function move(step) {
    const links = shown(".patient").map((card) => card.querySelector(":scope > .button") ?? card.querySelector("a"));
    const at = links.findIndex((link) => link.closest(".patient").contains(document.activeElement));
    const link = links.at(at < 0 ? 0 : (at + step) % links.length);
    link?.focus({ preventScroll: true });
    link?.closest(".patient").scrollIntoView({ block: "nearest" });
  }

  function press(key) {
    const control = [...document.querySelectorAll("[aria-keyshortcuts]")].find((each) => each.getAttribute("aria-keyshortcuts").split(" ").includes(key));
    if (control?.matches(TYPING)) control.focus();
    else control?.click();
    return Boolean(control);
  }

  // Says whether the key has been used.
  function handle({ key, target, shiftKey }) {
    const finder = target.closest("[data-type-to-find]");
    // A hit form that is open keeps the keys, unless the focus has been taken to something else.
    const inForm = document.getElementById("hit") && (target.closest("#hit") || target.matches("body, main"));
    if (key === "Escape" && inForm) return press(key);
    if (key === "Escape" && (finder || target.matches(TYPING))) target.blur();
    if (target.matches(TYPING)) return false;
    if (finder && key.length === 1 && (key !== " " || Date.now() - typedAt < PAUSE_MS)) {
      find(finder, key);
      return true;
    }
    if (inForm || (key.length === 1 && localStorage.noLetterKeys)) return false;
    if (key in STEPS && (key.length === 1 || target.closest(".patient"))) {
      move(STEPS[key]);
      return true;
    }
    return press(/^[a-z]$/i.test(key) ? (shiftKey ? "Shift+" : "") + key.toUpperCase() : key);
  }

  addEventListener("keydown", (event) => {
    // A phone's own keys show only while there is something to type in.
    inUse ||= event.key === "Enter" || !event.target.matches(TYPING);
    if (event.key === "Enter") typedAt = 0;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // A key that is held down presses nothing twice.
    const held = event.repeat && !(event.key in STEPS) && !event.target.matches(TYPING);
    if (held ? event.key === "Enter" : handle(event)) event.preventDefault();
  });
  addEventListener("pointerdown", () => { inUse = false; });

  if (letters) letters.checked = !localStorage.noLetterKeys;
  letters?.addEventListener("change", () => { localStorage.noLetterKeys = letters.checked ? "" : "true"; });

  return { inUse: () => inUse };
})();
