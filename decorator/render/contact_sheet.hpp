#pragma once

#include "render/lettering.hpp"

namespace furnish {

/// Labelled pictures in a grid, row by row.
class ContactSheet {
 public:
  /// Shares `size` among the tiles. Throws InputError when they would be too small to show anything.
  ContactSheet(std::size_t tiles, PixelSize size, Rgba background);

  /// A size at which each of so many tiles can be made out.
  static PixelSize size_for(std::size_t tiles);

  /// What each picture must measure; its label goes under it.
  [[nodiscard]] PixelSize picture_size() const {
    return {cell_.width - kGutter, cell_.height - kGutter - label_height_};
  }
  void add(const Image& picture, std::string_view label);
  [[nodiscard]] const Image& image() const { return image_; }

 private:
  static constexpr int kGutter = 2;

  Image image_;
  Rgba background_;
  int columns_ = 1, added_ = 0, label_height_ = 0;
  PixelSize cell_;
  Lettering lettering_;
};

}  // namespace furnish
