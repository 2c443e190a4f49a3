// The history's pages: long searches, and copying a recap.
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

  // The clipboard API needs a secure context, which a phone on the LAN does not have.
  function copy(button) {
    const field = document.getElementById(button.dataset.copies);
    field.closest("details").open = true;
    field.select();
    const told = document.execCommand("copy") ? "Copied" : "Selected: copy it from below";
    button.textContent = document.getElementById("announcer").textContent = told;
  }

  searchOn(document.querySelector("[data-search-on]"));
  document.querySelector("[data-copies]")?.addEventListener("click", ({ target }) => copy(target));
})();
