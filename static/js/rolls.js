// Unfolds a roll on the board with all of its buttons clear of the dock.
addEventListener("click", (event) => {
  const first = event.target.closest("#to-rolls, #first-roll") && document.querySelector("#rolls details");
  const fold = first ?? event.target.closest("#rolls details:not([open]) > summary")?.parentElement;
  if (!fold) return;
  event.preventDefault();
  fold.open = true;
  // By its key, the next thing typed is the total.
  const answer = event.target.matches("#first-roll") && (fold.querySelector("[name=total]:not(button)") ?? fold.querySelector(".primary"));
  (answer || fold.querySelector("summary")).focus({ preventScroll: true });
  fold.scrollIntoView({ block: "nearest" });
});
