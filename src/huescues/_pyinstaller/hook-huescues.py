"""Tells PyInstaller what it cannot learn from import statements."""

from importlib.metadata import entry_points

from PyInstaller.utils import hooks

# The metadata and modules of the installed plugins, of which huescues itself is one.
datas, plugins = hooks.collect_entry_point("huescues")

# A plugin's own files, such as its catalogs and word lists. Those of a package lie within it. Those
# of a single module lie beside it, and only its distribution knows them from its neighbors'.
for entry in entry_points(group="huescues"):
    if hooks.is_package(top := entry.module.partition(".")[0]):
        datas += hooks.collect_data_files(top)
    else:
        for file in (entry.dist and entry.dist.files) or ():
            is_inside = file.parts[0] != ".." and not file.parts[0].endswith(".dist-info")
            if is_inside and file.suffix not in (".py", ".pyc", ".pth"):
                datas.append((str(file.locate()), str(file.parent)))

# Languages, commands and some public names are imported by name, when they are first used.
ours = hooks.collect_submodules("huescues", lambda name: "._pyinstaller" not in name)
hiddenimports = [*plugins, *ours]

# The extras. This hides only our imports of them, so a program that imports one still gets it.
excludedimports = ["hypothesis", "matplotlib", "pydantic_core", "resvg_py", "sqlalchemy", "tqdm"]
