// Each write applies once: it carries an idempotency key, and a double tap counts as one.
(() => {
  const DOUBLE_TAP_MS = 400;
  const keys = new WeakMap();
  const plainKeys = new Map();
  let lastWrite = -Infinity;

  // A phone on the LAN has no secure context, and so no crypto.randomUUID.
  const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

  addEventListener("submit", (event) => {
    const form = event.target;
    const byHtmx = form.hasAttribute("hx-post");
    if (!byHtmx && form.getAttribute("method")?.toLowerCase() !== "post") return;
    if (event.timeStamp - lastWrite < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    lastWrite = event.timeStamp;
    if (!byHtmx) stamp(form, event.submitter);
  }, true);

  // A plain form never learns whether it got a reply. Sent again unchanged, it is a retry.
  function stamp(form, submitter) {
    form.querySelector("[type=hidden][name=key]")?.remove();
    const fields = [...new FormData(form, submitter)].map(([name, value]) => [name, value.name ?? value]);
    const request = JSON.stringify([form.getAttribute("action"), submitter?.formAction, fields]);
    if (!plainKeys.has(request)) plainKeys.set(request, newKey());
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "key", value: plainKeys.get(request) }));
  }

  addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb === "get") return;
    if (!keys.has(detail.elt)) keys.set(detail.elt, newKey());
    detail.headers["Idempotency-Key"] = keys.get(detail.elt);
    detail.headers["X-CSRFToken"] = document.querySelector("[name=csrfmiddlewaretoken]")?.value ?? "";
  });

  // With no reply, or a proxy's error, the write may have landed. Its retry must carry the same key.
  addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    if (detail.xhr.status < 500) keys.delete(detail.elt);
  });
})();
