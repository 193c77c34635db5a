#!/usr/bin/env bash
# Installs what is missing: Debian's packages, then gamemaster in .venv. Once that is done it needs no network.
#   scripts/setup.sh        to play
#   scripts/setup.sh dev    to test as well
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(python3-venv espeak-ng libportaudio2 libspeexdsp1 libatomic1 fonts-wqy-microhei)
extras=window
if [ "$(uname -m)" = aarch64 ]; then
  packages+=(gcc python3-dev)  # spidev has no wheel
fi
if grep -qs "Raspberry Pi" /proc/device-tree/model; then
  if [ "$(getconf LONG_BIT)" != 64 ]; then
    echo "gamemaster needs the 64-bit Raspberry Pi OS, and this is the 32-bit one." >&2
    exit 1
  fi
  packages+=(swig liblgpio-dev libegl1 libgles2 libgbm1)  # lgpio has no wheel after Python 3.12
  extras+=,panel,button
fi
if [ "${1:-}" = dev ]; then
  packages+=(flite pulseaudio pulseaudio-utils libasound2-plugins xvfb xauth xdotool systemd git)
  extras=dev
fi

missing=()
for package in "${packages[@]}"; do
  dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q "ok installed" || missing+=("$package")
done
if [ ${#missing[@]} -gt 0 ]; then
  echo "Installing ${missing[*]}"
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}" </dev/null >/dev/null
fi

stamp=".venv/installed-$extras"
if ! cmp -s pyproject.toml "$stamp"; then
  echo "Installing gamemaster in .venv"
  python3 -m venv .venv
  .venv/bin/pip install --quiet --disable-pip-version-check --editable ".[$extras]"
  cp pyproject.toml "$stamp"
fi
