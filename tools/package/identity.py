"""How each system learns the executable's name, icon and version."""

from pathlib import Path

from game.paths import RESOURCES
from game.version import VERSION

ICON = RESOURCES / "images" / "icon.png"

# A Windows program either has a console or has none, so there is one of each. This one becomes
# tricade.com, which a terminal prefers to tricade.exe when given the bare name.
CONSOLE_TWIN = "tricade-console"

MACOS_INFO = {
    "CFBundleIdentifier": "tricade",
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.arcade-games",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Tricade level or replay",
            "CFBundleTypeExtensions": ["json", "replay"],
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
        }
    ],
}


def windows_version(folder: Path) -> str:
    """Writes a version resource in PyInstaller's notation, and gives its path."""
    numbers = (*map(int, VERSION.split(".")), 0)
    facts = {
        "FileDescription": "Tricade",
        "FileVersion": VERSION,
        "ProductName": "Tricade",
        "ProductVersion": VERSION,
    }
    strings = ", ".join(f"StringStruct{fact!r}" for fact in facts.items())
    path = folder / "version.txt"
    # 0409 and 04B0 are 1033 and 1200: American English, in Unicode.
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])"
    )
    return str(path)
