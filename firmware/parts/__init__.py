"""What tables are made of. Each part is a layer that knows its place, and marks what it changes."""
