"""The window and everything in it. Importing this package alone does not load arcade.

Each folder uses only those below it:

    window/     the arcade window, and the shell that holds the stack of screens
    games/      all that is particular to one game, and the list of games
    screens/    a file a screen, and the routes between them
    play/       a game in progress: attempts, the HUD, records
    widgets/    buttons, fields, focus
    systems/    rendering, particles and audio, fed with frames and events
    drawing/    the canvas, the camera and skins
    text/  input/  platforms/
"""
