// Gives each step of a form an entry in the browser's history, so that Back goes back one step.
window.steps = (() => {
  // A browser keeps only 50 entries, and `leave` must be able to reach the first.
  const DEEPEST = 20;
  const depth = () => history.state?.depth ?? 0;
  const current = () => history.state?.step;
  let destination;

  function enter(step, { replace = false } = {}) {
    if (replace || depth() === DEEPEST) history.replaceState({ step, depth: depth() }, "");
    else if (step !== current()) history.pushState({ step, depth: depth() + 1 }, "");
  }

  // The next page takes the form's place, so that Back from there finds none of its steps.
  function leave(url) {
    destination = url;
    if (depth()) history.go(-depth());
    else location.replace(url);
  }

  function start(first, onReturn) {
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => (destination ? leave(destination) : onReturn(current() ?? first)));
    // A reload has emptied the form, so its steps lead nowhere.
    if (depth()) history.go(-depth());
    else enter(first, { replace: true });
  }

  return { start, enter, leave };
})();
