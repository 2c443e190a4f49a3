"""Saving and using remedies."""

from campaign.inputs.base import Choice, Id, Input, Number, Text, flag
from campaign.inputs.declared import input_field
from injuries.rules.fields import fields_of
from injuries.rules.remedies.presets import PRESETS
from injuries.rules.remedy import MOST_DOSES, MOST_ENERGY, Remedy


class _Saving(Input):
    remedy = Text(60, help_text="The name of the one to change. Without it, one is added.", required=False)
    preset = Choice(
        {key: each.name for key, each in PRESETS.items()}, help_text="What to start from.", required=False
    )
    restock = Number(1, MOST_DOSES, label="Add doses", required=False)
    remove = flag("Remove it", default=False)


SaveRemedyInput: type[Input] = type(
    "SaveRemedyInput", (_Saving,), {each.key: input_field(each, required=False) for each in fields_of(Remedy)}
)


class UseRemedyInput(Input):
    remedy = Text(60, help_text="Its name.")
    character = Id(help_text="The patient. The healer themselves if left out.", required=False)
    energy = Number(1, MOST_ENERGY, label="Energy", help_text="Before the discount.", required=False)
    modifier = Number(-20, 20, label="Modifier", help_text="For mana, range or anything else.", default=0)
    overdraw = flag("Go below 0 FP if need be", default=False)
