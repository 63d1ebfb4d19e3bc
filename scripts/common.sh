# What the set-up scripts share. Set $root, then source this file.
tools=$root/.dev

has() { command -v "$1" >/dev/null 2>&1; }
say() { echo "dev: $*" >&2; }
fail() { say "$*"; exit 1; }

# Shows a command's output only when it fails, and leaves the input to the user's own command.
quietly() { log=$("$@" 2>&1 </dev/null) || { printf '%s\n' "$log" >&2; return 1; }; }

# Holds the named lock until this shell ends. It is a link to the holder's process id, since macOS has no flock.
lock() {
  held=$tools/$1.lock
  mkdir -p "$tools" && [ -w "$tools" ] || fail "cannot write to $tools. Use a checkout that is your own."
  waited=0
  until ln -s $$ "$held" 2>/dev/null; do
    holder=$(readlink "$held" || true)
    # A holder that was killed leaves its link behind.
    [ -z "$holder" ] || kill -0 "$holder" 2>/dev/null || [ "$(readlink "$held")" != "$holder" ] || {
      rm -f "$held"
      continue
    }
    [ $waited -gt 0 ] || say "waiting for the $1 that is already running"
    [ $((waited += 1)) -lt 900 ] || fail "gave up after 15 minutes. If no $1 is running, remove $held."
    sleep 1
  done
  trap 'rm -f "$held"' EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM
}

unlock() {
  rm -f "$held"
  trap - EXIT HUP INT TERM
}

node_is_recent() {
  case $(node --version 2>/dev/null) in
    "" | v?.* | v1?.* | v2[0-5].*) return 1 ;;
  esac
}

pnpm_version=$(sed -n 's/.*"packageManager": "pnpm@\(.*\)".*/\1/p' "$root/package.json")

# Asked outside the checkout and offline, or pnpm and Corepack would fetch the pinned version in order to answer.
pnpm_is_usable() {
  found=$(cd / && COREPACK_ENABLE_NETWORK=0 pnpm --version 2>/dev/null </dev/null)
  [ "${found%%.*}" = "${pnpm_version%%.*}" ]
}

get_pnpm() {
  say "installing pnpm in .dev/pnpm"
  quietly npm install --global=false --no-audit --prefix "$tools/pnpm" "pnpm@$pnpm_version" ||
    fail "could not install pnpm. Run: npm install --global pnpm@$pnpm_version"
  hash -r
}

PATH=$tools/node/bin:$tools/pnpm/node_modules/.bin:$PATH
export PATH TURBO_TELEMETRY_DISABLED=1
