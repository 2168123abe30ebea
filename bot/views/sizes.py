"""Discord's size limits. discord.py checks none of them, and nothing below the views knows them."""

MESSAGE_TEXT = 2000

TITLE = 256
"""The length of an embed's title, of its author line and of a field's name."""
DESCRIPTION = 4096
FIELD = 1024
FOOTER = 2048
ALL_EMBEDS = 6000
"""The length of all the embeds in one message."""

BUTTONS_IN_ROW = 5
BUTTON_LABEL = 80

CHOICES = 25
"""How many entries a menu or a list of suggestions holds."""
CHOICE_LABEL = 100

PARTS_IN_DIALOG = 5
DIALOG_LABEL = 45
"""The length of a dialog's title, and of the label of each of its parts."""
DIALOG_REMARK = 100
DIALOG_TEXT = 4000
