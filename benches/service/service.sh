# What the benchmarks of the service share. Whoever sources it has set `here` to this folder.

command -v wrk >/dev/null || { echo "install wrk first" >&2; exit 2; }

# build TARGETS... prints the programs that it built.
build() {
    cargo build --manifest-path "$here/../../Cargo.toml" --profile "${PROFILE:-release}" --locked \
        "$@" --message-format=json-render-diagnostics | sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
}

# start_service BINARY sets `scratch`, `server` and `url`.
start_service() {
    scratch=$(mktemp -d)
    # The log is written as in real use, and thrown away.
    env -u TILEWRIGHT_TOKEN "$1" serve --listen 127.0.0.1:0 >"$scratch/address" 2>/dev/null &
    server=$!
    trap 'kill "$server"; rm -r "$scratch"' EXIT
    for _ in {1..100}; do
        url=$(sed -n 's/^listening on //p' "$scratch/address")
        [[ $url ]] && break
        sleep 0.1
    done
    : "${url:?the service did not start}"
}

resident_mib() {
    awk '$1 == "VmRSS:" { printf "%.1f", $2 / 1024 }' "/proc/$server/status"
}
