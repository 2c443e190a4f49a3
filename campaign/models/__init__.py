from campaign.models.accounts import ApiToken, Attempt, OneTimeLink, User
from campaign.models.campaign import Campaign
from campaign.models.character import Character, Portrait, Status
from campaign.models.checkpoints import Checkpoint
from campaign.models.displays import Display
from campaign.models.history import FINAL_KINDS, Audience, Entry, GameSession, Kind, Record
from campaign.models.people import Invite, Member
from campaign.models.proposals import Proposal

__all__ = [
    "FINAL_KINDS",
    "ApiToken",
    "Attempt",
    "Audience",
    "Campaign",
    "Character",
    "Checkpoint",
    "Display",
    "Entry",
    "GameSession",
    "Invite",
    "Kind",
    "Member",
    "OneTimeLink",
    "Portrait",
    "Proposal",
    "Record",
    "Status",
    "User",
]
