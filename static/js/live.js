// Keeps every [data-live] region current. The stream only says "changed"; the page then asks for itself again.
(() => {
  const RETRY_MS = 2000;
  const connection = document.getElementById("connection");
  const regions = () => document.querySelectorAll("[data-live]");
  const showLost = (lost) => { connection.firstElementChild.hidden = !lost; };
  let stream, retry, fetching, stale;
  if (!regions().length) return;

  function show(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const told = new Set(news());
    for (const region of regions()) {
      const fresh = page.getElementById(region.id);
      if (!fresh) continue;
      morph(region, fresh);
      htmx.process(region);
    }
    const untold = news().filter((text) => !told.has(text));
    if (untold.length) {
      document.getElementById("announcer").textContent = untold.slice(0, 5).join(". ");
      // A sheet stays open all evening, and what it said on arrival is old news by now.
      document.querySelector(".messages:not(:has(.error))")?.remove();
    }
    dispatchEvent(new Event("live:changed"));
  }

  const news = () => [...document.querySelectorAll("[data-announce]")].map((each) => each.dataset.announce || each.textContent);

  async function refresh() {
    stale = true;
    if (fetching) return;
    fetching = true;
    try {
      while (stale) {
        stale = false;
        const reply = await fetch(connection.dataset.page || location.href, { cache: "no-store", redirect: "manual" });
        // Signed out, or no longer allowed: the page itself says which.
        if (reply.type === "opaqueredirect" || [403, 404].includes(reply.status)) return location.reload();
        if (!reply.ok) throw new Error(reply.statusText);
        show(await reply.text());
      }
    } catch {
      reconnectSoon();
    } finally {
      fetching = false;
    }
  }

  function disconnect() {
    clearTimeout(retry);
    stream?.close();
  }

  function reconnectSoon() {
    disconnect();
    showLost(true);
    retry = setTimeout(connect, RETRY_MS);
  }

  // A browser allows six connections to a host, so hidden tabs give theirs up. Each new stream starts with "changed".
  function connect() {
    disconnect();
    if (document.hidden) return;
    stream = new EventSource(connection.dataset.stream);
    stream.onopen = () => showLost(false);
    stream.onmessage = refresh;
    stream.addEventListener("gone", () => location.reload());
    stream.onerror = () => {
      if (stream.readyState === EventSource.CLOSED) refresh();
      reconnectSoon();
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", connect);
  addEventListener("online", connect);
  addEventListener("offline", reconnectSoon);
  addEventListener("pagehide", disconnect);
  addEventListener("beforeunload", () => { if (stream) stream.onerror = null; });
  addEventListener("htmx:afterRequest", ({ detail }) => {
    if (stream?.readyState !== EventSource.OPEN && detail.xhr.status) refresh();
  });
})();
