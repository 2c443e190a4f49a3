// Moves a fighter up or down the list. The form then sends the list in its new order.
addEventListener("click", ({ target }) => {
  const row = target.closest("li");
  // The neighbor is what moves, so that the button keeps the focus.
  if (target.dataset.move === "up" && row.previousElementSibling) row.after(row.previousElementSibling);
  if (target.dataset.move === "down" && row.nextElementSibling) row.before(row.nextElementSibling);
});
