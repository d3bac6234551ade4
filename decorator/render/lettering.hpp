#pragma once

#include <memory>

#include "render/image.hpp"

namespace furnish {

/// Writes into pictures with the system's fonts, or with plain built-in letters where it has none.
class Lettering {
 public:
  /// The usual files of Linux, macOS and Windows, by preference. Each is read when a character first needs it.
  static std::vector<std::string> system_fonts();

  explicit Lettering(std::vector<std::string> font_files = system_fonts());
  ~Lettering();
  Lettering(const Lettering&) = delete;
  Lettering& operator=(const Lettering&) = delete;

  /// One line `height` pixels high, from its top left corner. What passes the picture's edge is left off.
  void write(Image& image, Pixel corner, double height, Rgba color, std::string_view text);

 private:
  struct Font;
  Font* font_with(char32_t point);

  std::vector<std::string> files_;
  std::vector<std::unique_ptr<Font>> fonts_;  ///< of the first files; null where one did not load
};

}  // namespace furnish
