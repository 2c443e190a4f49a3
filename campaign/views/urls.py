from django.urls import include, path

from campaign.actions import fights
from campaign.views import transfer
from campaign.views.history import character, past, sessions, timeline
from campaign.views.setup import character_list, characters, home, joining, people, settings
from campaign.views.table import (
    armor,
    board,
    clock,
    effects,
    fight,
    healers,
    hit,
    rolls,
    sheet,
    treatments,
    undo,
)

in_a_campaign = [
    path("", board.board, name="board"),
    path("clock/", clock.clock, name="clock"),
    path("rolls/", rolls.roll_all, name="roll-all"),
    path("party/<slug:kind>/", treatments.party_action, name="party-action"),
    path("effects/", effects.presets, name="effects"),
    path("effects/new/", effects.new_effect, name="new-effect"),
    path("effects/end/", effects.end_for_party, name="end-party-effect"),
    path("presets/", effects.save_preset, name="save-preset"),
    path("presets/delete/", effects.delete_preset, name="delete-preset"),
    path("fight/", fight.fight, name="fight"),
    path("fight/start/", fight.change, {"action": fights.start_fight}, name="start-fight"),
    path("fight/order/", fight.change, {"action": fights.reorder_fight}, name="reorder-fight"),
    path("fight/next/", fight.change, {"action": fights.next_turn}, name="next-turn"),
    path("fight/end/", fight.change, {"action": fights.end_fight}, name="end-fight"),
    path("welcome/", joining.welcome, name="welcome"),
    path("people/", people.people, name="people"),
    path("people/<slug:member_id>/role/", people.set_role, name="set-role"),
    path("people/<slug:member_id>/remove/", people.remove_member, name="remove-member"),
    path("players/", people.hand_out, name="hand-out"),
    path("invites/", people.invite, name="invite"),
    path("invites/<slug:code>/revoke/", people.revoke_invite, name="revoke-invite"),
    path("settings/", settings.settings, name="settings"),
    path("settings/ruleset/", settings.change_ruleset, name="change-ruleset"),
    path("archive/", settings.archive, name="archive-campaign"),
    path("delete/", settings.delete, name="delete-campaign"),
    path("cast/", character_list.character_list, name="cast"),
    path("characters/new/", characters.new_character, name="new-character"),
    path("history/", timeline.history, name="history"),
    path("history/csv/", timeline.history_csv, name="history-csv"),
    path("notes/", timeline.add_note, name="add-note"),
    path("recap/", sessions.recap, name="recap"),
    path("recap/markdown/", sessions.recap, {"markdown": True}, name="recap-markdown"),
    path("sessions/", sessions.sessions, name="sessions"),
    path("sessions/end/", sessions.end_session, name="end-session"),
    path("sessions/<slug:session_id>/", sessions.rename_session, name="rename-session"),
    path("export/", transfer.export, name="export"),
    path("imports/", transfer.import_characters, name="import-characters"),
]

of_a_character = [
    path("", sheet.sheet, name="sheet"),
    path("hit/", hit.hit, name="hit"),
    path("hit/preview/", hit.preview, name="preview-hit"),
    path("armor/", armor.armor, name="armor"),
    path("actions/", treatments.actions, name="actions"),
    path("actions/<slug:kind>/", treatments.action, name="action"),
    path("effects/<slug:effect_id>/end/", effects.end, name="end-effect"),
    path("effects/<slug:effect_id>/try/", effects.end, {"by_roll": True}, name="try-to-end-effect"),
    path("edit/", characters.edit_character, name="edit-character"),
    path("body/", characters.edit_body, name="edit-body"),
    path("copy/", character_list.copy, name="copy-character"),
    path("reveal/", character_list.reveal, name="reveal"),
    path("archive/", character_list.archive, name="archive-character"),
    path("delete/", character_list.delete, name="delete-character"),
    path("claim/", joining.claim, name="claim"),
    path("history/", character.character_history, name="character-history"),
    path("imports/", transfer.update_character, name="update-character"),
    path("portrait/", transfer.portrait, name="portrait"),
]

of_an_entry = [
    path("undo/", undo.undo, name="undo"),
    path("redo/", undo.redo, name="redo"),
    path("parts/", timeline.entry_parts, name="entry-parts"),
    path("board/", past.past_board, name="past-board"),
    path("characters/<slug:character_id>/", past.past_sheet, name="past-sheet"),
]

urlpatterns = [
    path("rolls/<slug:roll_id>/", rolls.answer, name="answer-roll"),
    path("treatments/<slug:treatment_id>/stop/", healers.stop, name="stop-treatment"),
    path("", home.home, name="home"),
    path("new/", home.new_campaign, name="new-campaign"),
    path("sample/", home.sample_campaign, name="sample-campaign"),
    path("join/<slug:code>/", joining.join, name="join"),
    path("import/", transfer.import_campaign, name="import-campaign"),
    path("c/<slug:campaign_id>/", include(in_a_campaign)),
    path("characters/<slug:character_id>/", include(of_a_character)),
    path("entries/<slug:entry_id>/", include(of_an_entry)),
]
