// The history's pages: long searches.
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

  searchOn(document.querySelector("[data-search-on]"));
})();
