// Most changes to the bytes of JSON break its syntax. Half of the mutations swap one number for an awkward one
// instead, so that inputs keep getting past the readers and into placement and the audit.

#include <algorithm>
#include <array>
#include <cstring>

#include "geometry/random.hpp"
#include "support.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

namespace {

constexpr std::array kAwkwardNumbers{
    "0",   "1",  "2",  "3",   "-1",  "0.5",  "-0.5",  "0.01", "0.001",   "1e-6",     "1e-9", "1e-300",     "0.15",
    "1.8", "32", "90", "100", "180", "1999", "10000", "1e6",  "9999999", "-9999999", "1e9",  "2147483647", "1e300"};

std::string any_number(furnish::Random& random) {
  if (random.percent(60)) return kAwkwardNumbers[random.below(kAwkwardNumbers.size())];
  return std::to_string(random.integer(-100, 900)) + "e-2";
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  furnish::Random random(seed);
  std::string text = furnish::fuzz::text_of(data, size);
  const std::size_t digit = text.find_first_of("0123456789", random.below(size + 1));
  if (digit == std::string::npos || random.percent(50)) return LLVMFuzzerMutate(data, size, capacity);
  const std::size_t start = text.find_last_not_of("0123456789.-e", digit) + 1;
  text.replace(start, text.find_first_not_of("0123456789.-e", digit) - start, any_number(random));
  size = std::min(text.size(), capacity);
  std::memcpy(data, text.data(), size);
  return size;
}
