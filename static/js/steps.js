// Gives each step of a form an entry in the browser's history, so that Back goes back one step.
window.steps = (() => {
  // A browser keeps only 50 entries, and `rewind` must be able to reach the first.
  const DEEPEST = 20;
  const depth = () => history.state?.depth ?? 0;
  const current = () => history.state?.step;
  let rewinding, arrived, onReturn;

  function enter(step, { replace = false } = {}) {
    if (rewinding) return;
    if (replace || depth() === DEEPEST) history.replaceState({ step, depth: depth() }, "");
    else if (step !== current()) history.pushState({ step, depth: depth() + 1 }, "");
  }

  // Goes back to the first step or, with `beyond`, to the entry before it. The browser takes a moment over that.
  async function rewind({ beyond = false } = {}) {
    while (rewinding) await rewinding;
    const entries = depth() + (beyond && current() ? 1 : 0);
    if (!entries) return;
    rewinding = new Promise((resolve) => { arrived = resolve; });
    history.go(-entries);
    await rewinding;
  }

  // The next page takes the form's place, so that Back from there finds none of its steps.
  async function leave(url) {
    await rewind();
    location.replace(url);
  }

  addEventListener("popstate", () => {
    if (!rewinding) return onReturn?.(current());
    rewinding = null;
    arrived();
  });

  return { current, enter, rewind, leave, onReturn: (listener) => { onReturn = listener; } };
})();
