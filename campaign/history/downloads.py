"""The files that pages and the API both hand out."""

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaign.history.markdown import as_markdown
from campaign.history.recap import Recap
from campaign.history.selection import Selection
from campaign.history.spreadsheet import as_csv


def history_file(selection: Selection) -> StreamingHttpResponse:
    headers = _saved_as(f"{selection.viewer.campaign.name} history", "csv")
    return StreamingHttpResponse(as_csv(selection), content_type="text/csv; charset=utf-8", headers=headers)


def recap_file(recap: Recap) -> HttpResponse:
    headers = _saved_as(f"{recap.title} recap", "md")
    return HttpResponse(as_markdown(recap), content_type="text/markdown; charset=utf-8", headers=headers)


def _saved_as(title: str, extension: str) -> dict[str, str]:
    disposition = content_disposition_header(True, f"{slugify(title, allow_unicode=True)}.{extension}")
    return {"Content-Disposition": disposition or "", "Cache-Control": "no-store"}
