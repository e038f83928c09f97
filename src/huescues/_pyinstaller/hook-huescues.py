"""Tells PyInstaller what it cannot learn from import statements."""

from PyInstaller.utils import hooks

# The metadata and modules of the installed plugins, of which huescues itself is one.
datas, plugins = hooks.collect_entry_point("huescues")
datas += hooks.collect_data_files("huescues")
for package in filter(hooks.is_package, {name.partition(".")[0] for name in plugins}):
    datas += hooks.collect_data_files(package, includes=["**/*.po"])

# Languages, commands and some public names are imported by name, when they are first used.
ours = hooks.collect_submodules("huescues", lambda name: "._pyinstaller" not in name)
hiddenimports = [*plugins, *ours]

# The extras. This hides only our imports of them, so a program that imports one still gets it.
excludedimports = ["hypothesis", "matplotlib", "pydantic_core", "resvg_py", "sqlalchemy", "tqdm"]
