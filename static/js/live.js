// Keeps every [data-live] region current, and closes the page when its reader may no longer see it.
// The stream only says "changed". The page then asks for itself again.
window.live = (() => {
  const RETRY_MS = 1500;
  const REPLY_MS = 250;
  // The server says something every ten seconds.
  const SILENCE_MS = 25_000;
  const connection = document.getElementById("connection");
  const main = document.querySelector("main");
  const showLost = (lost) => { connection.firstElementChild.hidden = !lost; };
  const news = () => [...document.querySelectorAll("[data-announce]")].map((each) => each.dataset.announce || each.textContent);
  // A player's turn must reach the title of a tab that is in the background.
  const listening = () => !document.hidden || (!main.hidden && main.querySelector("[data-listens]"));
  const isOurs = (page) => page.getElementById("connection")?.dataset.reader === connection.dataset.reader;
  let stream, siblings, retry, fetching = 0, stale, shownAt = 0;

  // How every script reads from the server. It throws if there is no answer, and a refusal is not `ok`.
  async function read(url, options, seconds = 10) {
    const reply = await fetch(url, { ...options, redirect: "manual", signal: AbortSignal.timeout(seconds * 1000) });
    if (reply.status >= 500 || reply.status === 429) throw new Error(reply.statusText);
    return { ok: reply.ok, html: await reply.text() };
  }

  function show(page, askedAt) {
    if (!dispatchEvent(new CustomEvent("live:showing", { detail: page, cancelable: true }))) return;
    const told = new Set(news());
    main.hidden = false;
    taps.around(() => {
      for (const region of document.querySelectorAll("[data-live]")) {
        morph(region, page.getElementById(region.id) ?? region);
        htmx.process(region);
      }
      const untold = news().filter((text) => !told.has(text));
      if (!untold.length) return;
      document.getElementById("announcer").textContent = untold.slice(0, 5).join(". ");
      // A sheet stays open all evening, and what it said on arrival is old news by now.
      document.querySelector(".messages:not(:has(.error))")?.remove();
    });
    dispatchEvent(new CustomEvent("live:changed", { detail: (shownAt = askedAt) }));
  }

  async function refresh() {
    const askedAt = writes.tick();
    [fetching, stale] = [fetching + 1, false];
    try {
      // The header leaves the server's one-time messages for a page that will show them.
      const { html } = await read(location.href, { headers: { "X-Live": "true" } });
      const page = new DOMParser().parseFromString(html, "text/html");
      showLost(false);
      if (!isOurs(page)) close();
      else if (askedAt > shownAt) show(page, askedAt);
    } catch {
      // A page that has shown something newer since is not cut off.
      if (askedAt > shownAt) lose();
    }
    if (!--fetching && stale) refresh();
  }

  // The reply to a write may be the page itself. Says whether it is shown: not if the page may have something newer.
  function take(page, askedAt) {
    const newest = isOurs(page) && askedAt > shownAt;
    if (newest) show(page, askedAt);
    else refresh();
    return newest;
  }

  // Signed out, or no longer allowed: a reload says which. The reply to a write of its own may lead somewhere better.
  function close() {
    if (writes.busy()) return;
    main.hidden = true;
    location.reload();
  }

  function wakeIn(wait) {
    clearTimeout(retry);
    retry = setTimeout(wait === SILENCE_MS ? lose : wake, wait);
  }

  function lose() {
    showLost(true);
    wakeIn(RETRY_MS);
  }

  function hear(data) {
    wakeIn(SILENCE_MS);
    stale ||= data !== "alive";
    // The news is most likely of this page's own write, whose reply a second request would only hold up.
    if (writes.bringingPage()) setTimeout(catchUp, REPLY_MS);
    else catchUp();
  }

  function catchUp() {
    if (stale && !fetching && !writes.leaving()) refresh();
  }

  function disconnect() {
    clearTimeout(retry);
    if (stream) siblings.postMessage({ gone: true });
    stream?.close();
    siblings?.close();
    stream = siblings = null;
  }

  // A browser allows six connections to a host. So most hidden tabs give theirs up, and of a campaign's
  // other windows the last to connect listens for them all. Each new stream starts with "changed".
  function connect() {
    disconnect();
    if (!listening() || !connection.dataset.stream) return;
    const since = Date.now() + Math.random();
    stream = new EventSource(connection.dataset.stream);
    stream.onmessage = ({ data }) => {
      siblings.postMessage({ data, since });
      hear(data);
    };
    stream.onerror = () => {
      stream.close();
      wakeIn(RETRY_MS);
    };
    siblings = new BroadcastChannel(connection.dataset.stream);
    siblings.onmessage = ({ data: sibling }) => {
      if (sibling.since > since) {
        stream?.close();
        stream = null;
      }
      if (stream) return;
      // They take it up at different moments, or all would open a stream at once.
      if (sibling.gone) wakeIn(Math.random() * RETRY_MS);
      else hear(sibling.data);
    };
    wakeIn(SILENCE_MS);
  }

  function wake() {
    connect();
    if (listening() && connection.dataset.reader) refresh();
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", lose);
  // Back can bring this very page back. It stays blank until it is known to be current, and still theirs to see.
  addEventListener("pagehide", () => {
    disconnect();
    main.hidden = Boolean(connection.dataset.reader);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  connect();

  return { read, refresh, take };
})();
