"""The pages for looking back."""
