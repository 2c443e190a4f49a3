"""The one way that a form's field is drawn."""

from django.template import Context, Template

from campaign.inputs.base import Choice, Input, Number, Text, flag, invalid
from campaign.inputs.declared import Duration
from campaign.views.accounts.forms import SignInForm
from campaign.views.refusals import Refusal


class PotionInput(Input):
    name = Text(30, label="Potion", help_text="As on the bottle.")
    doses = Number(1, 9, label="Doses")
    modifier = Number(-9, 9, label="Modifier")
    lasts = Duration(label="Lasts")
    owner = Choice({"items": "items", "pat": "Pat"}, label="Owner")
    sealed = flag("Sealed", default=True)


def draw(tag, **context):
    template = Template(f"{{% load fields %}}{{% {tag} %}}")
    return " ".join(template.render(Context({"inputs": PotionInput().fields, **context})).split())


def test_the_label_help_and_limits_come_from_the_declaration():
    html = draw("field inputs.name")

    assert '<label for="field-name">Potion</label>' in html
    assert 'maxlength="30" required' in html
    assert "As on the bottle." in html
    assert 'placeholder="3d 4h"' in draw("field inputs.lasts")


def test_only_a_number_that_cannot_be_negative_gets_the_number_pad():
    assert 'inputmode="numeric"' in draw("field inputs.doses")
    assert "inputmode" not in draw("field inputs.modifier")


def test_a_refused_field_keeps_what_was_typed_and_shows_its_error():
    refusal = Refusal.of(invalid("Too <long>.", "potions.0.name"))

    html = draw('field inputs.name "potions.0.name"', values={"potions.0.name": '"Elixir"'}, refusal=refusal)

    assert 'aria-invalid="true" value="&quot;Elixir&quot;"' in html
    assert '<p class="error">Too &lt;long&gt;.</p>' in html


def test_a_checkbox_starts_at_its_default_until_the_form_says_otherwise():
    assert "checked" in draw("field inputs.sealed")
    assert "checked" not in draw("field inputs.sealed", values={"sealed": "false"})


def test_a_choice_may_have_the_name_of_a_dictionarys_method():
    html = draw("field inputs.owner", values={"owner": "pat"})

    assert '<option value="items" >items</option><option value="pat" selected>Pat</option>' in html


def test_a_password_is_never_sent_back():
    html = draw("form_fields form", form=SignInForm(data={"username": "", "password": "open sesame"}))

    assert 'type="password"' in html
    assert "open sesame" not in html
