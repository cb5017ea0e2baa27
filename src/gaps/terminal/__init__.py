"""The table in a terminal: full-screen, or line by line. Private to the package."""
