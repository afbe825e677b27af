#!/usr/bin/env bash
# Runs Vitest against a throw-away PostgreSQL with pgvector. Arguments go to `vitest run`.
# With `--exec COMMAND...` it runs that command instead, with DATABASE_URL set.
set -euo pipefail
cd "$(dirname "$0")/.."

# Under /tmp, so that the unprivileged user below can reach it.
prefix=${POSTGRES_PREFIX:-/tmp/frontdesk-postgres-$(id -u)}
if [ ! -x "$prefix/bin/initdb" ]; then
  command -v micromamba >/dev/null || {
    echo "Install micromamba, or set POSTGRES_PREFIX to a PostgreSQL that has pgvector." >&2
    exit 1
  }
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge postgresql pgvector
fi

data=$(mktemp -d)
as_owner=()
if [ "$(id -u)" = 0 ]; then # PostgreSQL refuses to run as root
  chown nobody "$data"
  as_owner=(runuser --user nobody --)
fi
postgres() { (cd "$data" && ${as_owner[@]+"${as_owner[@]}"} "$prefix/bin/$1" --pgdata "$data/cluster" "${@:2}" >/dev/null); }
trap 'postgres pg_ctl --mode immediate stop || true; rm -rf "$data"' EXIT

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')
postgres initdb --username frontdesk --auth trust --encoding UTF8 --no-sync
postgres pg_ctl --wait --log "$data/log" --options "-h 127.0.0.1 -p $port -k $data -c fsync=off" start

url="postgres://frontdesk@127.0.0.1:$port/postgres"
if [ "${1:-}" = --exec ]; then
  DATABASE_URL=$url "${@:2}"
else
  TEST_DATABASE_URL=$url npx vitest run "$@"
fi
