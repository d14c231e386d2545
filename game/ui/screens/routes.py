"""The ways to each screen. A screen asks for another as `self.go.settings()`, never by import."""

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
    from game.storage.name_lists import NameList
    from game.together.cup import Cup
    from game.ui.play.party import Party
    from game.ui.play.request import PlayRequest

Arguments = ParamSpec("Arguments")


class Route(Generic[Arguments]):
    """Names a class or function that makes a screen from the shell and these arguments.

    Its module is imported on first use, so the title does not wait for the other screens.
    """

    def __init__(self, target: str) -> None:
        self.target = f"game.ui.{target}"

    def __get__(self, routes: Routes, _: type) -> Callable[Arguments, None]:
        def go(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            routes.show(resolve_name(self.target)(routes.shell, *args, **kwargs))

        return go


class Routes:
    title: Route[[]] = Route("screens.title.screen:TitleScreen")
    levels: Route[[str]] = Route("screens.packs.chooser:ChooserScreen")
    pack: Route[[Pack]] = Route("screens.packs.map:MapScreen")
    ending: Route[[Pack]] = Route("screens.packs.ending:EndingScreen")
    run: Route[[Run]] = Route("screens.run:RunScreen")
    run_scores: Route[[Run]] = Route("screens.scores:ScoresScreen")
    join: Route[[]] = Route("screens.together.join:for_games")
    join_cup: Route[[]] = Route("screens.together.join:for_cup")
    join_level: Route[[Level, int, Path | None]] = Route("screens.together.join:for_level")
    party_games: Route[[Party]] = Route("screens.together.games:GamesScreen")
    party_play: Route[[Party, Level, Path | None]] = Route("screens.together.play:PartyScreen")
    cup_draw: Route[[Party]] = Route("screens.together.cup:DrawScreen")
    cup: Route[[Party, Cup]] = Route("screens.together.cup:CupScreen")
    season: Route[[]] = Route("games.race.season.screen:SeasonScreen")
    wardrobe: Route[[]] = Route("screens.progress.wardrobe:WardrobeScreen")
    achievements: Route[[]] = Route("screens.progress.achievements:AchievementsScreen")
    dailies: Route[[]] = Route("screens.progress.daily:DailyScreen")
    my_levels: Route[[]] = Route("screens.levels:LevelsScreen")
    start: Route[[PlayRequest]] = Route("screens.starting:for_request")
    play: Route[[Level]] = Route("screens.starting:for_level")
    record: Route[[Level, Path | None]] = Route("screens.starting:for_level")
    named: Route[[str]] = Route("screens.starting:for_name")
    classic: Route[[str]] = Route("screens.starting:for_classic")
    daily: Route[[str, date]] = Route("screens.starting:for_day")
    draw: Route[[NameList | None, str]] = Route("games.race.picker.screen:PickerScreen")
    scores: Route[[]] = Route("screens.scores:ScoresScreen")
    scores_of: Route[[Level, str]] = Route("screens.scores:ScoresScreen")
    replays: Route[[]] = Route("screens.replays:ReplaysScreen")
    watch: Route[[Replay]] = Route("screens.viewer:ViewerScreen")
    settings: Route[[]] = Route("screens.settings:SettingsScreen")
    edit: Route[[Document]] = Route("screens.editor.screen:EditorScreen")
    edit_file: Route[[Path]] = Route("screens.editor.screen:for_file")
    new_level: Route[[]] = Route("screens.new_level:NewLevelScreen")
    new_level_at: Route[[Path]] = Route("screens.new_level:NewLevelScreen")
    new_pack: Route[[]] = Route("screens.pack_editor.screen:NewPackScreen")
    edit_pack: Route[[Path]] = Route("screens.pack_editor.screen:PackEditorScreen")
    remove_pack: Route[[Path, str]] = Route("screens.installing:for_removal")
    open_file: Route[[Path]] = Route("screens.opening:for_file")

    def __init__(self, shell: object, show: Callable[[Any], None]) -> None:
        self.shell = shell
        self.show = show
