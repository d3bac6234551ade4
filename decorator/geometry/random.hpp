#pragma once

// Hashes and random streams that give the same bits everywhere.

#include <bit>
#include <cstdint>
#include <string_view>

namespace furnish {

inline constexpr std::uint64_t kGoldenStep = 0x9e3779b97f4a7c15;

/// The finaliser of SplitMix64: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// The key of a sub-stream, or one more step of a hash.
constexpr std::uint64_t mix(std::uint64_t key, std::uint64_t value) {
  return scramble(key * 0xd1342543de82ef95 + value + kGoldenStep);
}

constexpr std::uint64_t mix(std::uint64_t key, std::string_view text) {
  key = mix(key, text.size());
  const auto byte = [&](std::size_t at, int place) {
    return std::uint64_t{static_cast<unsigned char>(text[at])} << (8 * place);
  };
  std::size_t at = 0;
  // Spelt out, so that compilers make one load of it.
  for (; at + 8 <= text.size(); at += 8) {
    key = mix(key, byte(at, 0) | byte(at + 1, 1) | byte(at + 2, 2) | byte(at + 3, 3) | byte(at + 4, 4) |
                       byte(at + 5, 5) | byte(at + 6, 6) | byte(at + 7, 7));
  }
  if (at == text.size()) return key;
  std::uint64_t rest = 0;
  for (int place = 0; at < text.size(); ++at, ++place) rest |= byte(at, place);
  return mix(key, rest);
}

constexpr std::uint64_t hash_text(std::string_view text) { return mix(0, text); }

/// In [0, 1).
constexpr double unit_of(std::uint64_t bits) {
  return static_cast<double>(static_cast<std::int64_t>(bits >> 11)) * 0x1p-53;
}

/// Exponentially distributed, with a mean of 1. The logarithm is good to five digits, and the same on every machine.
constexpr double exponential_of(std::uint64_t bits) {
  constexpr double kLogOfTwo = 0.6931471805599453;
  const std::uint64_t whole = bits | 1;
  const int halvings = std::countl_zero(whole);
  const double mantissa = 2 * unit_of(whole << halvings), z = (mantissa - 1) / (mantissa + 1), square = z * z;
  return (halvings + 1) * kLogOfTwo - 2 * z * (1 + square * (1.0 / 3 + square * (0.2 + square * (1.0 / 7))));
}

/// Draw from it in separate statements: compilers order a call's arguments differently.
class Random {
 public:
  explicit Random(std::uint64_t key) : state_(key) {}

  std::uint64_t bits() { return scramble(state_ += kGoldenStep); }
  double unit() { return unit_of(bits()); }
  double between(double low, double high) { return low + (high - low) * unit(); }
  /// In [-reach, reach).
  double within(double reach) { return reach * (2 * unit() - 1); }
  /// In [0, count), for counts below 2^32.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(((bits() >> 32) * count) >> 32); }
  /// Both ends included.
  int integer(int low, int high) { return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1)); }
  bool percent(double chance) { return unit() * 100 < chance; }

 private:
  std::uint64_t state_;
};

}  // namespace furnish
