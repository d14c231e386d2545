"""What all of a player's games add up to. Scores from before there were stars count too."""

from collections import Counter
from contextlib import suppress
from datetime import date

from game.games import bundled_levels, load_level
from game.levels.level import Level
from game.levels.models.goals import MOST_STARS
from game.levels.pack import Pack
from game.levels.problems import LevelError
from game.progress import daily
from game.progress.achievements import Achievement, achievements
from game.progress.boards import counts, day_of
from game.progress.outfits import Outfit, Rack, every_outfit, racks, sprites_of
from game.stars import Star, Summary, stars
from game.storage.profile import Profile
from game.storage.scores import Score, ScoreBook

LONGEST_NAME = 12


def summary_of(score: Score) -> Summary:
    return Summary(score.won, score.points, score.ticks, score.stats or {}, score.stats is not None)


class Career:
    def __init__(self, scores: ScoreBook, profile: Profile) -> None:
        self._scores, self._profile = scores, profile
        self._has_caught_up = False

    @property
    def name(self) -> str:
        """The last that was put to a score."""
        return tidy_name(self._profile.read("player", str).get("name", ""))

    @name.setter
    def name(self, name: str) -> None:
        self._profile.write("player", {"name": tidy_name(name)})

    def name_for(self, character: Outfit) -> str:
        """Whoever last played as it in a party, if they gave a name."""
        return tidy_name(self._profile.read("character", str).get(character.id, ""))

    def name_character(self, character: Outfit, name: str) -> None:
        self._profile.write("character", {character.id: tidy_name(name)})

    def stars(self, level: Level) -> list[Star]:
        games = (summary_of(each) for each in self._scores.of(level.content) if counts(each.board))
        return stars(level, *games)

    def star_counts(self) -> dict[str, int]:
        """By level, for those that come with the game. Any other could be made to give stars."""
        self._catch_up()
        return self._counts("stars")

    @property
    def star_total(self) -> int:
        return sum(self.star_counts().values())

    def count_stars(self, level: Level) -> None:
        """Bring the total up to date with this level's scores."""
        earned = sum(star.earned for star in self.stars(level))
        if level.id in bundled_levels() and earned > self.star_counts().get(level.id, 0):
            self._profile.write("stars", {level.id: earned})
        elif level.pack and level.number and earned > self.pack_stars(level.pack)[level.number - 1]:
            self._profile.write(
                _kind_for(level.pack), {level.pack.spec.levels[level.number - 1]: earned}
            )

    def pack_stars(self, pack: Pack) -> list[int]:
        """For each of its levels in turn, none of which has to be read."""
        if pack.is_bundled:
            kept = self.star_counts()
            return [kept.get(name, 0) for name in pack.levels]
        kept = self._counts(_kind_for(pack))
        return [kept.get(file, 0) for file in pack.spec.levels]

    def days_played(self) -> set[date]:
        return {day for game in self._games() if (day := day_of(game.board))}

    def streak(self, today: date) -> int:
        return daily.streak(self.days_played(), today)

    def standings(self) -> dict[str, int]:
        """How far each achievement has come, by id."""
        games, earned = self._games(), self.earned_on()
        figures = self._figures(games)
        return {
            each.id: each.target if each.id in earned else each.progress(games, figures)
            for each in achievements()
        }

    def earned_on(self) -> dict[str, str]:
        """The day on which each achievement was announced, by id."""
        return self._profile.read("achievement", str)

    def award(self, today: date) -> tuple[list[Outfit], list[Achievement]]:
        """Whatever has been earned and not yet announced. Each is returned once."""
        total, known = self.star_total, self._profile.read("outfit", str)
        outfits = [o for o in every_outfit() if 0 < o.stars <= total and o.id not in known]
        standings, earned = self.standings(), self.earned_on()
        feats = [a for a in achievements() if standings[a.id] >= a.target and a.id not in earned]
        self._profile.write("outfit", {each.id: str(today) for each in outfits})
        self._profile.write("achievement", {each.id: str(today) for each in feats})
        return outfits, feats

    def owns(self, outfit: Outfit) -> bool:
        is_kept = not outfit.stars or outfit.id in self._profile.read("outfit", str)
        return is_kept or outfit.stars <= self.star_total

    def worn(self, rack: Rack) -> Outfit:
        wanted = self._profile.read("wearing", str).get(rack.id)
        return next((o for o in rack.outfits if o.id == wanted and self.owns(o)), rack.outfits[0])

    def wear(self, rack: Rack, outfit: Outfit) -> None:
        self._profile.write("wearing", {rack.id: outfit.id})

    def sprites(self, seat: int = 1) -> dict[str, str]:
        """What that seat's sprites are drawn as. Later seats get free outfits that differ."""
        worn = []
        for rack in racks():
            first = self.worn(rack)
            worn.append([first, *(each for each in rack.outfits if each != first)][seat - 1].id)
        return sprites_of(worn)

    def _counts(self, kind: str) -> dict[str, int]:
        kept = self._profile.read(kind, int)
        return {name: min(max(count, 0), MOST_STARS) for name, count in kept.items()}

    def _games(self) -> list[Score]:
        return [each for each in self._scores.all() if counts(each.board)]

    def _figures(self, games: list[Score]) -> Counter[str]:
        figures: Counter[str] = Counter()
        for game in games:
            figures.update(game.stats or {})
        counts_by_level = self.star_counts().values()
        figures["stars"] = sum(counts_by_level)
        figures["perfect_levels"] = sum(count == MOST_STARS for count in counts_by_level)
        figures["streak"] = daily.longest_streak(self.days_played())
        return figures

    def _catch_up(self) -> None:
        """Judge the levels that were played before stars were counted. Each is read only once."""
        if not self._has_caught_up:
            self._has_caught_up = True
            played = {game.level for game in self._games()} & bundled_levels().keys()
            found = {}
            for name in sorted(played - self._profile.read("stars", int).keys()):
                with suppress(LevelError):
                    found[name] = sum(star.earned for star in self.stars(load_level(name)))
            self._profile.write("stars", found)


def _kind_for(pack: Pack) -> str:
    return f"pack-{pack.key}"


def tidy_name(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME].strip()
