"""`jeux --check`, and the robot that plays the app with no display."""
