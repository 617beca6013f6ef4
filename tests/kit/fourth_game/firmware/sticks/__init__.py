"""Last Stick on the screen."""
