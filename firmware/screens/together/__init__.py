"""Playing together: opening a table, joining one, and the linked game itself."""
