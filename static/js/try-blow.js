// Fetches the answer of "Try a blow" while it is unfolded, and again whenever its question changes.
// The panel is looked up each time, since a refusal of the form around it draws the page again.
(() => {
  const TYPING_MS = 500;
  const PATIENCE_S = 30;
  const FOLLOWED = /^(tech_level$|settings\.)/;
  const form = document.getElementById("try-blow");
  const answered = new WeakMap();
  let fetching, timer;

  function questionOf(panel) {
    const around = panel.closest("form");
    const rules = around ? [...new FormData(around)].filter(([name]) => FOLLOWED.test(name)) : [];
    return `${panel.dataset.address}?${new URLSearchParams([...new FormData(form), ...rules])}`;
  }

  function askIn(wait) {
    clearTimeout(timer);
    timer = setTimeout(ask, wait);
  }

  // One at a time, so that typing queues up no work on the server.
  async function ask() {
    const panel = document.querySelector(".try-blow[open]");
    if (fetching || !panel || answered.get(panel) === questionOf(panel)) return;
    const [answer, failed, question] = [panel.querySelector(".answer"), panel.querySelector(".failed"), questionOf(panel)];
    fetching = true;
    failed.hidden = true;
    answer.setAttribute("aria-busy", "true");
    try {
      const { ok, html } = await live.read(question, {}, PATIENCE_S);
      if (!ok) throw new Error("Refused");
      taps.around(() => { answer.innerHTML = html; });
      for (const input of form.elements) input.ariaInvalid = answer.querySelector(`[data-field="${input.name}"]`) && "true";
      answered.set(panel, question);
      askIn(0);
    } catch {
      answered.delete(panel);
      answer.replaceChildren();
      failed.hidden = false;
    }
    answer.removeAttribute("aria-busy");
    fetching = false;
  }

  addEventListener("toggle", () => askIn(0), true);
  addEventListener("input", ({ target }) => askIn(target.matches("select, [type=radio], [type=checkbox]") ? 0 : TYPING_MS));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    askIn(0);
  });
  ask();
})();
