"""Takes the click out of the place where a loop goes round."""

from array import array

_FRAMES = 128


def joined(end: "array[int]", start: "array[int]") -> "array[int]":
    """`start`, eased to carry on from `end` if it would click. Both are stereo.

    A lossy encoder codes a file's two ends apart, so even a loop that was cut well may have a step.
    """
    if min(len(end), len(start)) < 2 * _FRAMES:
        return start
    eased = start[:]
    for channel in (0, 1):
        before, after = end[channel - 2 * _FRAMES :: 2], start[channel : 2 * _FRAMES : 2]
        step = 2 * before[-1] - before[-2] - after[0]
        kink = before[-1] - before[-2] - after[1] + after[0]
        if _sharpest_bend(before[-2:] + after[:2]) > max(map(_sharpest_bend, (before, after))):
            for frame, sample in enumerate(after):
                # The step is let go slowly, and the change of slope quickly.
                moved = sample + step * (1 - frame / _FRAMES) + kink * frame * 0.75**frame
                eased[2 * frame + channel] = min(max(round(moved), -32_768), 32_767)
    return eased


def _sharpest_bend(wave: "array[int]") -> int:
    return max(abs(wave[at - 2] - 2 * wave[at - 1] + wave[at]) for at in range(2, len(wave)))
