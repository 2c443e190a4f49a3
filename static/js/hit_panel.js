// Opens the hit form over the GM's board, or beside it, with no request. The address then ends in ?hit= and the target.
(() => {
  const place = document.getElementById("hit-place");
  const board = location.pathname;
  const addressed = () => new URLSearchParams(location.search).get("hit");
  let parts, form, opener, wanted;

  // Ahead of need, and again only when the news says that they have changed. Resolves to whether they have come.
  function fetchParts() {
    const version = hitForm.news().parts;
    if (parts?.version === version) return parts.fetched;
    const asked = (parts = { version });
    asked.fetched = live.read(place.dataset.parts)
      .then(({ ok, html }) => {
        if (!ok) throw new Error("Refused");
        if (parts !== asked) return fetchParts();
        document.getElementById("hit-store").innerHTML = html;
        return true;
      })
      .catch(() => {
        if (parts === asked) parts = null;
        return false;
      });
    return asked.fetched;
  }

  function remove() {
    form?.listening.abort();
    form?.hit.remove();
    form = null;
  }

  function show(id) {
    remove();
    const [hit, listening] = [place.appendChild(hitForm.make(id, board)), new AbortController()];
    const preview = hit.querySelector("#preview");
    form = { id, hit, listening, ...runHitForm(hit, listening.signal) };
    preview.dataset.bringsPage = "";
    preview.addEventListener("counted", close, listening);
    hit.querySelector("#cancel").addEventListener("click", (event) => {
      event.preventDefault();
      close();
    });
    form.returnTo("where");
    taps.guard();
  }

  // On a phone this uncovers the board, whose buttons are then as new under the finger.
  function hide() {
    if (!form) return;
    const { id, hit } = form;
    const hadFocus = hit.contains(document.activeElement) || document.activeElement === document.body;
    taps.around(remove);
    taps.guard();
    if (hadFocus) (opener?.isConnected ? opener : document.querySelector(`#card-${id} > .button`))?.focus({ preventScroll: true });
  }

  async function close() {
    await steps.rewind({ beyond: true });
    hide();
  }

  // Says whether it could. The form's first step has an entry of its own, just after the board's.
  async function open(id) {
    wanted = id;
    if (!((await fetchParts()) && hitForm.canMake(id))) return false;
    if (wanted !== id) return true;
    await steps.rewind();
    if (!steps.current()) history.replaceState(null, "", board);
    history[steps.current() ? "replaceState" : "pushState"]({ step: "where", depth: 0 }, "", `${board}?hit=${id}`);
    history.scrollRestoration = "manual";
    show(id);
    return true;
  }

  async function followAddress(step) {
    const id = addressed();
    if (!id) hide();
    else if (id === form?.id) form.returnTo(step);
    else if (!(await open(id))) (steps.current() ? close() : history.replaceState(null, "", board));
  }

  addEventListener("click", async (event) => {
    const link = event.target.closest("#board a[href$='/hit/']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    opener = link;
    link.ariaBusy = "true";
    if (await open(link.pathname.split("/").at(-3))) link.ariaBusy = null;
    else location.assign(link.href);
  });
  addEventListener("live:changed", fetchParts);
  steps.onReturn(followAddress);
  fetchParts();
  followAddress();
})();
