"""What one viewer may see of a character. Cards, sheets, past sheets and the API are all made from this."""
