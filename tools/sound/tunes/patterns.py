"""Accompaniments that several tunes use, in bars of eight steps."""

from tools.sound.tunes import band as b

HELD = "x - - - - - - -"
BEATS = "x . x . x . x ."
HALVES = "x . . . x . . ."
OFFBEATS = ". x . x . x . x"
BACKBEAT = ". . x . . . x ."
TICKING = "x x? x x? x x? x x?"
RIPPLE = "a,b c,d e,d c,b a,b c,d e,d c,b"
FILL = ". . x . x,x? x x,x x,x"

CRASH = b.CYMBAL("x . . . . . . . | . | . | .")
BUILD = b.RISER(".", last="x - - - - - - - | - - - - - - - -")
ROCK = (b.KICK("x . . x x . . . | x . . . x x . ."), b.SNARE(BACKBEAT, last=FILL), b.HAT(TICKING))
DISCO = (b.KICK(BEATS), b.CLAP(BACKBEAT), b.OPEN_HAT(OFFBEATS))
HALF_TIME = (b.KICK("x . . x? . . . x?"), b.SNARE(". . . . x . . ."), b.SHAKER(TICKING))
