from django.urls import include, path

from campaign.views.setup import character_list, characters, home, joining, people, settings

campaign = [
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
]

character = [
    path("edit/", characters.edit_character, name="edit-character"),
    path("body/", characters.edit_body, name="edit-body"),
    path("copy/", character_list.copy, name="copy-character"),
    path("reveal/", character_list.reveal, name="reveal"),
    path("archive/", character_list.archive, name="archive-character"),
    path("delete/", character_list.delete, name="delete-character"),
    path("claim/", joining.claim, name="claim"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("new/", home.new_campaign, name="new-campaign"),
    path("sample/", home.sample_campaign, name="sample-campaign"),
    path("join/<slug:code>/", joining.join, name="join"),
    path("c/<slug:campaign_id>/", include(campaign)),
    path("characters/<slug:character_id>/", include(character)),
]
