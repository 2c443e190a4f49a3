"""Readers for other programs' character files: GCS, GURPS Character Assistant 5 and Foundry VTT."""

from injuries.sheets.sheet import Attack, Sheet, SheetError

__all__ = ["Attack", "Sheet", "SheetError"]
