// Puts one target's hit form together, from the parts and the news in the page. See campaign/views/table/hit_form.py.
window.hitForm = (() => {
  const QUICK_ATTACKS = 3;
  const part = (id) => document.getElementById(id);
  const copy = (id) => document.importNode(part(id).content, true);
  const news = () => JSON.parse(part("hit-news").textContent);

  function chip([name, damage, note, values]) {
    const button = copy("blank-attack").firstElementChild;
    button.dataset.attack = values;
    button.querySelector("span").prepend(`${name} `);
    button.querySelector("b").textContent = damage;
    button.querySelector("small").textContent = note;
    return button;
  }

  function offerAttacks(hit, attacks) {
    const quick = hit.querySelector(".quick");
    if (!attacks.length) return quick.remove();
    if (attacks.length <= QUICK_ATTACKS + 1) return quick.replaceChildren(...attacks.map(chip));
    quick.prepend(...attacks.slice(0, QUICK_ATTACKS).map(chip));
    hit.querySelector("[data-step=attacks] .attacks").append(...attacks.map(chip));
  }

  // The likeliest come first: as targets the target's own side, and as attackers whoever has the turn, then the other side.
  function offerCast(hit, id, turn) {
    const find = (name, value) => hit.querySelector(`[name=${name}][value="${value}"]`);
    const [target, attacker] = [find("_target", id), (turn !== id && find("attacker", turn)) || find("attacker", "")];
    const side = target.closest("[data-npc]").dataset.npc;
    target.defaultChecked = attacker.defaultChecked = true;
    find("attacker", id).closest("[data-npc]").remove();
    for (const [first, ownSideFirst] of [[target, true], [attacker, false]]) {
      const rank = (row) => (row.contains(first) ? 0 : (row.dataset.npc === side) === ownSideFirst ? 1 : 2);
      const list = first.closest("[role$=group]");
      list.append(...[...list.querySelectorAll("[data-npc]")].sort((a, b) => rank(a) - rank(b)));
    }
  }

  function showState(hit) {
    const { entry, targets } = news();
    const [now, target] = [hit.querySelector("#now"), targets[hit.dataset.target]];
    now.dataset.entry = entry;
    if (target) Object.assign(now.firstElementChild, { className: `badge state-${target.tone}`, textContent: target.state });
  }

  const canMake = (id) => Boolean(part(`patient-${id}`) && news().targets[id]);

  // `query` goes with Apply, and says which page comes next.
  function make(id, back, query = "") {
    const { attacks, targets, turn, type } = news();
    const { name, body, apply, preview } = part(`patient-${id}`).dataset;
    const hit = copy("blank-form").firstElementChild;
    const find = (selector) => hit.querySelector(selector);
    Object.assign(hit.dataset, { target: id, center: targets[id].center, about: `Hit ${name}` });
    find("h1").textContent = hit.dataset.about;
    find("#cancel").href = back;
    find("#choices").setAttribute("hx-post", preview);
    find("#preview").setAttribute("action", apply + query);
    find("#preview").dataset.again = `${apply}${query || "?"}${query && "&"}again=1`;
    find("[data-step=where]").append(copy(body));
    find("#kinds").append(copy(`patient-${id}`));
    if (type) find(`[name=type][value="${type}"]`).defaultChecked = true;
    offerAttacks(hit, targets[id].attacks.map((place) => attacks[place]));
    offerCast(hit, id, turn);
    showState(hit);
    return hit;
  }

  return { news, canMake, make, showState };
})();
