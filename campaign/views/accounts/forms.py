from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.password_validation import validate_password

from campaign.models import ApiToken, User


class NewPasswordField(forms.CharField):
    """Asked for once: typing it twice on a phone is a chore, and a mistyped one can be reset."""

    def __init__(self, label: str) -> None:
        widget = forms.PasswordInput({"autocomplete": "new-password"})
        super().__init__(
            label=label, help_text="At least 8 characters.", max_length=200, strip=False, widget=widget
        )


class SignInForm(AuthenticationForm):
    error_messages = {"invalid_login": "That name and password do not match. Check both and try again."}


class SignUpForm(forms.ModelForm[User]):
    password = NewPasswordField("Password")

    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": UsernameField}
        labels = {"username": "Your name"}
        help_texts = {"username": "The table sees it, and you sign in with it."}

    def clean(self) -> dict[str, Any]:
        super().clean()
        _check_password(self, User(username=self.cleaned_data.get("username", "")))
        return self.cleaned_data

    def save(self, commit: bool = True) -> User:
        super().save(commit=False).set_password(self.cleaned_data["password"])
        return super().save(commit)


class SetPasswordForm(forms.Form):
    password = NewPasswordField("New password")

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean(self) -> dict[str, Any]:
        _check_password(self, self.user)
        return self.cleaned_data

    def save(self) -> User:
        self.user.set_password(self.cleaned_data["password"])
        self.user.save(update_fields=["password"])
        self.user.one_time_links.all().delete()
        return self.user


class ChangePasswordForm(SetPasswordForm):
    current = forms.CharField(
        label="Current password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    field_order = ["current", "password"]

    def clean_current(self) -> None:
        if not self.user.check_password(self.cleaned_data["current"]):
            raise forms.ValidationError("That is not your current password. Try again.")


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["label"]
        labels = {"label": "What is it for?"}


def _check_password(form: forms.BaseForm, user: User) -> None:
    if password := form.cleaned_data.get("password"):
        try:
            validate_password(password, user)
        except forms.ValidationError as error:
            form.add_error("password", error)
