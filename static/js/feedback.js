// Says what came of a write: a toast, or messages beside the fields that were refused.
(() => {
  const paragraph = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });
  const complain = (text) => document.getElementById("toasts").replaceChildren(paragraph("toast error", text));

  function mark(input, text) {
    const message = Object.assign(paragraph("error", text), { id: `refused-${input.name}`, role: "alert" });
    message.dataset.refusal = "";
    (input.closest(".field") ?? input.parentElement).append(message);
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-errormessage", message.id);
    input.closest("details")?.setAttribute("open", "");
  }

  addEventListener("htmx:beforeRequest", ({ target }) => {
    document.querySelector("#toasts .error")?.remove();
    target.querySelectorAll("[data-refusal]").forEach((message) => message.remove());
    target.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
  });

  addEventListener("refused", ({ target, detail }) => {
    const loose = detail.message ? [detail.message] : [];
    for (const [name, text] of Object.entries(detail.fields)) {
      const input = target.querySelector(`:is(input:not([type=hidden]), select)[name="${CSS.escape(name)}"]`);
      if (input) mark(input, text);
      else loose.push(text);
    }
    target.querySelector("[aria-invalid]")?.focus();
    if (loose.length) complain(loose.join(" "));
  });

  addEventListener("htmx:afterRequest", ({ target, detail }) => {
    if (detail.successful && target.hasAttribute("data-to-top")) scrollTo(0, 0);
  });

  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    addEventListener(failure, () => complain("No reply from the server. Try again: it will not count twice."));
  }
  addEventListener("htmx:responseError", ({ detail }) => {
    const denied = [403, 404].includes(detail.xhr.status);
    complain(denied ? "You can no longer do that. Reload the page." : "That did not go through. It is safe to try again.");
  });
})();
