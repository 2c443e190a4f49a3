// The forms that set a table up. They work without this, but are slower to fill in.
(() => {
  const PAUSE_MS = 250;

  // There is no clipboard on the LAN, so a tap selects the link.
  addEventListener("click", ({ target }) => { if (target.matches("[data-select]")) target.select(); });

  let pause, latest;

  function addSpareRow(list) {
    const last = list.lastElementChild;
    if (![...last.querySelectorAll("input")].some((input) => input.value)) return;
    const row = last.cloneNode(true);
    for (const element of row.querySelectorAll("*")) {
      for (const name of ["id", "name", "for", "aria-describedby"].filter((each) => element.hasAttribute(each))) {
        element.setAttribute(name, element.getAttribute(name).replace(/\d+/, list.children.length));
      }
      element.removeAttribute("aria-invalid");
      if (element.matches("input, select")) element.value = "";
      if (element.matches(".help")) element.replaceChildren();
    }
    list.append(row);
  }

  // The server reads what is typed, and this takes over its readings without touching what is typed.
  async function redraw(form) {
    const body = (latest = new URLSearchParams(new FormData(form)));
    body.set("_redraw", "1");
    const html = await live.read(location.href, { method: "POST", body }).then((reply) => reply.html, () => "");
    const page = new DOMParser().parseFromString(html, "text/html");
    const [armor, fresh] = [document, page].map((each) => each.getElementById("armor"));
    if (!fresh || body !== latest || !form.isConnected) return;
    if (fresh.dataset.body !== armor.dataset.body) {
      const focused = document.activeElement.id;
      // In place: a tap that began on an element is lost if that is replaced before the finger lifts.
      morph(armor, document.importNode(fresh, true));
      document.getElementById(focused)?.focus();
    }
    for (const input of form.querySelectorAll("input[aria-describedby]")) {
      const twin = page.getElementById(input.id);
      const about = input.getAttribute("aria-describedby");
      if (twin?.getAttribute("value") !== input.value || input.matches("[aria-invalid]")) continue;
      if (twin.placeholder !== input.placeholder) input.placeholder = twin.placeholder;
      document.getElementById(about).textContent = page.getElementById(about).textContent;
    }
  }

  // Not on the form itself, which a refusal replaces.
  addEventListener("input", ({ target }) => {
    if (!target.form?.matches("[data-redraw]")) return;
    target.removeAttribute("aria-invalid");
    if (target.closest("[data-grows]")) addSpareRow(target.closest("[data-grows]"));
    if (!/^(stats|armor|attacks|body)\b/.test(target.name)) return;
    clearTimeout(pause);
    latest = null;
    pause = setTimeout(redraw, target.name === "body" ? 0 : PAUSE_MS, target.form);
  });
})();
