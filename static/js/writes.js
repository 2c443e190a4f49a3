// The one way that a page writes. Each POST form waits in the tab's outbox, under a key of its own, until the
// server has answered and the result is on screen. docs/architecture.md describes the protocol.
window.writes = (() => {
  const LATE_MS = 2500;
  const RETRY_MS = 1500;
  const PATIENCE_MS = 10_000;
  // No answer from Woundbook, or none that says whether it was saved.
  const UNANSWERED = [0, 502, 503, 504];
  let outbox = [], sending, ticks = 0;

  // Orders the page's requests and replies. A browser rounds its clock, so two of them can have the same time.
  const tick = () => ++ticks;
  const waiting = (url) => outbox.find((write) => write.url.split("?")[0] === url.pathname);
  const late = (write) => Date.now() - write.at >= LATE_MS;
  const asksForPage = (write) => write.here?.form.hasAttribute("data-brings-page");
  const isText = ([, value]) => typeof value === "string";

  // `here` holds what ends with this page: the button, and any password or file.
  function update() {
    sessionStorage.outbox = JSON.stringify(outbox.filter((write) => write.fields || write.outcome).map(({ here, ...kept }) => kept));
    for (const button of taps.writers()) {
      const write = waiting(taps.urlOf(button));
      taps.lock(button, "waiting", write);
      button.ariaBusy = write?.here?.button === button ? "true" : null;
    }
    for (const write of outbox.filter(late)) {
      if (write.outcome) feedback.tell(write, write.outcome);
      else if (write.tries > 1 || !write.upload) feedback.notSent(write, () => confirm(`Give up on ${write.label}?`) && finish(write, { doubt: true }));
    }
  }

  addEventListener("submit", (event) => {
    const form = event.target;
    if (form.method !== "post") return;
    event.preventDefault();
    const button = event.submitter ?? form.querySelector("button");
    const url = taps.urlOf(button);
    if (waiting(url)) return;
    const body = new FormData(form, button);
    body.delete("csrfmiddlewaretoken");
    const about = form.closest("[data-about]")?.dataset.about ?? document.querySelector("h1").textContent;
    feedback.clear(form, url.pathname);
    outbox.push({
      // A phone on the LAN has no secure context, and so no crypto.randomUUID.
      key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
      url: url.pathname + url.search,
      fields: form.querySelector("[type=password]") ? null : [...body].filter(isText),
      upload: ![...body].every(isText),
      label: `“${button.ariaLabel ?? button.firstChild?.textContent.trim() ?? "Enter"}” (${about})`,
      again: form.dataset.again,
      at: Date.now(),
      tries: 0,
      here: { form, button, body },
    });
    setTimeout(update, LATE_MS + 50);
    if (document.readyState === "loading") update();
    else send();
  });

  // One at a time, in the order that they were made.
  async function send() {
    const write = outbox.find((each) => !each.outcome);
    if (!write || sending) return update();
    sending = true;
    const xhr = await post(write);
    const refusal = JSON.parse(xhr?.getResponseHeader("HX-Trigger") ?? "{}").refused;
    if (UNANSWERED.includes(xhr?.status ?? 0)) {
      Object.assign(write, { at: 0, why: refusal?.message });
      update();
      // A server in trouble is given longer each time.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (xhr ? Math.min(write.tries, 10) : 1)));
    } else if (outbox.includes(write)) settle(write, xhr, refusal);
    sending = false;
    send();
  }

  async function post(write) {
    const source = document.body.appendChild(document.createElement("span"));
    source.setAttribute("hx-request", JSON.stringify({ timeout: PATIENCE_MS * (write.upload ? 360 : 1) }));
    if (write.upload) source.setAttribute("hx-encoding", "multipart/form-data");
    const values = write.here?.body ?? write.fields.reduce((all, field) => (all.append(...field), all), new FormData());
    const headers = { "Idempotency-Key": write.key, ...(write.tries++ && { "X-Retry": "true" }), ...(asksForPage(write) && { "X-Live": "true" }) };
    let reply;
    if (write.here) write.here.sentAt = tick();
    update();
    await htmx.ajax("POST", write.url, { source, values, headers, handler: (_, { xhr }) => { reply = xhr; } }).catch(() => {});
    source.remove();
    return reply;
  }

  function settle(write, xhr, refusal) {
    const form = write.here?.form;
    const next = xhr.getResponseHeader("HX-Redirect");
    const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
    if (asksForPage(write) && xhr.status === 200 && !next && !refusal) {
      Object.assign(write, { outcome: { counted: true }, answered: tick() });
      if (live.take(page, write.here.sentAt)) finish(write);
      return;
    }
    const errors = refusal ? [refusal.message, ...Object.values(refusal.fields)] : [...page.querySelectorAll(".error")].map((each) => each.textContent);
    const counted = xhr.status < 300 && !errors.length;
    // Whatever an earlier try did, the server cannot say once they are signed out, or the campaign is gone.
    const doubt = xhr.status === 500 || (write.tries > 1 && (xhr.status === 404 || Boolean(refusal && next)));
    const outcome = { counted, doubt, again: counted || (form && next) ? null : next ?? write.again, why: errors.join(" ") };
    Object.assign(write, { outcome, answered: tick() });
    if (form && next) return leave(write, next);
    if (form?.isConnected && (refusal || xhr.responseText)) {
      // A refusal that comes late must outlast this page, which a write behind it may be about to leave.
      if (refusal) htmx.trigger(form, "refused", { ...refusal, doubt, write, told: late(write) });
      else feedback.redraw(form, xhr.responseText);
      finish(write, (counted || late(write)) && outcome);
    } else if (!counted) finish(write);
    // Otherwise its button stays locked until the page shows what came of it.
    live.refresh();
  }

  // The next page finishes it. The way there can go silent too.
  function leave(write, next) {
    if (!outbox.includes(write)) return;
    write.leaving = true;
    update();
    if (write.here.form.dispatchEvent(new CustomEvent("leaving", { detail: next, cancelable: true }))) location.assign(next);
    setTimeout(leave, PATIENCE_MS, write, next);
  }

  function finish(write, outcome = write.outcome) {
    outbox = outbox.filter((each) => each !== write);
    feedback.tell(write, outcome && (late(write) || outcome.why) && outcome, late(write));
    if (write.here) taps.release(write.here.button, write.at);
    if (outcome?.counted) write.here?.form.dispatchEvent(new Event("counted"));
    update();
    taps.guard();
  }

  addEventListener("live:changed", ({ detail: askedAt }) => {
    for (const write of outbox) {
      if (write.answered > askedAt || !write.outcome || write.leaving) continue;
      if (write.here?.form.hasAttribute("data-to-top")) scrollTo(0, 0);
      finish(write);
    }
    update();
  });

  // From the cookie, since a write can outlive its page, and signing in again changes the token.
  addEventListener("htmx:configRequest", ({ detail }) => {
    detail.headers["X-CSRFToken"] = document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1] ?? "";
  });

  // After a reload, or Back, the outbox is as the tab's last page left it.
  function resume() {
    outbox = JSON.parse(sessionStorage.outbox ?? "[]").map((write) => (write.outcome ? write : { ...write, at: 0 }));
  }
  function start() {
    feedback.start();
    outbox.filter((write) => write.outcome).forEach((write) => finish(write));
    send();
  }
  resume();
  addEventListener("DOMContentLoaded", start);
  addEventListener("pageshow", ({ persisted }) => persisted && (resume(), start()));

  const leaving = () => outbox.some((write) => write.here && write.leaving);
  const busy = () => leaving() || outbox.some((write) => write.here && !write.outcome);
  const bringingPage = () => outbox.some((write) => asksForPage(write) && !write.outcome);
  return { tick, waiting, update, leaving, busy, bringingPage };
})();
