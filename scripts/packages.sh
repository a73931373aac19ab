# shellcheck shell=bash
# The Debian 12 packages that Attune needs, and the steps that the other scripts share.
# All output goes to standard error, so that the command line's own stays clean.

core_packages=(
  g++ cmake ninja-build ccache mold
  libtorch-dev libdnnl-dev libopenblas0-openmp libhwy-dev libsvm-dev libboost-math-dev
  libicu-dev libfmt-dev libcli11-dev nlohmann-json3-dev libtomlplusplus-dev libxxhash-dev
  libarchive-dev libpugixml-dev zlib1g-dev libcurl4-openssl-dev libssl-dev
  libfreexl-dev python3-jieba
)
window_packages=(
  qt6-base-dev qt6-svg-dev qt6-qpa-plugins libqcustomplot-dev libgl-dev
  qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei
)
test_packages=(libgtest-dev libgmock-dev locales)

# install_packages PACKAGE...
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so nothing is installed. Attune needs the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
      missing+=("$package")
    fi
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing: ${missing[*]}" >&2
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -q >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure ROOT OPTION=VALUE...: configures ROOT/build, unless it has those options already.
configure() {
  local root=$1 option stale=false
  shift
  [ -f "$root/build/build.ninja" ] || stale=true
  for option in "$@"; do
    grep -qsx "${option%%=*}:[A-Z]*=${option#*=}" "$root/build/CMakeCache.txt" || stale=true
  done
  if $stale; then
    cmake -S "$root" -B "$root/build" -G Ninja "${@/#/-D}" >&2 </dev/null
  fi
}

# build ROOT TARGET...
build() {
  cmake --build "$1/build" --target "${@:2}" >&2 </dev/null
}

prepare_command_line() {
  install_packages "${core_packages[@]}"
  if [ -f "$1/build/build.ninja" ]; then
    configure "$1"
  else
    configure "$1" ATTUNE_GUI=OFF
  fi
}

prepare_window() {
  install_packages "${core_packages[@]}" "${window_packages[@]}"
  configure "$1" ATTUNE_GUI=ON
}

# prepare_tests ROOT [OPTION=VALUE]...
prepare_tests() {
  install_packages "${core_packages[@]}" "${window_packages[@]}" "${test_packages[@]}"
  configure "$@" ATTUNE_GUI=ON ATTUNE_TESTS=ON
}
