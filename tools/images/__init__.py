"""What goes on a board: its files, their file system, and the drag-and-drop UF2."""
