"""Reading and writing files on the desktop."""
