"""The languages that players read: one gettext catalogue for each."""
