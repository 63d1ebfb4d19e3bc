# Sourced by the root's scripts that apps/cli has too. Both packages are named seatrial (npm takes the name for a git
# URL from the root), so `pnpm --filter seatrial test` selects both. Only pnpm's command line tells that it did.
if ps -o args= -p $PPID 2>/dev/null | grep -Eq ' (--filter|-F)[ =]seatrial( |$)'; then exit 0; fi
