"""Makes the board of the variant `color-blind`, and prints how well it does.

    pip install colour-science scipy
    python scripts/data/color_blind_board.py

The board is a spline through a few colors, so it is smooth. Least squares moves those colors until
any two squares more than two apart differ enough for each kind of sight. Within that bound, it
brings the board near every color of the standard one, so that there are things to name.

Saved games are verified against the released board, so a better one needs a new variant.
"""

from __future__ import annotations

from pathlib import Path

import colour
import numpy as np
from scipy.interpolate import make_interp_spline
from scipy.optimize import least_squares
from scipy.spatial import KDTree
from scipy.special import expit, logit

import huescues as hc

OUT = Path(__file__).parents[2] / "src/huescues/_house/color_blind.txt"
ROWS, COLUMNS, KNOTS = 16, 30, (5, 8)
AIM = 3.3  # The bound is 3. Least squares falls a little short, and rounding costs a little more.
STIFFNESS, LARGEST_STEP = 0.5, 14
# Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear RGB.
SIGHTS = {
    "normal": np.eye(3),
    "protanopia": colour.matrix_cvd_Machado2009("Protanomaly", 1),
    "deuteranopia": colour.matrix_cvd_Machado2009("Deuteranomaly", 1),
}
PLACES = np.indices((ROWS, COLUMNS)).reshape(2, -1).T
NEIGHBORS = KDTree(PLACES).query_pairs(1, output_type="ndarray")
DOWN, ACROSS = (
    make_interp_spline(np.linspace(0, 1, knots), np.eye(knots))(np.linspace(0, 1, squares))
    for knots, squares in zip(KNOTS, (ROWS, COLUMNS), strict=True)
)


def colors(knots: np.ndarray) -> np.ndarray:
    """Give each square's sRGB. The knots are logits, so that every color exists."""
    return expit(np.einsum("ri,cj,ijk->rck", DOWN, ACROSS, knots.reshape(*KNOTS, 3))).reshape(-1, 3)


def seen(rgb: np.ndarray, sight: str = "normal") -> np.ndarray:
    """Give the CIELAB of colors as one kind of sight sees them."""
    linear = np.clip(colour.cctf_decoding(rgb) @ SIGHTS[sight].T, 0, 1)
    return colour.XYZ_to_Lab(colour.sRGB_to_XYZ(linear, apply_cctf_decoding=False))


def alike(lab: np.ndarray, below: float) -> np.ndarray:
    """List the pairs of squares, more than two apart, that differ by less than this."""
    pairs = np.transpose(np.triu_indices(len(lab), 1))
    pairs = pairs[np.abs(PLACES[pairs[:, 0]] - PLACES[pairs[:, 1]]).max(axis=1) > 2]
    return pairs[differences(lab, pairs) < below]


def differences(lab: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    """Give the CIEDE2000 of each pair."""
    return colour.delta_E(lab[pairs[:, 0]], lab[pairs[:, 1]], method="CIE 2000")


def rgb_of(board: hc.Board) -> np.ndarray:
    """Give a board's colors, row by row."""
    return np.array([list(bytes.fromhex(color[1:])) for color in board.values()]) / 255


def first_knots() -> np.ndarray:
    """Raise yellow across the board and blue down it, with slanting bands of red and green."""
    blue, yellow = np.meshgrid(*(np.linspace(0.06, 0.94, knots) for knots in KNOTS), indexing="ij")
    tint = -np.cos(2 * np.pi * (yellow + blue))
    return np.stack([logit(yellow) + tint, logit(yellow) - tint / 4, logit(blue)], axis=-1).ravel()


def faults(knots: np.ndarray, pairs: dict[str, np.ndarray], weight: float, wanted: np.ndarray):
    """List what is to be small: likeness, large steps, the way to each wanted color, and bends."""
    labs = {sight: seen(colors(knots), sight) for sight in SIGHTS}
    board = labs["normal"].reshape(ROWS, COLUMNS, 3)
    return np.concatenate(
        [
            *(weight * np.maximum(AIM - differences(labs[s], pairs[s]), 0) for s in SIGHTS),
            10 * np.maximum(differences(labs["normal"], NEIGHBORS) - LARGEST_STEP, 0),
            KDTree(labs["normal"]).query(wanted)[0],
            *(STIFFNESS * np.diff(board, 2, axis=axis).ravel() for axis in (0, 1)),
        ]
    )


def report(name: str, rgb: np.ndarray) -> None:
    """Print the least difference, and how many squares have a look-alike out of scoring range."""
    for sight in SIGHTS:
        lab = seen(rgb, sight)
        least, doubled = differences(lab, alike(lab, np.inf)).min(), len(np.unique(alike(lab, 3)))
        print(f"{name}, {sight}: at least {least:.2f}; {doubled} squares have a look-alike")


def main() -> None:
    """Fit the board, and write it."""
    standard = rgb_of(hc.Board.standard())
    knots, wanted = first_knots(), seen(standard)
    # At first the bound is strict, so that the board does not fold over, and again at the end.
    for weight in (300, 300, *[150] * 4, *[100] * 6, 200, 200, 300, 300, 600, 600):
        pairs = {sight: alike(seen(colors(knots), sight), 2 * AIM) for sight in SIGHTS}
        knots = least_squares(faults, knots, args=(pairs, weight, wanted), max_nfev=7).x
    levels = np.round(colors(knots) * 255).astype(np.uint8)
    rows = (" ".join(f"#{bytes(c).hex()}" for c in row) for row in levels.reshape(ROWS, -1, 3))
    OUT.write_text("".join(f"{row}\n" for row in rows))
    report("standard", standard)
    report("color-blind", levels / 255)


if __name__ == "__main__":
    main()
