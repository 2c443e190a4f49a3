// The hit form on a page of its own, which a sheet or a direct link leads to.
(async () => {
  const place = document.getElementById("hit-place");
  const query = new URLSearchParams(location.search);
  const hit = place.appendChild(hitForm.make(place.dataset.target, place.dataset.back, query.has("sheet") ? "?sheet" : ""));
  const { returnTo, lookAgain } = runHitForm(hit);

  hit.querySelector("#cancel").addEventListener("click", (event) => {
    event.preventDefault();
    steps.leave(place.dataset.back);
  });
  // Coming back to a hit that has been applied starts a new one.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  history.scrollRestoration = "manual";
  steps.onReturn(returnTo);
  // A reload has emptied the form, so its steps lead nowhere.
  await steps.rewind();
  steps.enter("where", { replace: true });
  const refused = query.has("again") && sessionStorage[location.pathname];
  if (!refused) return;
  sessionStorage.removeItem(location.pathname);
  lookAgain(refused);
})();
