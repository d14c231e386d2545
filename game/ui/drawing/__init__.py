"""Putting things on the screen: the canvas, the camera, skins and their textures."""
