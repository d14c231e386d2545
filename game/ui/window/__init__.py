"""The arcade window, and the shell that it shows screens through."""
