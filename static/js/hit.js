// The hit form's steps replace each other in place. Only the preview waits for the server.
(() => {
  const hit = document.getElementById("hit");
  const form = document.getElementById("choices");
  const preview = document.getElementById("preview");
  const { location: where, damage, type } = form.elements;
  const all = (selector) => [...hit.querySelectorAll(selector)];
  const crumb = (step) => hit.querySelector(`.trail [data-go=${step}]`);
  const located = () => !where.disabled;
  // Any letter but the d and x of "6dx2" and the "ex" of an explosion.
  const typeIsTyped = () => /[a-ce-wyz]/i.test(damage.value.replace(/\bex\b/i, ""));
  const spellDamage = () => (typeIsTyped() ? damage.value : damage.value.replace(/ ex\b|$/i, ` ${type.value}$&`));
  const isChanged = (input) => input.checked !== input.defaultChecked || input.value !== input.defaultValue;
  let filledByAttack = [];

  function show(step) {
    if (step !== "preview") htmx.trigger(form, "htmx:abort");
    for (const section of all("[data-step]")) section.hidden = section.dataset.step !== step;
    for (const chips of all(".quick")) chips.hidden = !["where", "damage"].includes(step);
    for (const button of all(".trail button")) button.ariaCurrent = button.dataset.go === step ? "step" : null;
    hit.querySelector(`[data-step=${step}]`).focus({ preventScroll: true });
    scrollTo(0, 0);
    summarize();
  }

  function summarize() {
    const chosen = all("[data-location]").filter((each) => located() && each.dataset.location === where.value);
    for (const each of all("[data-location]")) each.classList.toggle("chosen", chosen.includes(each));
    for (const each of all("[data-amount]")) each.ariaPressed = each.dataset.amount === damage.value;
    crumb("where").textContent = chosen.find((each) => each.matches("button"))?.textContent ?? "Where";
    crumb("damage").textContent = damage.value ? spellDamage() : "Damage";
    const options = all(".options input:not([type=radio], [name=attack])").filter(isChanged).length;
    crumb("options").textContent = options ? `Options (${options})` : "Options";
    document.getElementById("type-needed").hidden = !damage.value || Boolean(type.value) || typeIsTyped();
    hit.classList.toggle("explodes", form.elements.explosion.checked || /\bex\b/i.test(damage.value));
  }

  function next() {
    // A ruleset's own option may stand in for the amount. The server says so if it does not.
    const hasAmount = damage.value || all("#ruleset-options input[inputmode], #ruleset-options input:not([type])").some(isChanged);
    if (!located()) return show("where");
    if (!hasAmount || !(type.value || typeIsTyped())) return show("damage");
    workOut();
  }

  function workOut() {
    preview.replaceChildren();
    show("preview");
    htmx.trigger(form, "preview");
  }

  function clearBlow() {
    where.disabled = true;
    damage.value = form.elements.count.value = "";
  }

  // What has been previewed keeps its dice, and the next hit joins it in one entry.
  function addAnother() {
    const earlier = (form.elements._earlier.value = preview.elements._apply.value);
    Object.assign(hit.querySelector("[data-review]"), { hidden: false, textContent: `${JSON.parse(earlier).hits.length} so far` });
    clearBlow();
    show("where");
  }

  function locate(key) {
    Object.assign(where, { value: key, disabled: false });
  }

  function fill({ location, ...values }) {
    if (!located()) locate(location);
    for (const input of filledByAttack) Object.assign(input, { value: input.defaultValue, checked: input.defaultChecked });
    filledByAttack = all("#choices input:not([type=hidden])").filter((input) => input.name in values);
    for (const input of filledByAttack) {
      const value = String(values[input.name] ?? "");
      if (input.type === "text") input.value = value;
      else input.checked = input.value === value;
    }
  }

  hit.addEventListener("click", ({ target }) => {
    const { dataset } = target.closest("button[type=button], [data-location]") ?? {};
    if (!dataset) return;
    if ("another" in dataset) return addAnother();
    if ("targets" in dataset) {
      show("options");
      return hit.querySelector(".targets").scrollIntoView();
    }
    if ("review" in dataset) {
      clearBlow();
      return workOut();
    }
    if (dataset.go) return show(dataset.go);
    if ("location" in dataset) locate(dataset.location);
    if (dataset.amount) damage.value = dataset.amount;
    if (dataset.attack) fill(JSON.parse(dataset.attack));
    next();
  });

  // A tap on a type finishes the step if the amount is in. Arrow keys, whose clicks have no count, do not.
  form.addEventListener("click", ({ target, detail }) => {
    if (target.name === "type" && detail && damage.value) next();
  });
  // The preview's buttons may appear under the finger that chose the amount. A double tap must not reach them.
  preview.addEventListener("click", (event) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  });
  form.addEventListener("input", summarize);
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    next();
  });
  form.addEventListener("refused", ({ detail }) => {
    const input = all("[data-step] input").find((each) => Object.hasOwn(detail.fields, each.name));
    const elsewhere = ["hits", "character", "distance", "fragments"].some((name) => name in detail.fields);
    show(input?.closest("[data-step]").dataset.step ?? (elsewhere ? "options" : "damage"));
  });
  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    form.addEventListener(failure, () => show("damage"));
  }
  // Coming back to a hit that has been applied starts a new one.
  addEventListener("pageshow", ({ persisted }) => persisted && window.location.reload());
})();
