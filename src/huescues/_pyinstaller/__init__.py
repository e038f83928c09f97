"""Offers PyInstaller the hook in this folder, through the entry point `pyinstaller40`."""

from pathlib import Path


def hook_dirs() -> list[str]:
    """List the folders that PyInstaller searches for hooks."""
    return [str(Path(__file__).parent)]
