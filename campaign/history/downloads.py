"""The files that pages and the API both hand out."""

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

from campaign.history.recap import Recap
from campaign.history.recap.markdown import as_markdown
from campaign.history.selection import Selection
from campaign.history.spreadsheet import as_csv
from injuries.rules.typed import words_in


def history_file(selection: Selection) -> StreamingHttpResponse:
    headers = _attachment_headers(f"{selection.viewer.campaign.name} history", "csv")
    return StreamingHttpResponse(as_csv(selection), content_type="text/csv; charset=utf-8", headers=headers)


def recap_file(recap: Recap) -> HttpResponse:
    headers = _attachment_headers(f"{recap.title} recap{' with secrets' if recap.secret else ''}", "md")
    return HttpResponse(as_markdown(recap), content_type="text/markdown; charset=utf-8", headers=headers)


def _attachment_headers(title: str, extension: str) -> dict[str, str]:
    """The headers that make a browser save a reply, under a file name made from the title."""
    disposition = content_disposition_header(True, f"{'-'.join(words_in(title.lower()))}.{extension}")
    return {"Content-Disposition": disposition or ""}
