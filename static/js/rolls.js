// Unfolds a roll on the board with all of its buttons clear of the dock.
addEventListener("click", (event) => {
  const first = event.target.closest("#to-rolls") && document.querySelector("#rolls details");
  const fold = first ?? event.target.closest("#rolls details:not([open]) > summary")?.parentElement;
  if (!fold) return;
  event.preventDefault();
  fold.open = true;
  fold.querySelector("summary").focus({ preventScroll: true });
  fold.scrollIntoView({ block: "nearest" });
});
