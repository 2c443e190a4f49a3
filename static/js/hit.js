// The hit form's steps replace each other in place. Only the preview waits for the server.
// `hit` is a form from hit_form.js that is in the page. It is listened to until `signal` says otherwise.
window.runHitForm = (hit, signal) => {
  const form = document.getElementById("choices");
  const preview = document.getElementById("preview");
  const { location: where, damage, type, yards, speed } = form.elements;
  const all = (selector) => [...hit.querySelectorAll(selector)];
  const crumb = (step) => hit.querySelector(`.trail [data-go=${step}]`);
  const located = () => !where.disabled;
  const AMOUNT = /^[\s~]*\d*(d(?![a-wyz])\d*(\s*[-+−–]\s*\d+)?(\s*[x×*]\s*\d+)?)?/i;
  const BESIDE_THE_TYPE = new RegExp(String.raw`\(.*?\)|\[.*?\]|\b(${damage.dataset.words})\b`, "gi");
  const afterAmount = () => damage.value.replace(AMOUNT, "");
  const typeIsTyped = () => /[a-z]/i.test(afterAmount().replace(BESIDE_THE_TYPE, "").split(",")[0]);
  const impact = () => (yards.value && `Fall, ${yards.value} yd`) || (speed.value && `Speed ${speed.value}`);
  const amountStep = () => (impact() ? "fall" : "damage");
  const spellDamage = () => (typeIsTyped() ? damage.value : damage.value.replace(/ (?=[a-z[]\S)| (?=[iv](,|$))|(?=,(?![^(]*\)))|$/i, ` ${type.value}$&`));
  const isChanged = (input) => input.checked !== input.defaultChecked || input.value !== input.defaultValue;
  const newestEntry = () => hitForm.news().entry;
  const applying = () => applied || writes.waiting(new URL(preview.action))?.here?.form === preview;
  let filledByAttack = [], attackerChosen, workedOutAt, applied;

  function go(step, how) {
    steps.enter(step, how);
    show(step);
  }

  function show(step) {
    if (step !== "preview") htmx.trigger(form, "htmx:abort");
    for (const section of all("[data-step]")) section.hidden = section.dataset.step !== step;
    for (const chips of all(".quick")) chips.hidden = !["where", "damage"].includes(step);
    for (const button of all(".trail button")) button.ariaCurrent = button.dataset.go === (step === "fall" ? "damage" : step) ? "step" : null;
    // Somebody at a keyboard goes straight on typing. On a phone, that would bring the keys up over the form.
    const section = hit.querySelector(`[data-step=${step}]`);
    const box = keys.inUse() && section.querySelector("[enterkeyhint]");
    if (box && box !== document.activeElement) box.select();
    (box || section).focus({ preventScroll: true });
    if (hit.getBoundingClientRect().top < 0) hit.scrollIntoView();
    summarize();
  }

  function summarize() {
    const chosen = all("[data-location]").filter((each) => located() && each.dataset.location === where.value);
    for (const each of all("[data-location]")) each.classList.toggle("chosen", chosen.includes(each));
    for (const each of all("[data-amount]")) each.ariaPressed = each.dataset.amount === damage.value.match(AMOUNT)[0];
    crumb("where").textContent = chosen.find((each) => each.matches("button"))?.textContent ?? "Where";
    crumb("damage").textContent = impact() || (damage.value ? spellDamage() : "Damage");
    const options = all(".options input:not([type=radio], [name=attack])").filter(isChanged).length;
    crumb("options").textContent = options ? `Options (${options})` : "Options";
    for (const fold of all(".options details")) fold.querySelector("[data-chosen]").textContent = chosenIn(fold);
    document.getElementById("type-needed").hidden = !damage.value || Boolean(type.value) || typeIsTyped();
    hit.classList.toggle("explodes", form.elements.explosion.checked || /\bex\b/i.test(damage.value));
    for (const input of all(".blast input")) input.disabled = !input.matches(".explodes .target:has(:checked) *");
  }

  function chosenIn(fold) {
    const inputs = [...fold.querySelectorAll("input:not([type=hidden], .blast *)")];
    const said = (input) => (input.type === "text" ? input.value : input.checked && input.labels[0].textContent);
    return inputs.map(said).filter(Boolean).join(", ");
  }

  function next() {
    if (impact()) return located() ? workOut() : go("where");
    // A ruleset's own option may stand in for the amount. The server says so if it does not.
    const hasAmount = damage.value || all("#ruleset-options input[inputmode], #ruleset-options input:not([type])").some(isChanged);
    if (!located()) return go("where");
    if (!hasAmount || !(type.value || typeIsTyped())) return go("damage");
    workOut();
  }

  function workOut() {
    preview.replaceChildren();
    preview.classList.remove("changed");
    go("preview");
    askForPreview();
  }

  function askForPreview() {
    workedOutAt = newestEntry();
    htmx.trigger(form, "preview");
  }

  // The server rolls from this seed, so the dice lie as they fell while the GM changes other things.
  function shakeDice() {
    form.elements._seed.value = Math.random();
  }

  function showTargets() {
    const targets = document.getElementById("targets");
    targets.open = true;
    targets.scrollIntoView();
  }

  function clearBlow() {
    where.disabled = true;
    damage.value = form.elements.count.value = "";
    clearImpact();
  }

  function clearImpact() {
    yards.value = speed.value = form.elements.striker_hp.value = "";
  }

  // A height or a speed takes the place of the damage, of the other of the two, and of whoever has the turn.
  function useImpact(input) {
    const kept = input.value;
    forgetAttack();
    if (input === yards) clearImpact();
    damage.value = yards.value = "";
    input.value = kept;
    if (!located()) locate(hit.dataset.center);
    if (!attackerChosen) hit.querySelector("[name=attacker][value='']").checked = true;
  }

  function useDamage() {
    if (impact() && !attackerChosen) for (const input of all("[name=attacker]")) input.checked = input.defaultChecked;
    clearImpact();
  }

  // What has been previewed keeps its dice, and the next hit joins it in one entry.
  function addAnother() {
    const earlier = (form.elements._earlier.value = preview.elements._apply.value);
    Object.assign(hit.querySelector("[data-review]"), { hidden: false, textContent: `${JSON.parse(earlier).hits.length} so far` });
    clearBlow();
    shakeDice();
    go("where");
  }

  function locate(key) {
    Object.assign(where, { value: key, disabled: false });
  }

  // What an attack has filled in goes with the next attack, or with another type of damage.
  function forgetAttack() {
    for (const input of filledByAttack.splice(0).filter((each) => !["damage", "type"].includes(each.name))) {
      if (input.name !== "attacker" || !attackerChosen) Object.assign(input, { value: input.defaultValue, checked: input.defaultChecked });
    }
  }

  function fill({ location = hit.dataset.center, ...values }) {
    if (!located()) locate(location);
    if (attackerChosen) delete values.attacker;
    forgetAttack();
    filledByAttack = all("#choices input:not([type=hidden])").filter((input) => input.name in values);
    for (const input of filledByAttack) {
      const value = String(values[input.name] ?? "");
      if (input.type === "text") input.value = value;
      else input.checked = input.value === value;
    }
  }

  hit.addEventListener("click", ({ target }) => {
    const { dataset } = target.closest("button[type=button], [data-location]") ?? {};
    if (!dataset || applying()) return;
    if ("another" in dataset) return addAnother();
    if ("targets" in dataset) {
      go("options");
      return showTargets();
    }
    if ("reroll" in dataset) {
      shakeDice();
      return workOut();
    }
    if ("review" in dataset) {
      clearBlow();
      return workOut();
    }
    if (dataset.go) return go(dataset.go === "damage" && hit.querySelector("[data-step=fall]").hidden ? amountStep() : dataset.go);
    if (dataset.yards) useImpact(Object.assign(yards, { value: dataset.yards }));
    if (dataset.amount || dataset.attack) useDamage();
    if (dataset.attack) damage.value = "";
    if ("location" in dataset) locate(dataset.location);
    // Dice rolled at the table keep the attack's divisor, modifiers and lethality.
    if (dataset.amount) damage.value = dataset.amount + (filledByAttack.includes(damage) ? afterAmount() : "");
    if (dataset.attack) fill(JSON.parse(dataset.attack));
    next();
  });

  // A tap on a type finishes the step if the amount is in. Arrow keys, whose clicks have no count, do not.
  // The click comes before the input event, which must be heard first.
  form.addEventListener("click", ({ target, detail }) => {
    if (target.name === "type" && detail && damage.value) setTimeout(next);
    if (target.name === "explosion" && target.checked) showTargets();
  });
  form.addEventListener("input", ({ target }) => {
    attackerChosen ||= target.name === "attacker";
    if (target === yards || target === speed) useImpact(target);
    if (target === damage) useDamage();
    if (target.name === "type" && filledByAttack.includes(damage)) [damage.value] = damage.value.match(AMOUNT);
    if (target.name === "type" || (target === damage && typeIsTyped())) forgetAttack();
    else filledByAttack = filledByAttack.filter((input) => input !== target);
    summarize();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    next();
  });
  form.addEventListener("refused", ({ detail }) => {
    const input = all("[data-step] input").find((each) => Object.hasOwn(detail.fields, each.name));
    const elsewhere = ["hits", "character", "distance", "fragments"].some((name) => name in detail.fields);
    go(input?.closest("[data-step]").dataset.step ?? (elsewhere ? "options" : amountStep()), { replace: true });
  });
  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    form.addEventListener(failure, () => {
      workedOutAt = null;
      if (!preview.hasChildNodes() && !preview.hidden) go(amountStep(), { replace: true });
    });
  }

  // When something happens at the table, the preview is worked out again, and says so if it comes out differently.
  // Not after Apply, though: that news may be this very hit.
  addEventListener("live:changed", () => {
    hitForm.showState(hit);
    if (!preview.hidden && !applying() && newestEntry() !== workedOutAt) askForPreview();
  }, { signal });
  preview.addEventListener("htmx:beforeSwap", (event) => {
    event.preventDefault();
    if (event.detail.xhr.status !== 200 || applying()) return;
    const [fresh, before] = [preview.cloneNode(), preview.textContent];
    fresh.innerHTML = event.detail.serverResponse;
    fresh.classList.toggle("changed", preview.matches(".changed") || Boolean(before && before !== fresh.textContent));
    taps.around(() => morph(preview, fresh));
    writes.update();
    if (before) return;
    taps.guard();
    if (keys.inUse() && document.activeElement === preview) preview.querySelector(".apply").focus();
  });
  // Kept for "Look again", should it be refused when this page is no longer open.
  preview.addEventListener("submit", () => sessionStorage.setItem(new URL(preview.action).pathname, preview.elements._apply.value));
  preview.addEventListener("refused", askForPreview);
  preview.addEventListener("counted", () => { applied = true; });
  preview.addEventListener("leaving", (event) => {
    if (!preview.isConnected) return;
    event.preventDefault();
    steps.leave(event.detail);
  });

  // A hit that was refused, as it was sent.
  function lookAgain(refused) {
    const { attacker, attack, note } = JSON.parse((form.elements._earlier.value = refused));
    fill({ attacker, attack, note });
    clearBlow();
    workOut();
  }

  shakeDice();
  htmx.process(hit);
  signal?.addEventListener("abort", () => htmx.trigger(form, "htmx:abort"));
  return { lookAgain, returnTo: (step = "where") => (step === "preview" ? workOut() : show(step)) };
};
