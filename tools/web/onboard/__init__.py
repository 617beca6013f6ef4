"""The Python that the site sends to a real board."""
