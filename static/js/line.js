// The quick line. Only a preview is ever applied. A line that is entered before its preview has come waits
// for it, in order, and goes ahead unless the server says that it must be seen first.
(() => {
  const TYPING_MS = 80;
  const PATIENCE_S = 5;
  // Nobody has read a warning sooner than this.
  const GLANCE_MS = 600;
  const form = document.getElementById("line");
  const [field, button] = form.elements;
  const [panel, held] = ["line-preview", "line-held"].map((id) => document.getElementById(id));
  const entered = [], { placeholder } = field;
  let queue = [], seed = Math.random(), recalled = 0, asked = 0, shown, sent, typing, working;

  const typed = () => field.value.trim();
  const busy = () => working || writes.waiting(new URL(form.action));

  async function ask(line) {
    const body = new URLSearchParams({ text: line.text, _seed: line.seed });
    const headers = { "X-CSRFToken": document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1] };
    const reply = await live.read(form.dataset.preview, { method: "POST", body, headers }, PATIENCE_S).catch(() => null);
    const html = (reply?.ok && reply.html) || '<p class="muted">No reply from the server. Press Enter to try again.</p>';
    const page = new DOMParser().parseFromString(html, "text/html").body;
    const { previewed, careful } = page.querySelector("[data-previewed]")?.dataset ?? {};
    return { ...line, html, previewed, careful: careful !== undefined, words: page.textContent.trim() };
  }

  function show(preview) {
    if (preview?.words !== panel.textContent.trim()) panel.innerHTML = preview?.html ?? "";
    shown = preview && { ...preview, at: preview.words === shown?.words ? shown.at : Date.now() };
    panel.classList.remove("stale");
    taps.lock(button, "unread", !shown?.previewed);
  }

  // While an earlier line is on its way, a preview would be of the board without it.
  async function refresh() {
    const turn = ++asked;
    if (!typed()) return show();
    if (busy() || queue.length) return;
    const preview = await ask({ text: typed(), seed });
    if (turn === asked) show(preview);
  }

  function changed() {
    [shown, asked] = [null, asked + 1];
    panel.classList.add("stale");
    taps.lock(button, "unread", true);
    clearTimeout(typing);
    typing = setTimeout(refresh, typed() ? TYPING_MS : 0);
  }

  function fill(text) {
    field.value = text;
    changed();
  }

  function enter() {
    if (!typed() || (shown?.careful && Date.now() - shown.at < GLANCE_MS)) return;
    const line = { text: typed(), seed }, seen = shown;
    recalled = entered.push(line.text);
    seed = Math.random();
    held.textContent = "";
    form.classList.add("used");
    fill("");
    if (seen?.previewed && !busy() && !queue.length) return send(seen);
    queue.push(line);
    work();
  }

  function showQueue() {
    field.placeholder = queue.length ? `Waiting: ${queue.map(({ text }) => text).join("; ")}` : placeholder;
  }

  async function work() {
    showQueue();
    if (busy()) return;
    if (!queue.length) return refresh();
    working = true;
    const preview = await ask(queue.shift());
    working = false;
    showQueue();
    if (preview.previewed && !preview.careful) send(preview);
    else stop(preview, preview.previewed ? "It needs a look first." : preview.words);
  }

  function send(preview) {
    sent = preview;
    form.dataset.about = preview.text;
    form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter: button }));
  }

  // The lines behind one that did not go ahead may depend on it, so they do not either.
  function stop(line, why = "") {
    const returns = !typed() && !queue.length;
    const texts = [line, ...queue.splice(0)].map(({ text }) => `“${text}”`);
    showQueue();
    held.textContent = returns ? "Not applied yet." : `Not applied: ${texts.join(", ")}. ${why}`;
    if (returns) [field.value, seed] = [line.text, line.seed];
    if (returns && !why) return changed();
    if (returns) show(line);
    else refresh();
  }

  field.addEventListener("input", () => {
    if (held.textContent === "Not applied yet.") held.textContent = "";
    form.classList.toggle("used", Boolean(typed()));
    changed();
  });
  field.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Enter") event.repeat || enter();
    else if (step) fill(entered[(recalled = Math.max(0, Math.min(recalled + step, entered.length)))] ?? "");
    else if (event.key !== "Escape") return;
    else {
      if (!typed() && !held.textContent) field.blur();
      held.textContent = "";
      fill("");
    }
    event.preventDefault();
    event.stopPropagation();
  });
  field.addEventListener("focus", () => form.classList.remove("used"));
  held.addEventListener("click", () => { held.textContent = ""; });
  // The field keeps the focus, and a phone its keyboard.
  form.addEventListener("mousedown", (event) => event.target === field || event.preventDefault());
  // What the browser submits is only a request to enter the line. `send` makes the event that writes.js sends.
  form.addEventListener("submit", (event) => {
    if (!event.isTrusted) return;
    event.preventDefault();
    event.stopPropagation();
    enter();
  });
  form.addEventListener("formdata", ({ formData }) => {
    formData.set("text", sent.text);
    formData.set("previewed", sent.previewed);
  });
  form.addEventListener("refused", () => stop(sent));
  addEventListener("live:changed", work);
  addEventListener("beforeunload", (event) => (working || queue.length) && event.preventDefault());
  changed();
})();
