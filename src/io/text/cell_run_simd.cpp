// The lengths of numbers vary at random, so that a loop over their digits spends its time on
// mispredicted branches. Here a cell is one 64-bit lane instead, and its digits are the bytes.

#include <algorithm>
#include <bit>
#include <cstring>

#include "io/text/cell_run.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/text/cell_run_simd.cpp"
#include <hwy/foreach_target.h>
// Only after foreach_target.h.
#include "core/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

constexpr std::size_t kBlock = 64;
constexpr hn::RebindToUnsigned<decltype(kDoubles)> kWords;
constexpr hn::RebindToSigned<decltype(kDoubles)> kOffsets;
using Words = hn::Vec<decltype(kWords)>;

HWY_INLINE Words word(std::uint64_t bits) { return hn::Set(kWords, bits); }
HWY_INLINE Words in_each_byte(int byte) {
  return word(0x0101010101010101U * static_cast<std::uint8_t>(byte));
}

HWY_INLINE void find_starts(const std::uint8_t* text, std::size_t length, char separator,
                            CellRun& run) {
  constexpr hn::CappedTag<std::uint8_t, kBlock> kBytes;
  const auto separators = hn::Set(kBytes, static_cast<std::uint8_t>(separator));
  std::int64_t* next = run.starts.data();
  *next++ = 0;
  for (std::size_t block = 0; block < length; block += kBlock) {
    std::uint64_t found = 0;
    for (std::size_t at = 0; at < kBlock; at += hn::Lanes(kBytes)) {
      std::uint64_t bits = 0;
      hn::StoreMaskBits(kBytes, hn::LoadU(kBytes, text + block + at) == separators,
                        reinterpret_cast<std::uint8_t*>(&bits));
      found |= bits << at;
    }
    for (; found != 0; found &= found - 1)
      *next++ = static_cast<std::int64_t>(block + 1) + std::countr_zero(found);
  }
  std::fill_n(next, kDoubleWidth, 0);
  run.count = next - run.starts.data() - 1;
}

/// Of a whole number below 2^52.
HWY_INLINE Doubles as_doubles(Words numbers) {
  const Doubles offset = hn::Set(kDoubles, 0x1p52);
  return hn::BitCast(kDoubles, numbers | hn::BitCast(kWords, offset)) - offset;
}

/// The number whose eight decimal digits are the bytes, the lowest byte first.
HWY_INLINE Doubles number_of(Words digits) {
  const Words pairs = (hn::ShiftLeft<3>(digits) + digits + digits + hn::ShiftRight<8>(digits)) &
                      word(0x00FF00FF00FF00FF);
  const Words fours = hn::ShiftLeft<6>(pairs) + hn::ShiftLeft<5>(pairs) + hn::ShiftLeft<2>(pairs) +
                      hn::ShiftRight<16>(pairs);
  return hn::MulAdd(as_doubles(fours & word(0xFFFF)), hn::Set(kDoubles, 10'000),
                    as_doubles(hn::ShiftRight<32>(fours) & word(0xFFFF)));
}

/// `firsts` and `lasts` are the first byte of each cell, and the eight before its end.
HWY_INLINE Doubles parse_cells(const std::uint64_t* firsts, const std::uint64_t* lasts,
                               const std::int64_t* starts, char decimal) {
  const auto start = hn::LoadU(kOffsets, starts);
  const auto next = hn::LoadU(kOffsets, starts + 1);
  const Words zero = hn::Zero(kWords), one = word(1);
  const Words minus = hn::VecFromMask(kWords, hn::LoadU(kWords, firsts) == word('-'));
  const Words length = hn::BitCast(kWords, next - start) - one + minus;

  // The cell's bytes as digits, after zeros; then those before the mark move up over it.
  const Words kept = word(~std::uint64_t{0}) << hn::ShiftLeft<3>((zero - length) & word(7));
  Words digits = (hn::LoadU(kWords, lasts) ^ in_each_byte('0')) & kept;
  const Words zero_at_marks = digits ^ in_each_byte(decimal ^ '0');
  const Words marks =
      hn::AndNot(zero_at_marks, zero_at_marks - in_each_byte(1)) & in_each_byte(0x80);
  const Words mark = hn::ShiftRight<7>(marks & (zero - marks));
  const Words has_mark = hn::VecFromMask(kWords, mark != zero);
  const Words through_mark = hn::ShiftLeft<8>(mark) + has_mark;
  digits = hn::AndNot(through_mark, digits) | (hn::ShiftLeft<8>(digits) & through_mark);

  const Words faults = ((digits | (digits + in_each_byte(0x76))) & in_each_byte(0x80)) |
                       hn::ShiftRight<3>((length - one) | (length - one + has_mark));
  // A 1 in the mark's place spells the divisor. Both operands are exact, so that the quotient is
  // the correctly rounded double.
  const Doubles size = number_of(digits) / hn::Max(number_of(mark), hn::Set(kDoubles, 1));
  return hn::IfThenElse(hn::RebindMask(kDoubles, faults == zero),
                        size ^ hn::BitCast(kDoubles, hn::ShiftLeft<63>(minus)),
                        hn::Set(kDoubles, CellRun::kUnparsed));
}

}  // namespace

void parse_cell_run(std::string_view text, char separator, char decimal, CellRun& run) {
  // A line holds no zero bytes, so the padding is never a separator.
  alignas(kBlock) std::array<char, CellRun::kBytes + 2 * kBlock> padded{};
  const std::size_t length = text.copy(padded.data() + kBlock, CellRun::kBytes);
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(padded.data() + kBlock);
  find_starts(bytes, length, separator, run);
  if (const bool are_mostly_too_long = 2 * length > 19 * run.count; are_mostly_too_long) {
    std::fill_n(run.values.begin(), run.count, CellRun::kUnparsed);
    return;
  }
  // Plain loads are faster than vector gathers.
  std::array<std::uint64_t, CellRun::kBytes + CellRun::kSlack> firsts, lasts;
  const std::size_t lanes = run.count + kDoubleWidth - 1;
#pragma GCC unroll 4
  for (std::size_t cell = 0; cell < lanes; ++cell) {
    firsts[cell] = bytes[run.starts[cell]];
    std::memcpy(&lasts[cell], bytes + run.starts[cell + 1] - 9, 8);
  }
  constexpr hn::Rebind<float, decltype(kDoubles)> kNarrow;
  for (std::size_t cell = 0; cell < run.count; cell += kDoubleWidth) {
    hn::StoreU(
        hn::DemoteTo(kNarrow, parse_cells(&firsts[cell], &lasts[cell], &run.starts[cell], decimal)),
        kNarrow, &run.values[cell]);
  }
}

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(parse_cell_run);

CellRun::CellRun(std::string_view text, char separator, char decimal) {
  HWY_DYNAMIC_DISPATCH(parse_cell_run)(text, separator, decimal, *this);
}

}  // namespace svmrce
#endif
