"""The tunes of the bundled packs, by their paths in resources/packs/."""

from tools.sound.tunes.packs import (
    courses,
    factory,
    glass_caves,
    marsh,
    night_city,
    night_garden,
    outer_belt,
    shipyard,
    star_forge,
    tempest,
    winter,
)

PACK_TUNES = {
    "marsh/music.ogg": marsh.TUNE,
    "winter/music.ogg": winter.TUNE,
    "factory/music.ogg": factory.TUNE,
    "night-city/music.ogg": night_city.TUNE,
    "season/music/sands.ogg": courses.SANDS,
    "season/music/moor.ogg": courses.MOOR,
    "season/music/downs.ogg": courses.DOWNS,
    "season/music/night.ogg": courses.NIGHT,
    "starfall/music/1.ogg": outer_belt.TUNE,
    "starfall/music/2.ogg": glass_caves.TUNE,
    "starfall/music/3.ogg": shipyard.TUNE,
    "starfall/music/4.ogg": night_garden.TUNE,
    "starfall/music/5.ogg": tempest.TUNE,
    "starfall/music/6.ogg": star_forge.TUNE,
}
