"""The ways to each shared screen. One asks for another as `self.go.settings()`, never by import.

A game opens its own screens itself, from its view's `modes`.
"""

from __future__ import annotations

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, ParamSpec

if TYPE_CHECKING:
    from datetime import date
    from pathlib import Path

    from game.editor.document import Document
    from game.levels.level import Level
    from game.levels.pack import Pack
    from game.replay.replay import Replay
    from game.replay.run import Run
    from game.together.cup import Cup
    from game.ui.play.party import Party
    from game.ui.play.request import PlayRequest

Arguments = ParamSpec("Arguments")


class Route(Generic[Arguments]):
    """Names a class or function that makes a screen from the shell and these arguments.

    Its module is imported on first use, so the title does not wait for the other screens.
    """

    def __init__(self, target: str) -> None:
        self.target = f"game.ui.screens.{target}"

    def __get__(self, routes: Routes, _: type) -> Callable[Arguments, None]:
        def go(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            routes.show(resolve_name(self.target)(routes.shell, *args, **kwargs))

        return go


class Routes:
    title: Route[[]] = Route("title.screen:TitleScreen")
    levels: Route[[str]] = Route("packs.chooser:ChooserScreen")
    pack: Route[[Pack]] = Route("packs.map:MapScreen")
    ending: Route[[Pack]] = Route("packs.ending:EndingScreen")
    run: Route[[Run]] = Route("run:RunScreen")
    run_scores: Route[[Run]] = Route("scores:ScoresScreen")
    join: Route[[]] = Route("together.join:for_games")
    join_cup: Route[[]] = Route("together.join:for_cup")
    join_level: Route[[Level, int, Path | None]] = Route("together.join:for_level")
    party_games: Route[[Party]] = Route("together.games:GamesScreen")
    party_play: Route[[Party, Level, Path | None]] = Route("together.play:PartyScreen")
    cup_draw: Route[[Party]] = Route("together.cup:DrawScreen")
    cup: Route[[Party, Cup]] = Route("together.cup:CupScreen")
    wardrobe: Route[[]] = Route("progress.wardrobe:WardrobeScreen")
    achievements: Route[[]] = Route("progress.achievements:AchievementsScreen")
    dailies: Route[[]] = Route("progress.daily:DailyScreen")
    my_levels: Route[[]] = Route("levels:LevelsScreen")
    start: Route[[PlayRequest]] = Route("starting:for_request")
    play: Route[[Level]] = Route("starting:for_level")
    record: Route[[Level, Path | None]] = Route("starting:for_level")
    named: Route[[str]] = Route("starting:for_name")
    classic: Route[[str]] = Route("starting:for_classic")
    daily: Route[[str, date]] = Route("starting:for_day")
    scores: Route[[]] = Route("scores:ScoresScreen")
    scores_of: Route[[Level, str]] = Route("scores:ScoresScreen")
    replays: Route[[]] = Route("replays:ReplaysScreen")
    watch: Route[[Replay]] = Route("viewer:ViewerScreen")
    settings: Route[[]] = Route("settings:SettingsScreen")
    edit: Route[[Document]] = Route("editor.screen:EditorScreen")
    edit_file: Route[[Path]] = Route("editor.screen:for_file")
    new_level: Route[[]] = Route("new_level:NewLevelScreen")
    new_level_at: Route[[Path]] = Route("new_level:NewLevelScreen")
    new_pack: Route[[]] = Route("pack_editor.screen:NewPackScreen")
    edit_pack: Route[[Path]] = Route("pack_editor.screen:PackEditorScreen")
    remove_pack: Route[[Path, str]] = Route("installing:for_removal")
    open_file: Route[[Path]] = Route("opening:for_file")

    def __init__(self, shell: object, show: Callable[[Any], None]) -> None:
        self.shell = shell
        self.show = show
