// A recap's buttons: copying each part, and printing.
(() => {
  // The clipboard API needs a secure context, which a phone on the LAN does not have.
  function copy(button) {
    const field = document.getElementById(button.dataset.copies);
    const fold = field.closest("details");
    const wasOpen = fold.open;
    fold.open = true;
    field.select();
    const copied = document.execCommand("copy");
    if (copied) {
      fold.open = wasOpen;
      button.focus();
    }
    const told = copied ? "Copied" : "Selected: copy it from below";
    button.nextElementSibling.textContent = document.getElementById("announcer").textContent = told;
  }

  addEventListener("click", ({ target }) => {
    if (target.matches("[data-copies]")) copy(target);
    if (target.matches("[data-prints]")) print();
  });
})();
