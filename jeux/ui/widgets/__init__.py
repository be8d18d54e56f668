"""Immediate-mode widgets: buttons, fields, lists and cards."""
