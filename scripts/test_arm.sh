#!/usr/bin/env bash
# Runs the rules cases and whole games on the aarch64 wheels, under qemu-user. It needs Debian's
# apt but not root: packages are unpacked into build/arm, never installed.
set -euo pipefail
cd "$(dirname "$0")/.."

arm=$PWD/build/arm
system=$arm/arm64
python=$system/usr/bin/emulated-python

# unpack ARCHITECTURE FOLDER PACKAGE…, with lists and a package database of its own.
unpack() {
  local architecture=$1 folder=$2 state=$2.apt
  shift 2
  [[ -e $folder/unpacked ]] && return
  mkdir -p "$folder" "$state"/{lists,archives}/partial
  touch "$state/status"
  local apt=(
    apt-get -qq -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
    -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=1
  )
  "${apt[@]}" update --error-on=any
  "${apt[@]}" install --download-only --no-install-recommends "$@"
  for package in "$state"/archives/*.deb; do
    dpkg-deb --extract "$package" "$folder"
  done
  rm -r "$state"
  touch "$folder/unpacked"
}

type apt-get dpkg-deb >/dev/null 2>&1 || { echo "test-arm needs Debian's apt-get" >&2; exit 2; }
unpack "$(dpkg --print-architecture)" "$arm/qemu" qemu-user-static
unpack arm64 "$system" python3 libstdc++6

# Where /lib is only a link to /usr/lib, no package brings that link.
[[ -e $system/lib ]] || ln -s usr/lib "$system/lib"

# -0 makes this script sys.executable, so child processes are emulated too, without binfmt_misc.
cat >"$python" <<'WRAPPER'
#!/bin/sh
arm=${0%/arm64/usr/bin/*}
export PYTHONPATH="$arm/wheels" PYTHONNOUSERSITE=1 PYTHONPYCACHEPREFIX="$arm/bytecode"
exec "$arm/qemu/usr/bin/qemu-aarch64-static" -cpu cortex-a72 -L "$arm/arm64" -0 "$0" \
  "$arm/arm64/usr/bin/python3" "$@"
WRAPPER
chmod +x "$python"

if [[ ! $arm/wheels/installed -nt pyproject.toml ]]; then
  read -r version glibc < <("$python" -c 'import os, sys
print("%d.%d" % sys.version_info[:2], os.confstr("CS_GNU_LIBC_VERSION").split(".")[1])')
  platforms=(--platform manylinux2014_aarch64)
  for minor in $(seq 17 "$glibc"); do
    platforms+=(--platform "manylinux_2_${minor}_aarch64")
  done
  rm -rf "$arm/wheels"
  .venv/bin/python -m pip install -q --target "$arm/wheels" --no-compile --only-binary :all: \
    --python-version "$version" "${platforms[@]}" . pytest pytest-timeout hypothesis psutil
  rm -r "$arm"/wheels/bubble_pop*  # only its dependencies: the checkout is what is tested
  touch "$arm/wheels/installed"
fi

export OPENBLAS_NUM_THREADS=1
"$python" -c 'import platform, numpy, pygame
print(platform.machine(), "numpy", numpy.__version__)
assert platform.machine() == "aarch64"'
"$python" -m pytest -q -p no:cacheprovider tests/rules/test_cases.py \
  'tests/scenes/test_runs.py::test_a_won_and_a_lost_run_with_one_device_alone[Stick]'
