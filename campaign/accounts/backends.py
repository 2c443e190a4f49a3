from django.contrib.auth.backends import ModelBackend

from campaign.models import User


class PasswordBackend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        # Every page starts here, and building the query would take longer than running it.
        return next(iter(User.objects.raw("SELECT * FROM campaign_user WHERE id = %s", [user_id])), None)
