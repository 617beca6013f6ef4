"""Works out a board file from what the owner sees on the panel, and from the keys that they press."""
