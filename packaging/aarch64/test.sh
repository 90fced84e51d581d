#!/usr/bin/env bash
# Cross-compiles the numerical tests for aarch64 and runs them under emulation, on Debian 12.
# Arguments go to the tests.
set -euo pipefail
cd "$(dirname "$0")/../.."
scripts/setup.sh build test aarch64
build=$PWD/build/aarch64
root=$build/root

# Arm's libraries are unpacked in the build folder, so the system's packages stay as they are.
if [[ ! -d $root ]]; then
  mkdir -p "$build/lists/partial"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64
    -o Dir::State::lists="$build/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$build")
  "${apt[@]}" update
  (cd "$build" && "${apt[@]}" download libfmt{9,-dev} libg{mock,test}-dev libhwy{1,-dev} \
    librapidcheck-dev libsvm{3,-dev} libtbb{12,-dev} libxxhash{0,-dev})
  for package in "$build"/*.deb; do dpkg --extract "$package" "$root"; done
fi

cmake -S packaging/aarch64 -B "$build" -G Ninja -DARM_ROOT="$root" -DCMAKE_SYSTEM_NAME=Linux \
  -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++
cmake --build "$build"
RC_PARAMS=seed=1 qemu-aarch64 -L /usr/aarch64-linux-gnu "$build/numerical_tests" --gtest_brief=1 "$@"
