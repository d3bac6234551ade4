#include "geometry/float_mode.hpp"

#include <cfloat>

#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)
#include <xmmintrin.h>
#define FURNISH_HAS_MXCSR
#endif

static_assert(FLT_EVAL_METHOD == 0, "arithmetic that keeps extra bits gives other scenes: on x86, use SSE2");

namespace furnish {

DefaultFloatMode::DefaultFloatMode() {
  std::fegetenv(&host_);
#ifdef FURNISH_HAS_MXCSR
  host_vector_mode_ = _mm_getcsr();
#endif
  std::fesetenv(FE_DFL_ENV);
#ifdef FURNISH_HAS_MXCSR
  // Not every C library's default environment covers the flush-to-zero bits.
  constexpr unsigned kAllMaskedNearest = 0x1f80;
  _mm_setcsr(kAllMaskedNearest);
#endif
}

DefaultFloatMode::~DefaultFloatMode() {
  std::fesetenv(&host_);
#ifdef FURNISH_HAS_MXCSR
  _mm_setcsr(host_vector_mode_);
#else
  static_cast<void>(host_vector_mode_);
#endif
}

}  // namespace furnish
