"""The licence notices of what the app and the site pass on."""
