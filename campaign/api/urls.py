from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from campaign.api import (
    campaigns,
    characters,
    effects,
    encounters,
    fights,
    history,
    line,
    people,
    play,
    prognosis,
    remedies,
    rulesets,
    sessions,
    transfer,
    triage,
)

app_name = "api"

in_a_campaign = [
    path("", campaigns.OneCampaign.as_view(), name="campaign"),
    path("delete/", campaigns.CampaignDeletion.as_view(), name="delete-campaign"),
    path("invites/", people.Invites.as_view(), name="invites"),
    path("invites/<slug:code>/", people.OneInvite.as_view(), name="invite"),
    path("members/", people.Members.as_view(), name="members"),
    path("members/<slug:member_id>/", people.OneMember.as_view(), name="member"),
    path("characters/", characters.Characters.as_view(), name="characters"),
    path("clock/", play.Clock.as_view(), name="clock"),
    path("line/", line.Line.as_view(), name="line"),
    path("rolls/", play.Rolls.as_view(), name="rolls"),
    path("treatments/", play.PartyTreatments.as_view(), name="party-treatments"),
    path("effects/", effects.GroupEffects.as_view(), name="group-effects"),
    path("effects/end/", effects.PartyEffectEnd.as_view(), name="end-party-effect"),
    path("presets/", effects.Presets.as_view(), name="presets"),
    path("presets/<path:preset>/", effects.OnePreset.as_view(), name="preset"),
    path("triage/", triage.Triage.as_view(), name="triage"),
    path("care/", triage.Care.as_view(), name="care"),
    path("encounters/", encounters.Encounters.as_view(), name="encounters"),
    path("encounters/<slug:encounter_id>/", encounters.OneEncounter.as_view(), name="encounter"),
    path("encounters/<slug:encounter_id>/play/", encounters.EncounterPlay.as_view(), name="play-encounter"),
    path("fight/", fights.TheFight.as_view(), name="fight"),
    path("fight/next/", fights.NextTurn.as_view(), name="next-turn"),
    path("fight/turn/", fights.GivenTurn.as_view(), name="give-turn"),
    path("fight/end/", fights.FightEnd.as_view(), name="end-fight"),
    path("history/", history.History.as_view(), name="history"),
    path("history/csv/", history.HistoryFile.as_view(), name="history-csv"),
    path("recap/", history.OneRecap.as_view(), name="recap"),
    path("recap/markdown/", history.RecapFile.as_view(), name="recap-markdown"),
    path("notes/", sessions.Notes.as_view(), name="notes"),
    path("sessions/", sessions.Sessions.as_view(), name="sessions"),
    path("sessions/end/", sessions.SessionEnd.as_view(), name="end-session"),
    path("sessions/<slug:session_id>/", sessions.OneSession.as_view(), name="session"),
    path("export/", transfer.Export.as_view(), name="export"),
    path("imports/", transfer.Imports.as_view(), name="import-characters"),
]

of_a_character = [
    path("", characters.OneCharacter.as_view(), name="character"),
    path("hits/", play.Hits.as_view(), name="hits"),
    path("treatments/", play.Treatments.as_view(), name="treatments"),
    path("effects/", effects.Effects.as_view(), name="effects"),
    path("effects/<slug:effect_id>/", effects.OneEffect.as_view(), name="effect"),
    path("effects/<slug:effect_id>/try/", effects.EffectAttempt.as_view(), name="try-to-end-effect"),
    path("remedies/", remedies.Remedies.as_view(), name="remedies"),
    path("remedies/use/", remedies.RemedyUse.as_view(), name="use-remedy"),
    path("prognosis/", prognosis.Prognosis.as_view(), name="prognosis"),
    path("chart/", characters.WoundChart.as_view(), name="chart"),
    path("copies/", characters.Copies.as_view(), name="copies"),
    path("claim/", characters.Claim.as_view(), name="claim"),
    path("delete/", characters.CharacterDeletion.as_view(), name="delete-character"),
    path("history/", history.OneCharacterHistory.as_view(), name="character-history"),
    path("imports/", transfer.Updates.as_view(), name="update-character"),
    path("portrait/", transfer.Portrait.as_view(), name="portrait"),
]

of_an_entry = [
    path("undo/", play.Undo.as_view(), name="undo"),
    path("redo/", play.Redo.as_view(), name="redo"),
    path("board/", history.PastBoard.as_view(), name="past-board"),
    path("characters/<slug:character_id>/", history.PastSheet.as_view(), name="past-sheet"),
]

urlpatterns = [
    path("campaigns/", campaigns.Campaigns.as_view(), name="campaigns"),
    path("campaigns/sample/", campaigns.SampleCampaign.as_view(), name="sample"),
    path("invites/<slug:code>/accept/", people.Acceptance.as_view(), name="accept"),
    path("rolls/<slug:roll_id>/", play.OneRoll.as_view(), name="roll"),
    path("treatments/<slug:treatment_id>/stop/", play.TreatmentStop.as_view(), name="stop-treatment"),
    path("rulesets/", rulesets.Rulesets.as_view(), name="rulesets"),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path(
        "docs/",
        SpectacularSwaggerSplitView.as_view(url_name="api:schema", template_name="api_docs.html"),
        name="docs",
    ),
    path("campaigns/import/", transfer.CampaignImport.as_view(), name="import-campaign"),
    path("campaigns/<slug:campaign_id>/", include(in_a_campaign)),
    path("characters/<slug:character_id>/", include(of_a_character)),
    path("entries/<slug:entry_id>/", include(of_an_entry)),
]
