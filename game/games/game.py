"""All that there is to a game, short of how it is drawn."""

from dataclasses import dataclass, field

from game.editor.game_edits import Editable
from game.levels.ruleset import Spec
from game.playtest.bots import Bot
from game.playtest.examiner import Examiner
from game.playtest.solve import Milestone, Search
from game.replay.run import Run


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Editable[Spec]):
    """Its other fields are those of `Ruleset`, and the `edits` of `Editable`."""

    bot: type[Bot]
    examiner: Examiner = field(default_factory=Examiner)
    search: Search | None = None
    """A way to solve its levels that is surer than trial and error by its bot."""
    milestone: Milestone | None = None
    runs: tuple[Run, ...] = ()
    daily: tuple[str, ...] = ()
    """The levels that the daily challenge is drawn from. A change here changes past days."""
