// Says what came of a write: a toast, or messages beside the fields that were refused.
window.feedback = (() => {
  const COUNTED_MS = 6000;
  const toasts = () => document.getElementById("toasts");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  // It takes the place of the last toast with this id.
  function toast(id, tone, text, ...controls) {
    const old = document.getElementById(`toast-${id}`);
    if (old?.firstChild.textContent === text) return old;
    old?.remove();
    const added = toasts().appendChild(make("p", { id: `toast-${id}`, className: `toast ${tone}` }));
    added.append(make("span", { textContent: text }), ...controls);
    return added;
  }

  // Refusals that came late, by the address of their form. Every page shows them until they are dismissed.
  const kept = () => JSON.parse(sessionStorage.refusals ?? "{}");
  const keep = (path, refusal) => { sessionStorage.refusals = JSON.stringify({ ...kept(), [path]: refusal }); };

  function dismiss(id) {
    document.getElementById(`toast-${id}`)?.remove();
    keep(id);
  }

  function complain(id, { text, again }) {
    const onclick = () => dismiss(id);
    const link = again ? make("a", { textContent: "Look again", href: again, onclick: () => keep(id) }) : "";
    toast(id, "error", text, link, make("button", { textContent: "OK", onclick }));
  }

  function notSent({ key, label, why }, onclick) {
    toast(key, "warning", `Not sent yet: ${label}. ${why ?? "Trying again."}`, make("button", { textContent: "Give up", onclick }));
  }

  // With no outcome, there is no more to say.
  function tell({ key, label, url }, outcome, lasting) {
    const { counted, doubt, why, again } = outcome || {};
    if (counted) return setTimeout((shown) => shown.remove(), COUNTED_MS, toast(key, "success", `Counted: ${label}.`));
    document.getElementById(`toast-${key}`)?.remove();
    if (!outcome) return;
    const verdict = doubt ? "may or may not have counted. Look before you do it again" : "did not count";
    const [path, refusal] = [url.split("?")[0], { text: `${label} ${verdict}. ${why || (again ? "It needs your go-ahead." : "")}`, again }];
    if (lasting) keep(path, refusal);
    complain(path, refusal);
  }

  // A form that is sent again settles what was said of it.
  function clear(form, path) {
    dismiss(path);
    // A preview asks by itself, which is no sign that anybody has read the rest.
    if (path !== "preview") start(".error, .success");
    form.querySelectorAll("[data-refusal]").forEach((message) => message.remove());
    form.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
  }

  function start(old = ".toast") {
    for (const each of toasts().querySelectorAll(old)) if (!kept()[each.id.replace("toast-", "")]) each.remove();
    for (const [path, refusal] of Object.entries(kept())) complain(path, refusal);
  }

  // An error inside a closed fold would go unseen.
  function showErrors(scope) {
    const errors = scope.querySelectorAll(".error");
    errors.forEach((error) => error.closest("details")?.setAttribute("open", ""));
    errors[0]?.scrollIntoView({ block: "center" });
    scope.querySelector("[aria-invalid]")?.focus();
  }

  // The reply is the page again, or the part of it that the form names.
  function redraw(form, html) {
    const part = form.getAttribute("hx-target");
    htmx.swap(part ?? "main", html, { swapStyle: "innerHTML", settleDelay: 0 }, { select: part ? null : "main > *" });
    showErrors(document.querySelector("main"));
  }

  addEventListener("refused", ({ target, detail }) => {
    const loose = detail.message ? [detail.message] : [];
    for (const [name, text] of Object.entries(detail.fields)) {
      const input = target.querySelector(`:is(input:not([type=hidden]), select, textarea)[name="${CSS.escape(name)}"]`);
      if (!input) {
        loose.push(text);
        continue;
      }
      const message = make("p", { className: "error", textContent: text, id: `refused-${name}`, role: "alert" });
      message.dataset.refusal = "";
      (input.closest(".field") ?? input.parentElement).append(message);
      input.setAttribute("aria-invalid", "true");
      input.setAttribute("aria-errormessage", message.id);
    }
    showErrors(target);
    if (!loose.length || detail.told) return;
    if (detail.write) tell(detail.write, { doubt: detail.doubt, why: loose.join(" ") });
    else complain("preview", { text: loose.join(" ") });
  });

  // What htmx fetches by itself, such as a preview, changes nothing. The outbox speaks for its own requests.
  addEventListener("htmx:beforeRequest", ({ target, detail }) => detail.etc.handler || clear(target, "preview"));
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    addEventListener(failure, ({ detail }) => detail.etc.handler || complain("preview", { text: "No reply from the server. Try again." }));
  }

  return { notSent, tell, clear, redraw, start };
})();
