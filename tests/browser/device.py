from tests.server.client import SESSION_COOKIE

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# Less than the 25 seconds after which a page that has missed its news asks by itself.
PATIENCE_MS = 20_000

# Counted in the page's storage, so that the count outlives a change of page.
COUNT_TAPS = """
addEventListener("pointerdown", () => { sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1 }, true)
"""
# For `play.tap_twice`. Only the page can tell how far apart the two taps reached it.
DROP_LATE_ECHO = """
addEventListener("click", (event) => {
  if (event.detail === 1) sessionStorage.firstTap = Date.now();
  if (event.detail === 2 && Date.now() - sessionStorage.firstTap >= sessionStorage.echoWithin) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}, true)
"""


class Device:
    """Someone's screen: `page` is Playwright's, and `api` calls the REST API as the same user."""

    def __init__(self, context, url, account, link=None):
        self.api, self.link = account, link
        self.errors = []
        self._expected = ["net::ERR_", "htmx:"] if link else []
        if account:
            context.add_cookies([{"name": SESSION_COOKIE, "value": account.session, "url": url}])
        context.add_init_script(COUNT_TAPS)
        context.add_init_script(DROP_LATE_ECHO)
        context.set_default_timeout(PATIENCE_MS)
        # Chromium reports a breach of the content security policy on the console too.
        context.on("console", lambda message: message.type == "error" and self._log(message.text))
        context.on("weberror", lambda failure: self._log(str(failure.error)))
        self.page = context.new_page()

    def open(self, path):
        self.page.goto(path)
        return self.page

    @property
    def taps(self):
        """Taps and clicks since the device was opened, or since `reset_taps`."""
        return self.page.evaluate("Number(sessionStorage.taps ?? 0)")

    def reset_taps(self):
        self.page.evaluate("sessionStorage.taps = 0")

    def expect_error(self, text):
        """Allow console errors with this text, such as "422": Chromium logs each refused request."""
        self._expected.append(text)

    def _log(self, error):
        if not any(text in error for text in self._expected):
            self.errors.append(error)
