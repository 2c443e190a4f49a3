from django.urls import include, path

from campaign.actions import fights
from campaign.views.table import armor, board, clock, fight, healers, hit, rolls, sheet, treatments, undo

campaign = [
    path("", board.board, name="board"),
    path("clock/", clock.clock, name="clock"),
    path("rolls/", rolls.roll_all, name="roll-all"),
    path("party/<slug:kind>/", treatments.party_action, name="party-action"),
    path("fight/", fight.fight, name="fight"),
    path("fight/start/", fight.change, {"action": fights.start_fight}, name="start-fight"),
    path("fight/order/", fight.change, {"action": fights.reorder_fight}, name="reorder-fight"),
    path("fight/next/", fight.change, {"action": fights.next_turn}, name="next-turn"),
    path("fight/end/", fight.change, {"action": fights.end_fight}, name="end-fight"),
]

character = [
    path("", sheet.sheet, name="sheet"),
    path("hit/", hit.hit, name="hit"),
    path("hit/preview/", hit.preview, name="preview-hit"),
    path("armor/", armor.armor, name="armor"),
    path("actions/", treatments.actions, name="actions"),
    path("actions/<slug:kind>/", treatments.action, name="action"),
]

urlpatterns = [
    path("c/<slug:campaign_id>/", include(campaign)),
    path("characters/<slug:character_id>/", include(character)),
    path("rolls/<slug:roll_id>/", rolls.answer, name="answer-roll"),
    path("treatments/<slug:treatment_id>/stop/", healers.stop, name="stop-treatment"),
    path("entries/<slug:entry_id>/undo/", undo.undo, name="undo"),
    path("entries/<slug:entry_id>/redo/", undo.redo, name="redo"),
]
