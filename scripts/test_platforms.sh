#!/usr/bin/env bash
# Sets up Wine, Weston, Mesa, nginx and a Windows Python, then runs tests/platforms. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(
  xvfb xdotool x11-xkb-utils libxext6 libxrandr2 libxi6 libxcursor1 libxfixes3 libxss1
  libgl1 libgles2 libegl1 libgl1-mesa-dri weston wine wine64
  iproute2 vdeplug vde-wirefilter nginx-light openssl systemd desktop-file-utils
  libglib2.0-bin fontconfig fonts-noto-core
  speech-dispatcher speech-dispatcher-espeak-ng espeak-ng orca dbus
)
python=build/windows/python

need() {
  type "$1" >/dev/null 2>&1 || { echo "test-platforms needs $2" >&2; exit 2; }
}

need apt-get "Debian's apt-get"
if [[ $(dpkg-query -Wf '${db:Status-Status}\n' "${packages[@]}" 2>&1 | sort -u) != installed ]]; then
  root=()
  ((EUID == 0)) || root=(sudo)
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
fi

if [[ ! $python/installed -nt pyproject.toml ]]; then
  need micromamba "micromamba, to fetch Python for Windows: see mamba.readthedocs.io"
  rm -rf "$python"
  micromamba create -q -y -p "$PWD/$python" --platform win-64 -c conda-forge python=3.11
  # pip reads markers as on Linux, so it would leave the last three out.
  .venv/bin/python -m pip install -q --target "$python/Lib/site-packages" --no-compile \
    --platform win_amd64 --python-version 3.11 --only-binary :all: --upgrade \
    '.[app]' pytest pytest-timeout hypothesis psutil colorama pefile pywin32-ctypes
  rm -r "$python"/Lib/site-packages/bubble_pop*  # the checkout is what is tested
  touch "$python/installed"
fi

exec .venv/bin/python -m pytest -q -m platform tests/platforms "$@"
