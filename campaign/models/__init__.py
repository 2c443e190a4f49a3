from campaign.models.accounts import ApiToken, Attempt, OneTimeLink, User

__all__ = ["ApiToken", "Attempt", "OneTimeLink", "User"]
