// Steps through the past in place, so that the page stays where it was scrolled and the browser's Back leaves the past.
(() => {
  // A held key goes no faster than this. Safari also refuses to change the address much more often.
  const HELD_MS = 350;
  const waiting = [];
  let steppedAt = -HELD_MS;

  const linkTo = (way) => document.querySelector(`.stepper a[rel=${way}]`);
  const shown = () => document.getElementById("past").dataset.entry;

  // Every press is a step, in order, however slow the link.
  async function walk() {
    while (waiting.length) {
      const [link, from] = [linkTo(waiting[0]), shown()];
      if (link) {
        steppedAt = performance.now();
        history.replaceState(null, "", link.href);
        await live.refresh();
      }
      // At an end, or with the connection lost, the presses that are left would go nowhere.
      waiting.splice(0, shown() === from ? waiting.length : 1);
    }
    for (const link of document.querySelectorAll(".stepper a")) link.ariaBusy = null;
  }

  addEventListener("click", (event) => {
    const link = event.target.closest(".stepper a[rel]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (waiting.push(link.rel) === 1) walk();
  });

  // A held key waits for each step to be seen, so that letting go stops there. keys.js does the pressing.
  addEventListener("keydown", (event) => {
    const early = waiting.length || performance.now() - steppedAt < HELD_MS;
    if (event.repeat && early && ["ArrowLeft", "ArrowRight"].includes(event.key)) event.preventDefault();
  }, true);
})();
