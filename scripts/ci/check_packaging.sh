#!/usr/bin/env bash
# Installs the package as its users do, each time into a clean environment outside the checkout:
# from the wheel, the sdist and a git URL (which sees committed work only). Then does the same
# with the example plugin, and freezes a program with PyInstaller.
# Usage: check_packaging.sh PYTHON, where PYTHON has `build` installed.
set -euo pipefail
python=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
plugin=$root/examples/huescues-comeback
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$python" -m build --outdir dist "$root" >/dev/null
"$python" -m build --outdir plugin --wheel "$plugin" >/dev/null
wheel=$(echo dist/*.whl)
size=$(wc -c <"$wheel")
echo "The wheel has $size bytes."
test "$size" -lt 1500000

"$python" -m zipfile --extract "$wheel" unpacked
info=$(echo unpacked/*.dist-info)
expression=$(sed -n 's/^License-Expression: //p' "$info/METADATA")
test "$expression" = "MIT AND CC0-1.0 AND Unicode-DFS-2016"
for notice in LICENSE LICENSES/{CC0-1.0,Unicode-DFS-2016}.txt src/huescues/bots/data/CREDITS.txt; do
  cmp "$root/$notice" "$info/licenses/$notice"
done
echo "The wheel holds the notices of $expression."

transcript() { env/bin/huescues play Ana Ben Cy Di --seed demo "$@" <"$root/examples/transcript.txt"; }

for source in "git+file://$root" dist/*.tar.gz "$wheel"; do
  "$python" -m venv --clear env
  env/bin/pip install --quiet "$source"
  transcript >plain.txt
  tail -n 1 plain.txt | grep " wins with "
  env/bin/python -m huescues play --bots 4 | tail -n 1 | grep " wins with "
  env/bin/huescues simulate --games 5 --seed 1 >/dev/null
done

env/bin/pip install --quiet plugin/*.whl
env/bin/huescues variants | grep -F "catch-up  [huescues-comeback]"
transcript | cmp - plain.txt
echo "A game that does not name the plugin is unchanged."
env/bin/huescues play --bots 4 --seed 1 --variant catch-up --variant double-finale \
  --variant alliteration >house.txt
grep -m 1 "for catching up" house.txt
tail -n 1 house.txt | grep " wins with "

env/bin/pip install --quiet "${wheel}[testing]" pytest
cp -r "$plugin/tests" tests
env/bin/pytest -q tests
env/bin/huescues check extra-marker --games 10
env/bin/huescues preview --variant extra-marker --html preview.html

# Every extra is installed, so that the hook has to leave them out.
env/bin/pip install --quiet "${wheel}[lab,png,pydantic,sql]" pyinstaller
# Two more plugins read a file of their own: one is a single module, and the other a package.
for module in lone boxed/__init__; do
  name=${module%/*}
  mkdir -p "$name/$(dirname "$module")"
  cp "$root/scripts/ci/plugin_with_a_file.py" "$name/$module.py"
  echo "$name" >"$name/$(dirname "$module")/words.txt"
  cat >"$name/pyproject.toml" <<TOML
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
[project]
name = "$name"
version = "1"
entry-points.huescues.$name = "$name"
[tool.hatch.build.targets.wheel]
include = ["*.py", "*.txt"]
TOML
done
env/bin/pip install --quiet ./lone ./boxed
extras=(hypothesis matplotlib numpy pydantic_core resvg_py sqlalchemy tqdm)
cp "$root/scripts/ci/frozen_program.py" program.py
env/bin/python program.py "${extras[@]}" >unfrozen.txt 2>extras.txt
grep -x "Extras: ${extras[*]}" extras.txt
env/bin/pyinstaller --log-level WARN --distpath frozen program.py
rm -r env
frozen/program/program "${extras[@]}" 2>&1 >frozen.txt | diff - <(echo "Extras:")
cmp frozen.txt unfrozen.txt
grep -x "Refused: lone boxed" frozen.txt
echo "A frozen program plays the same games, has its plugins' files, and holds no extra."
