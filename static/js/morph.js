// Brings part of a page up to date in place, so that focus, typing and open disclosures all survive.
window.morph = (() => {
  const USERS_OWN = new Set(["open", "aria-invalid", "aria-errormessage", "aria-disabled", "aria-busy"]);
  const idOf = (node) => node.getAttribute?.("id") ?? "";
  // A [data-group] has no lasting id of its own, and is known by its members.
  const overlap = (a, b) => [...a.querySelectorAll("[id]")].some(({ id }) => b.querySelector(`#${CSS.escape(id)}`));
  const isGroup = (node) => node.hasAttribute?.("data-group");
  const alike = (a, b) => a.nodeName === b.nodeName && idOf(a) === idOf(b) && (!(isGroup(a) || isGroup(b)) || overlap(a, b));

  function morph(node, fresh) {
    if (node.nodeType !== Node.ELEMENT_NODE) {
      if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
      return;
    }
    // The page fills a [data-own] element itself, after it has loaded.
    if (node.isEqualNode(fresh) || node.hasAttribute("data-own")) return;
    for (const { name } of [...node.attributes]) {
      if (!fresh.hasAttribute(name) && !USERS_OWN.has(name)) node.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (node.getAttribute(name) !== value && !USERS_OWN.has(name)) node.setAttribute(name, value);
    }
    morphChildren(node, fresh);
  }

  function morphChildren(parent, fresh) {
    const spare = [...parent.childNodes].filter((node) => !node.matches?.("[data-refusal]"));
    const wanted = [...fresh.childNodes].map((child) => {
      const index = spare.findIndex((node) => alike(node, child));
      if (index < 0) return child;
      const [kept] = spare.splice(index, 1);
      morph(kept, child);
      return kept;
    });
    spare.forEach((node) => node.remove());
    // Moving the focused element would blur it, so the others move around it.
    const anchor = wanted.findIndex((node) => node.contains(document.activeElement));
    for (let index = anchor - 1; index >= 0; index--) {
      if (wanted[index].nextSibling !== wanted[index + 1]) wanted[index + 1].before(wanted[index]);
    }
    for (let index = anchor + 1; index < wanted.length; index++) {
      const place = index ? wanted[index - 1].nextSibling : parent.firstChild;
      if (place !== wanted[index]) parent.insertBefore(wanted[index], place);
    }
  }

  // Once somebody has begun to edit, what their form started with must stay as it was. See campaign/views/editing.py.
  addEventListener("input", ({ target }) => target.form?.elements._shown?.setAttribute("data-own", ""));

  return morph;
})();
