# shellcheck shell=bash
# The Debian 12 packages that Attune needs, and the steps that the other scripts share.
# All output goes to standard error, so that the command line's own stays clean.

core_packages=(
  g++ cmake ninja-build ccache mold
  libtorch-dev libdnnl-dev libopenblas0-openmp libhwy-dev libsvm-dev libboost-dev libboost-math-dev
  libicu-dev libfmt-dev libcli11-dev nlohmann-json3-dev libtomlplusplus-dev libxxhash-dev
  libarchive-dev libpugixml-dev zlib1g-dev libcurl4-openssl-dev libssl-dev
  libfreexl-dev python3-jieba
)
window_packages=(
  qt6-base-dev qt6-svg-dev qt6-qpa-plugins libqcustomplot-dev libgl-dev
  qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei
)
test_packages=(
  libgtest-dev libgmock-dev locales
  python3-pytest python3-sklearn python3-pandas python3-tqdm python3-nbclient python3-ipykernel
)

is_debian_12() {
  # shellcheck disable=SC1090 # the variable is for the tests
  [ "$(. "${OS_RELEASE:-/etc/os-release}" 2>/dev/null && echo "${ID:-} ${VERSION_ID:-}")" = "debian 12" ]
}

# refuse_other_system PACKAGE...
refuse_other_system() {
  cat >&2 <<END
This script builds Attune from Debian 12's packages, and this system is another. Take one of these
routes, which docs/install.md explains:

  The window and the command line   Unpack the portable archive. It is made on a Debian 12, which
                                    may be a container, by: scripts/package portable
  The command line, built here      scripts/portable/stage cli
                                    It needs micromamba or conda, and no root, and gives
                                    build-portable/cli/bin/attune-cli.
  The Python module, built here     pip install .
                                    It needs the same.
  With this system's libraries      Install the equivalents of the packages below, run
                                    cmake --preset default, and then this script again.

$(echo "$*" | fold -s -w 100)
END
  exit 1
}

# install_packages PACKAGE...
install_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
      missing+=("$package")
    fi
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  if ! is_debian_12; then
    # A build that the user has configured has found its libraries, whatever they are called here.
    [ -f "$(dirname "${BASH_SOURCE[0]}")/../build/build.ninja" ] || refuse_other_system "${missing[@]}"
    return 0
  fi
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
