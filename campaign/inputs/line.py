"""The quick line."""

from campaign.inputs.base import Input, Text, flag

LONGEST_LINE = 200
LONGEST_PREVIEWED = 100_000


class LineInput(Input):
    text = Text(LONGEST_LINE, label="Quick line", help_text='Such as "gob 3 9 cut left arm".')
    preview = flag("Preview", "Work it out and save nothing.", default=False)
    previewed = Text(
        LONGEST_PREVIEWED,
        help_text="From the `apply` of this text's preview: do just what that showed, or refuse.",
        required=False,
    )
