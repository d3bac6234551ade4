#pragma once

// What a game may have done to its process before it calls the library.

#include <cfenv>
#include <clocale>
#include <cstdint>
#include <cstdio>
#include <limits>
#include <locale>
#include <stdexcept>
#include <string>

#if defined(__SSE2__)
#include <xmmintrin.h>
#endif

namespace furnish::proof {

inline void set_flush_to_zero(bool on) {
#if defined(__SSE2__)
  constexpr unsigned kResultsAndOperands = 0x8040;
  _mm_setcsr(on ? _mm_getcsr() | kResultsAndOperands : _mm_getcsr() & ~kResultsAndOperands);
#elif defined(__aarch64__)
  constexpr std::uint64_t kFlush = 1U << 24;
  std::uint64_t control = 0;
  asm volatile("mrs %0, fpcr" : "=r"(control));
  asm volatile("msr fpcr, %0" : : "r"(on ? control | kFlush : control & ~kFlush));
#elif defined(__wasm__)
  if (on) throw std::runtime_error("WebAssembly has only one floating-point mode");
#else
#error "Say how this CPU flushes subnormal numbers to zero."
#endif
}

struct FloatMode {
  int rounding = FE_TONEAREST;
  bool flush_to_zero = false;

  void set() const {
    std::fesetround(rounding);
    set_flush_to_zero(flush_to_zero);
  }

  /// By what arithmetic does, since a mode that was asked for may not have been granted.
  [[nodiscard]] bool in_force() const {
    const volatile double one = 1, most_of_a_step = 0x1.8p-53, least = std::numeric_limits<double>::min();
    const volatile double above = one + most_of_a_step, below = -one - most_of_a_step, half = least / 2;
    const bool grows = above > 1, falls = below < -1;
    const int found = grows ? (falls ? FE_TONEAREST : FE_UPWARD) : (falls ? FE_DOWNWARD : FE_TOWARDZERO);
    return found == rounding && (half == 0) == flush_to_zero;
  }
};

/// Puts both the C and the C++ library into a locale that writes 1234.5 as 1.234,5.
inline void use_decimal_commas(const std::string& name) {
  struct Commas : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
    [[nodiscard]] char do_thousands_sep() const override { return '.'; }
    [[nodiscard]] std::string do_grouping() const override { return "\3"; }
  };
  std::locale::global(std::locale(std::locale::classic(), new Commas));
  std::string text(8, '\0');
  const bool known = std::setlocale(LC_ALL, name.c_str()) != nullptr;
  text.resize(std::snprintf(text.data(), text.size(), "%.1f", 1.5));
  if (!known || text != "1,5") throw std::runtime_error("the locale " + name + " is not in force: 1.5 is " + text);
}

}  // namespace furnish::proof
