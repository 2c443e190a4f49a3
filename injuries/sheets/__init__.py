"""Readers for other programs' character files: GCS, GURPS Character Assistant 5 and Foundry VTT."""

from injuries.sheets.files import MOST_BYTES, read
from injuries.sheets.sheet import ImportedAttack, ImportedSheet, SheetError

__all__ = ["MOST_BYTES", "ImportedAttack", "ImportedSheet", "SheetError", "read"]
