"""What the title offers that belongs to no one game. A game's own are its view's `modes`."""

from game.ui.play.menu_entry import MenuEntry

DOCK = [
    MenuEntry("Daily", "daily", lambda shell: shell.go.dailies()),
    MenuEntry("Wardrobe", "shirt", lambda shell: shell.go.wardrobe()),
    MenuEntry("Achievements", "trophy", lambda shell: shell.go.achievements()),
    MenuEntry("High scores", "scores", lambda shell: shell.go.scores()),
    MenuEntry("Replays", "replay", lambda shell: shell.go.replays()),
    MenuEntry("My levels", "folder", lambda shell: shell.go.my_levels()),
    MenuEntry("New level", "pencil", lambda shell: shell.go.new_level()),
]
"""Along the foot. There is room for eight."""

MULTIPLAYER = [
    MenuEntry("Tricade cup", "trophy", lambda shell: shell.go.join_cup()),
    MenuEntry("Together", "together", lambda shell: shell.go.join()),
]


CORNER = [
    MenuEntry("Settings", "settings", lambda shell: shell.go.settings()),
    MenuEntry("Quit", "quit", lambda shell: shell.ask_to_quit()),
]
