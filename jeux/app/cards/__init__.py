"""The dialogs that lie over the home screen and the table."""
