# shellcheck shell=bash
# Sourced by the other scripts. On Debian and its kin these functions install what
# is missing; elsewhere they name it and stop.

# The Go that is fetched when the installed one is older than go.mod asks for.
pinned_go=go1.27.3

build_packages=(ca-certificates gcc libc6-dev pkg-config libgl-dev libxxf86vm-dev libxcursor-dev
	libxrandr-dev libxinerama-dev libxi-dev libgtk-3-dev libgl1-mesa-dri)

has() { command -v "$1" >/dev/null; }

stop() {
	printf 'kaiseki: %s\n' "$@" >&2
	exit 1
}

apt_get() {
	local as_root=()
	if [ "$(id -u)" != 0 ]; then
		has sudo || stop "there is no sudo. As root, run: apt-get update && apt-get $*"
		as_root=(sudo)
	fi
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends "$@" >&2
}

install_packages() {
	local package missing=()
	for package; do
		[ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed)" != 0 ] || missing+=("$package")
	done
	if [ ${#missing[@]} != 0 ]; then
		echo "Installing ${missing[*]}" >&2
		if [ "$(id -u)" = 0 ] || has sudo; then
			apt_get update || true # one broken source need not stop the rest
		fi
		apt_get install "${missing[@]}"
	fi
}

# go_minor prints 26 for Go 1.26.8, and 0 without Go.
go_minor() {
	local version
	version=$(GOTOOLCHAIN=local go version 2>/dev/null | sed -n 's/^go version go1\.\([0-9]*\).*/\1/p') || true
	echo "${version:-0}"
}

use_debian_go() {
	local newest
	newest=$(printf '%s\n' /usr/lib/go-1.*/bin | sort -V | tail -1)
	[ ! -x "$newest/go" ] || PATH=$newest:$PATH
}

# Go fetches a newer Go from 1.21 on. Debian 12 has such a one only in its backports,
# which are read here without being added to the system's sources.
install_debian_go() {
	apt_get update || true
	local package mirror scratch
	package=$(apt-cache search --names-only '^golang-1\.(2[1-9]|[3-9][0-9])-go$' | cut -d' ' -f1 | sort -V | tail -1)
	if [ -n "$package" ]; then
		apt_get install "$package"
		return
	fi
	# shellcheck disable=SC2016 # apt fills these in
	mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | sed -n 1p)
	[ -n "$mirror" ] || return 0
	scratch=$(mktemp -d)
	chmod 755 "$scratch"
	mkdir -p "$scratch/lists/partial" "$scratch/sources"
	echo "deb $mirror bookworm-backports main" >"$scratch/sources/backports.list"
	local only=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$scratch/sources" -o "Dir::State::Lists=$scratch/lists")
	apt_get "${only[@]}" update
	apt_get "${only[@]}" install golang-1.23-go
}

need_go() {
	local wanted
	wanted=$(sed -n 's/^go 1\.\([0-9]*\).*/\1/p' go.mod)
	has go || PATH=$PATH:/usr/local/go/bin
	[ "$(go_minor)" -ge 21 ] || use_debian_go
	if [ "$(go_minor)" -lt 21 ] && has apt-get; then
		echo "Installing Go" >&2
		install_debian_go
		use_debian_go
	fi
	[ "$(go_minor)" -ge 21 ] || stop "Go is missing or too old. Install Go 1.$wanted or later, and run this again."
	[ "$(go_minor)" -ge "$wanted" ] || export GOTOOLCHAIN=$pinned_go
}

need_to_build() {
	local library missing=()
	if has apt-get; then
		# The font is for the system's file dialogs; the window has its own.
		install_packages "${build_packages[@]}" fonts-vlgothic
	fi
	has cc || has gcc || missing+=("a C compiler")
	if [ "$(uname)" = Linux ]; then
		has pkg-config || missing+=(pkg-config)
		for library in gl x11 xcursor xrandr xinerama xi xxf86vm gtk+-3.0; do
			pkg-config --exists "$library" 2>/dev/null || missing+=("the headers of $library")
		done
	fi
	[ ${#missing[@]} = 0 ] || stop "${missing[@]/#/missing: }"
	need_go
}

# One test drives the real window, on a display of its own. It runs on Linux alone.
need_to_test() {
	need_to_build
	[ "$(uname)" = Linux ] || return 0
	! has apt-get || install_packages xvfb xdotool
	has Xvfb || stop "missing: Xvfb"
	has xdotool || stop "missing: xdotool"
}

# The packages are made with Debian's tools.
need_to_package() {
	has apt-get || stop "the packages are built on Debian and its kin; docs/install.md tells how to build elsewhere."
	need_to_build
	install_packages dpkg-dev xz-utils zip librsvg2-bin icoutils gcc-mingw-w64-x86-64-win32
}
