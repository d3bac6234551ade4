#include "render/contact_sheet.hpp"

#include "render/color.hpp"

namespace furnish {
namespace {

constexpr double kTileAspect = 1.3;

int rows_for(std::size_t tiles, int columns) { return static_cast<int>((tiles + columns - 1) / columns); }

/// The number that leaves the largest tile of a pleasant shape.
int best_columns(std::size_t tiles, PixelSize size) {
  int best = 1;
  double best_width = 0;
  for (int columns = 1; static_cast<std::size_t>(columns) <= tiles; ++columns) {
    const double width = std::min(1.0 * size.width / columns, kTileAspect * size.height / rows_for(tiles, columns));
    if (width <= best_width) continue;
    best = columns;
    best_width = width;
  }
  return best;
}

void paste(Image& sheet, const Image& tile, int left, int top) {
  for (int y = 0; y < tile.size.height; ++y) std::copy_n(&tile.at(0, y), tile.size.width, &sheet.at(left, top + y));
}

}  // namespace

ContactSheet::ContactSheet(std::size_t tiles, PixelSize size, Rgba background)
    : image_(size, rgba_of(channels_of(background) * 0.55)),
      background_(background),
      columns_(best_columns(tiles, size)) {
  constexpr int kSmallestTile = 48;
  cell_ = {size.width / columns_, size.height / std::max(rows_for(tiles, columns_), 1)};
  if (std::min(cell_.width, cell_.height) < kSmallestTile) {
    throw InputError(std::to_string(tiles) + " tiles do not fit " + std::to_string(size.width) + "x" +
                     std::to_string(size.height) + " pixels; choose fewer, or a larger size");
  }
  label_height_ = std::clamp(cell_.height / 16, 16, 30);
}

PixelSize ContactSheet::size_for(std::size_t tiles) {
  const int columns = best_columns(tiles, {1600, 1000});
  const int width = std::clamp(2400 / columns, std::min(320, 8192 / columns), 720);
  return {width * columns, static_cast<int>(width / kTileAspect) * rows_for(tiles, columns)};
}

void ContactSheet::add(const Image& picture, std::string_view label) {
  const int left = added_ % columns_ * cell_.width + kGutter / 2, top = added_ / columns_ * cell_.height + kGutter / 2;
  Image strip({picture.size.width, label_height_}, background_);
  lettering_.write(strip, {0.4 * label_height_, 0}, 0.8 * label_height_, {226, 220, 206}, label);
  paste(image_, picture, left, top);
  paste(image_, strip, left, top + picture.size.height);
  ++added_;
}

}  // namespace furnish
