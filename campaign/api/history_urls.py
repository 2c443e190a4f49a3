from django.urls import include, path

from campaign.api import history, sessions

in_a_campaign = [
    path("history/", history.History.as_view(), name="history"),
    path("history/csv/", history.HistoryFile.as_view(), name="history-csv"),
    path("recap/", history.OneRecap.as_view(), name="recap"),
    path("recap/markdown/", history.RecapFile.as_view(), name="recap-markdown"),
    path("notes/", sessions.Notes.as_view(), name="notes"),
    path("sessions/", sessions.Sessions.as_view(), name="sessions"),
    path("sessions/end/", sessions.SessionEnd.as_view(), name="end-session"),
    path("sessions/<slug:session_id>/", sessions.OneSession.as_view(), name="session"),
]

urlpatterns = [
    path("campaigns/<slug:campaign_id>/", include(in_a_campaign)),
    path(
        "characters/<slug:character_id>/history/",
        history.CharacterChronicle.as_view(),
        name="character-history",
    ),
    path("entries/<slug:entry_id>/board/", history.PastBoard.as_view(), name="past-board"),
    path(
        "entries/<slug:entry_id>/characters/<slug:character_id>/",
        history.PastSheet.as_view(),
        name="past-sheet",
    ),
]
