from game.editor.history import Splice


def test_a_splice_holds_only_what_changed():
    assert Splice.between("speed: 11, a", "speed: 1.51, a") == Splice(8, "", ".5")
    assert Splice.between("aaa", "aa") == Splice(2, "a", "")
