"""The screens that make, change and compare players."""
