// The history's pages: long searches, and keeping a reader's place.
(() => {
  // The server searches a stretch at a time. Go straight to the first that has a match, or to the last.
  async function searchOn(link) {
    let address;
    while (link) {
      // With no answer, the page stays, and its own link can be tapped.
      const reply = await live.read(link.href, { headers: { "X-Live": "true" } }).catch(() => null);
      if (!reply) return;
      address = link.href;
      link = new DOMParser().parseFromString(reply.html, "text/html").querySelector("[data-search-on]");
    }
    if (address) location.replace(address);
  }

  // News pushes the oldest passages off the page. If one is being read, the page starts from it instead.
  function keepPlace(event) {
    const passage = document.querySelector("[data-reads-through] .passage:not(.undone):has(> details[open])");
    const address = new URL(location);
    const pushedOff = passage && !event.detail.getElementById(passage.id) && event.detail.querySelector("[rel=next]");
    if (!pushedOff || address.searchParams.has("start") || address.searchParams.has("before")) return;
    event.preventDefault();
    address.searchParams.set("start", passage.id.replace("passage-", ""));
    history.replaceState(null, "", address);
    live.refresh();
  }

  addEventListener("live:showing", keepPlace);
  searchOn(document.querySelector("[data-search-on]"));
})();
