// A file input with data-most-bytes refuses more at once, and not after a long upload.
(() => {
  const input = document.querySelector("[type=file][data-most-bytes]");
  const review = document.getElementById("review");
  const most = Number(input.dataset.mostBytes);

  // Choosing the same file again, after putting it right, must count as a change.
  input.addEventListener("click", () => {
    input.value = "";
    review.replaceChildren();
  });

  input.form.addEventListener("change", (event) => {
    if (event.target !== input) return;
    review.replaceChildren();
    const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
    const fault = size > most ? `That is too large: choose at most ${most / 2 ** 20} MB.` : "";
    input.setCustomValidity(fault);
    if (fault) review.append(Object.assign(document.createElement("p"), { className: "notice error", role: "alert", textContent: fault }));
    if (fault || !input.files.length) event.stopPropagation();
  }, true);
})();
