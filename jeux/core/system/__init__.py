"""The machine that the app runs on: its files, and where the app is installed."""
