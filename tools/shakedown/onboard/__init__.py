"""What runs on the unix port. The build renames these modules along with the firmware."""
