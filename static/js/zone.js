// Tells the server the reader's time zone. A page that was drawn in another, as `data-zone` says, loads again.
(() => {
  const COOKIE = "woundbook_zone";
  const YEAR = 365 * 24 * 60 * 60;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const shown = document.currentScript.dataset.zone ?? zone;
  const shared = () => document.cookie.split("; ").includes(`${COOKIE}=${zone}`);

  if (shared()) return;
  document.cookie = `${COOKIE}=${zone}; path=/; max-age=${YEAR}; samesite=lax`;
  if (shared() && zone !== shown) location.reload();
})();
