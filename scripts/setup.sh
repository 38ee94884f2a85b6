# Sourced by the scripts that need system packages or the Python environment in .venv.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
lock=$root/requirements-dev.txt

# shellcheck disable=SC2034  # used by the scripts that source this
{
  read -rd '' -a PLAY_PACKAGES <"$root/deploy/debian/depends" || true
  TEST_PACKAGES=(git libasound2-plugins openbox pulseaudio pulseaudio-utils python3 shellcheck strace systemd x11-utils xauth
    xdotool xserver-xorg-core xserver-xorg-video-dummy xvfb)
}

may_sudo() {
  command -v sudo >/dev/null || return 1
  sudo -n true 2>/dev/null || { [[ -t 0 ]] && id -nG | grep -qwE 'sudo|admin|wheel'; }
}

# Installs those of the named Debian packages that are missing. If it cannot, it prints the command and fails.
install_packages() {
  [[ $(uname) == Linux ]] || return 0
  if ! command -v dpkg-query >/dev/null; then
    [[ -d $venv ]] || echo "This is not a Debian system. Install what it calls these packages: $*" >&2
    return 0
  fi
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  [[ $(id -u) == 0 ]] || as_root=(sudo "${as_root[@]}")
  if [[ $(id -u) == 0 ]] || may_sudo; then
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 && return 0
  fi
  echo "Some system packages are missing. Install them with:" >&2
  echo "  sudo apt-get update && sudo apt-get install --no-install-recommends ${missing[*]}" >&2
  return 1
}

find_python() {
  local name newest=14
  # The last ONNX Runtime for Intel Macs has no wheel for a later Python.
  [[ $(uname -sm) != "Darwin x86_64" ]] || newest=13
  for name in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11}; do
    if "$name" -c "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, $newest))" 2>/dev/null; then
      command -v "$name"
      return
    fi
  done
  echo "kidsplay needs Python 3.11 to 3.$newest here. Install one, or name it: PYTHON=/path/to/python $0" >&2
  return 1
}

make_venv() {
  "$1/bin/python" -m pip --version >/dev/null 2>&1 && return 0
  local python
  python=$(find_python) || return 1
  "$python" -c 'import ensurepip' 2>/dev/null || install_packages "$(basename "$python")-venv" || return 1
  "$python" -m venv --clear "$1"
}

pip_install() {
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@"
}

# Several times as fast as pip. It reads none of pip's settings, so an index chosen there is left to pip.
uv_install() {
  [[ $("$venv/bin/python" -m pip config list) != *.index-url=* ]] &&
    pip_install --constraint "$lock" uv &&
    "$venv/bin/uv" pip install --quiet --system-certs --python "$venv/bin/python" "$@"
}

install_for_play() {
  pip_install --constraint "$lock" --editable "$root"
}

install_for_test() {
  uv_install --requirement "$lock" --editable "$root" || pip_install --requirement "$lock" --editable "$root"
}

# Brings .venv up to date for "play" or "test". Once that is done, it needs no network.
install_environment() {
  local stamp=$venv/ready-to-$1 wanted
  # A virtual environment does not survive a move, so the folder's name counts too.
  wanted="$root $(cat "$root/pyproject.toml" "$lock" | cksum)"
  [[ -x $venv/bin/python && $(cat "$stamp" 2>/dev/null) == "$wanted" ]] && return 0
  echo "Installing the Python packages into $venv. The first time takes a few minutes." >&2
  make_venv "$venv" || return 1
  if ! "install_for_$1" >&2; then
    echo "The Python packages could not be installed, for the reason that pip gives above." >&2
    echo "If it could not connect, check the network and run $0 again. If it found no matching version," >&2
    echo "this system ($(uname -sm)) may be too old: docs/engineering/developing.md lists those that are supported." >&2
    return 1
  fi
  echo "$wanted" >"$stamp"
  [[ $1 == play ]] || echo "$wanted" >"$venv/ready-to-play"
}
