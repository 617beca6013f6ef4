"""The shelf of medals, and a new one's moment."""
