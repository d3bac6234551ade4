#pragma once

// Compares one extent with sixteen others at once, in coarse steps. Rounding to steps keeps order, so no extent that
// touches is missed. An exact test must follow; then no result depends on which branch is compiled.

#include <bit>
#include <cstdint>

#include "geometry/vec.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#define FURNISH_SSE2
#include <emmintrin.h>
#endif

namespace furnish {

class Sieve {
 public:
  static constexpr std::size_t kBlock = 16;
  static constexpr std::int8_t kFarthestStep = 126, kNowhere = kFarthestStep + 1;
  /// An extent's least x and z, and its greatest ones negated.
  using Steps = std::array<std::int8_t, 4>;
  /// Each of the four, for `kBlock` extents. One that starts `kNowhere` touches nothing.
  using Block = std::array<std::array<std::int8_t, kBlock>, 4>;

#ifdef FURNISH_SSE2
  static Steps steps_of(Vec2 least, Vec2 negated_greatest) {
    const auto narrowed = [](Vec2 pair) { return _mm_cvtpd_ps(_mm_set_pd(pair.z, pair.x)); };
    const __m128 all = _mm_movelh_ps(narrowed(least), narrowed(negated_greatest));
    const __m128i whole = _mm_cvttps_epi32(_mm_min_ps(all, _mm_set1_ps(kFarthestStep)));
    const __m128i shorts = _mm_packs_epi32(whole, whole);
    return std::bit_cast<Steps>(_mm_cvtsi128_si32(_mm_packs_epi16(shorts, shorts)));
  }

  /// `query` is of an extent with its corners exchanged.
  explicit Sieve(Steps query) {
    const __m128i bytes = _mm_cvtsi32_si128(std::bit_cast<int>(query)), pairs = _mm_unpacklo_epi8(bytes, bytes);
    fours_ = _mm_unpacklo_epi16(pairs, pairs);
  }

  /// A bit for each that may touch.
  [[nodiscard]] unsigned sift(const Block& block) const {
    const auto is_past = [&](std::size_t side, __m128i limit) {
      return _mm_cmpgt_epi8(std::bit_cast<__m128i>(block[side]), limit);
    };
    const __m128i after =
        _mm_or_si128(is_past(0, _mm_shuffle_epi32(fours_, 0x00)), is_past(1, _mm_shuffle_epi32(fours_, 0x55)));
    const __m128i before =
        _mm_or_si128(is_past(2, _mm_shuffle_epi32(fours_, 0xaa)), is_past(3, _mm_shuffle_epi32(fours_, 0xff)));
    return static_cast<unsigned>(_mm_movemask_epi8(_mm_or_si128(after, before))) ^ 0xffffU;
  }

 private:
  __m128i fours_;  ///< each step of the query four times
#else
  static Steps steps_of(Vec2 least, Vec2 negated_greatest) {
    const auto step = [](double steps) {
      return static_cast<std::int8_t>(steps < kFarthestStep ? std::max<double>(steps, -kFarthestStep) : kFarthestStep);
    };
    return {step(least.x), step(least.z), step(negated_greatest.x), step(negated_greatest.z)};
  }

  explicit Sieve(Steps query) : query_(query) {}

  [[nodiscard]] unsigned sift(const Block& block) const {
    unsigned near = 0;
    for (std::size_t i = 0; i < kBlock; ++i) {
      const int past = std::max(std::max(block[0][i] - query_[0], block[1][i] - query_[1]),
                                std::max(block[2][i] - query_[2], block[3][i] - query_[3]));
      near |= (past > 0 ? 0U : 1U) << i;
    }
    return near;
  }

 private:
  Steps query_;
#endif
};

}  // namespace furnish
