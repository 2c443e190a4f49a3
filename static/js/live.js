// Keeps every [data-live] region current. The stream only says "changed"; the page then asks for itself again.
(() => {
  const RETRY_MS = 2000;
  const LEAVING_MS = 30_000;
  // The header leaves the server's one-time messages for a page that will show them.
  const REFRESH = { cache: "no-store", redirect: "manual", headers: { "X-Live": "true" } };
  const connection = document.getElementById("connection");
  const regions = () => document.querySelectorAll("[data-live]");
  const showLost = (lost) => { connection.firstElementChild.hidden = !lost; };
  let stream, retry, fetching, stale, leftAt = -Infinity;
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
        const reply = await fetch(connection.dataset.page || location.href, REFRESH);
        if (reply.type === "opaqueredirect" || [403, 404].includes(reply.status)) return showWhyNot();
        if (!reply.ok) throw new Error(reply.statusText);
        show(await reply.text());
      }
    } catch {
      reconnectSoon();
    } finally {
      fetching = false;
    }
  }

  // Signed out, or no longer allowed: the page itself says which. A reload would cancel the way to another page,
  // so that goes first. It may turn out to be a download, and the browser does not say.
  function showWhyNot() {
    disconnect();
    retry = setTimeout(() => location.reload(), Math.max(0, leftAt + LEAVING_MS - performance.now()));
  }

  function disconnect() {
    clearTimeout(retry);
    stream?.close();
  }

  function reconnectSoon() {
    disconnect();
    // Some browsers cut the stream as soon as they set out for another page.
    showLost(performance.now() - leftAt > RETRY_MS);
    retry = setTimeout(connect, RETRY_MS);
  }

  // A browser allows six connections to a host, so hidden tabs give theirs up. Each new stream starts with "changed".
  function connect() {
    disconnect();
    if (document.hidden) return;
    stream = new EventSource(connection.dataset.stream);
    stream.onopen = () => showLost(false);
    stream.onmessage = refresh;
    stream.addEventListener("gone", showWhyNot);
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
  // An iPhone has no beforeunload, but does say when a form sets out.
  for (const leaving of ["beforeunload", "submit"]) {
    addEventListener(leaving, (event) => { if (!event.defaultPrevented) leftAt = event.timeStamp; });
  }
  addEventListener("htmx:afterRequest", ({ detail }) => {
    if (stream?.readyState !== EventSource.OPEN && detail.xhr.status) refresh();
  });
})();
