"""A page's forms, filled in and sent as a browser would."""

from html.parser import HTMLParser


class Page(HTMLParser):
    """`forms` holds each form's fields by the address that it posts to."""

    def __init__(self, person, response):
        super().__init__()
        self.person, self.status, self.html = person, response.status_code, response.text
        self.path = response.request["PATH_INFO"]
        self.forms, self._form, self._words, self._open = {}, {}, [], None
        self.feed(self.html)
        self.text = " ".join(" ".join(self._words).split())

    @classmethod
    def open(cls, person, path):
        return cls(person, person.web.get(path, follow=True))

    @property
    def fields(self):
        return self.forms[self.path]

    def send(self, typed=None, *, to=None, key=""):
        to, headers = to or self.path, {"Idempotency-Key": key}
        sent = self.forms[to] | (typed or {})
        return Page(self.person, self.person.web.post(to, sent, headers=headers, follow=True))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if attrs.get("form") == "try-blow" or attrs.get("id") == "try-blow":
            # That form is never posted, and its fields are no part of the form around them.
            return
        if tag == "form":
            self._form = self.forms.setdefault(attrs.get("action") or attrs.get("hx-post") or self.path, {})
        elif tag == "button" and "formaction" in attrs:
            self.forms[attrs["formaction"]] = {name: attrs["value"]} if name else {}
        elif tag == "input" and name:
            if attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs:
                self._form[name] = attrs.get("value") or ""
        elif tag in ("select", "textarea"):
            self._open = tag, name
        elif tag == "option" and self._open and ("selected" in attrs or self._open[1] not in self._form):
            self._form[self._open[1]] = attrs["value"] or ""

    def handle_endtag(self, tag):
        if tag in ("select", "textarea") and self._open:
            self._form.setdefault(self._open[1], "")
            self._open = None

    def handle_data(self, data):
        self._words.append(data)
        if self._open and self._open[0] == "textarea":
            self._form[self._open[1]] = data
