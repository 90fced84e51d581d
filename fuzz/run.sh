#!/usr/bin/env bash
# Builds the fuzzers and runs them one after another.
# Usage: fuzz/run.sh [SECONDS [TARGET...]]. Inputs that fail are left in build/fuzz/findings.
set -euo pipefail
cd "$(dirname "$0")"
seconds=${1:-120}
targets=("${@:2}")
((${#targets[@]})) || mapfile -t targets < <(ls seeds)

../scripts/setup.sh build fuzz
build=../build/fuzz
cmake -S . -B $build -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++
cmake --build $build

status=0
for target in "${targets[@]}"; do
  mkdir -p "$build/corpus/$target" $build/findings
  "$build/fuzz_$target" -max_total_time="$seconds" -timeout=20 -max_len=4096 \
    -artifact_prefix="$build/findings/$target-" "$build/corpus/$target" "seeds/$target" \
    2>"$build/$target.log" || status=1
  echo "$target: $(tail -n 1 "$build/$target.log")"
done
exit $status
