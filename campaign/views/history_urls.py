from django.urls import include, path

from campaign.views.history import character, past, sessions, timeline

in_a_campaign = [
    path("history/", timeline.history, name="history"),
    path("history/csv/", timeline.history_csv, name="history-csv"),
    path("notes/", timeline.add_note, name="add-note"),
    path("recap/", sessions.recap, name="recap"),
    path("recap/markdown/", sessions.recap, {"markdown": True}, name="recap-markdown"),
    path("sessions/", sessions.sessions, name="sessions"),
    path("sessions/end/", sessions.end_session, name="end-session"),
    path("sessions/<slug:session_id>/", sessions.rename_session, name="rename-session"),
]

urlpatterns = [
    path("c/<slug:campaign_id>/", include(in_a_campaign)),
    path("characters/<slug:character_id>/history/", character.character_history, name="character-history"),
    path("entries/<slug:entry_id>/parts/", timeline.entry_parts, name="entry-parts"),
    path("entries/<slug:entry_id>/board/", past.past_board, name="past-board"),
    path("entries/<slug:entry_id>/characters/<slug:character_id>/", past.past_sheet, name="past-sheet"),
]
