"""Which levels to measure, and how to show the findings."""

import argparse
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.editor.document import Document
from game.editor.medals import set_medals
from game.errors import UserError
from game.games import bundled_levels, load_level, load_pack, read_level
from game.levels.catalog import bundled_packs, pack_folder
from game.levels.level import Level
from tools.difficulty import tables
from tools.difficulty.lab import Lab
from tools.difficulty.measures import OF_A_LEVEL, OF_A_PACK, Finding


class Series(NamedTuple):
    name: str
    levels: list[Level]
    is_pack: bool = True


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status is 1 if any measure failed."""
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    try:
        names = options.targets or bundled_packs()
        every = [series for name in names for series in _series(name)]
        if not any(options.level in level.id for series in every for level in series.levels):
            parser.error(f"no level has `{options.level}` in its id")
        findings = [each for series in every for each in _measure(series, options)]
    except UserError as error:
        parser.exit(2, f"{error}\n")
    return int(any(each.passed is False for each in findings))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.difficulty", description=__doc__)
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help="a pack or a level; or every bundled pack")
    add("--level", default="", metavar="TEXT", help="only the levels with this in their id")
    add("--seeds", type=int, default=20, metavar="N", help="play seeds 1 to N")
    add("--only", type=_measures, default=list(OF_A_LEVEL), help=f"some of {','.join(OF_A_LEVEL)}")
    add("--markdown", action="store_true", help="print tables for docs/campaigns.md")
    add("--write-medals", action="store_true", help="give each level its suggested medals")
    return parser


def _measures(text: str) -> list[str]:
    names = text.split(",")
    if unknown := set(names) - set(OF_A_LEVEL):
        raise argparse.ArgumentTypeError(f"there is no measure called {min(unknown)}")
    return [name for name in OF_A_LEVEL if name in names]


def _series(name: str) -> Iterator[Series]:
    if pack_folder(name):
        pack = load_pack(name)
        levels = [read_level(path, level_id) for level_id, path in pack.levels.items()]
        yield Series(pack.name, [level for level in levels if level.is_played])
        if (endless := f"{name}/endless") in bundled_levels():
            yield from _series(endless)
    elif (level := load_level(name)).is_played:
        yield Series(name, [level], is_pack=False)
    else:
        raise UserError(f"{name} is a race of pure chance; `tricade solve` gives its odds")


def _measure(series: Series, options: argparse.Namespace) -> list[Finding]:
    labs = [Lab(level, range(1, options.seeds + 1)) for level in series.levels]
    rows = []
    for index, lab in enumerate(labs):
        if options.level in lab.level.id:
            earlier = labs[:index] if series.is_pack else None
            found = (each for name in options.only for each in OF_A_LEVEL[name](lab, earlier))
            findings = list({each.heading: each for each in found}.values())
            rows.append((lab.level, findings))
            if not options.markdown:
                print(lab.level.id, *map(tables.line, findings), sep="\n", flush=True)
            if options.write_medals:
                _write_medals(lab)

    whole = [lab for lab in labs if not lab.level.spec.never_ends]
    names = [name for name in options.only if name in OF_A_PACK]
    is_whole = len(rows) == len(labs) and len(whole) > 1
    overall = [OF_A_PACK[name](whole) for name in names if is_whole]
    if options.markdown and rows:
        print(f"## {series.name}\n\n{tables.markdown(rows, overall)}\n")
    elif overall:
        print(f"{series.name}, as a whole", *map(tables.line, overall), sep="\n")
    return [*(each for _, findings in rows for each in findings), *overall]


def _write_medals(lab: Lab) -> None:
    if lab.level.path and (medals := lab.tuning().medals):
        document = Document.open(lab.level.path)
        set_medals(document, lab.level, medals)
        document.save()
