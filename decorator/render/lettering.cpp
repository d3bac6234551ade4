#include "render/lettering.hpp"

#include <stb_truetype.h>

// The header defines functions that go unused here.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_easy_font.h>
#pragma GCC diagnostic pop

#include "formats/files.hpp"
#include "model/utf8.hpp"
#include "render/color.hpp"
#include "render/fonts.hpp"

namespace furnish {
namespace {

void ink_pixel(Image& image, int x, int y, Rgba color, double coverage) {
  if (x < 0 || y < 0 || x >= image.size.width || y >= image.size.height) return;
  Rgba& pixel = image.at(x, y);
  pixel = rgba_of(blend(channels_of(pixel), channels_of(color), coverage), std::max(pixel.a / 255.0, coverage));
}

/// Returns how far the pen moves.
double write_plain_letter(Image& image, Pixel corner, double height, Rgba color, char32_t point) {
  struct Corner {
    float x, y, z;
    Rgba color;
  };
  std::array<char, 2> letter{point < 0x7f ? static_cast<char>(point) : '?', '\0'};
  std::array<Corner, 256> corners{};
  const int quads = stb_easy_font_print(0, 0, letter.data(), nullptr, corners.data(), sizeof corners);
  const double scale = std::max(1.0, std::round(height / 12));
  for (int quad = 0; quad < quads; ++quad) {
    const Corner &low = corners[4 * quad], &high = corners[4 * quad + 2];
    for (int y = static_cast<int>(low.y * scale); y < high.y * scale; ++y) {
      for (int x = static_cast<int>(low.x * scale); x < high.x * scale; ++x) {
        ink_pixel(image, static_cast<int>(corner.x) + x, static_cast<int>(corner.y + 2 * scale) + y, color, 1);
      }
    }
  }
  return stb_easy_font_width(letter.data()) * scale;
}

}  // namespace

struct Lettering::Font {
  std::string bytes;
  stbtt_fontinfo info{};

  /// Returns how far the pen moves.
  double write(Image& image, Pixel corner, double height, Rgba color, int point) const {
    const float scale = stbtt_ScaleForMappingEmToPixels(&info, static_cast<float>(0.82 * height));
    const auto shift = static_cast<float>(corner.x - std::floor(corner.x));
    int width = 0, rows = 0, left = 0, top = 0, advance = 0;
    unsigned char* coverage =
        stbtt_GetCodepointBitmapSubpixel(&info, scale, scale, shift, 0, point, &width, &rows, &left, &top);
    left += static_cast<int>(corner.x);
    top += static_cast<int>(corner.y + 0.8 * height);
    for (int y = 0; y < rows && coverage != nullptr; ++y) {
      for (int x = 0; x < width; ++x) ink_pixel(image, left + x, top + y, color, coverage[y * width + x] / 255.0);
    }
    stbtt_FreeBitmap(coverage, nullptr);
    stbtt_GetCodepointHMetrics(&info, point, &advance, nullptr);
    return advance * static_cast<double>(scale);
  }
};

std::vector<std::string> Lettering::system_fonts() {
  return {first_installed_font({"DejaVuSans.ttf", "Helvetica.ttc", "segoeui.ttf"}), installed_wide_font()};
}

Lettering::Lettering(std::vector<std::string> font_files) : files_(std::move(font_files)) {}

Lettering::~Lettering() = default;

Lettering::Font* Lettering::font_with(char32_t point) {
  const auto load = [](const std::string& file) -> std::unique_ptr<Font> {
    auto font = std::make_unique<Font>();
    try {
      font->bytes = read_file(file);
    } catch (const InputError&) {
      return nullptr;
    }
    const auto* data = reinterpret_cast<const unsigned char*>(font->bytes.data());
    const int offset = font->bytes.size() < 16 ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
    return offset >= 0 && stbtt_InitFont(&font->info, data, offset) != 0 ? std::move(font) : nullptr;
  };
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (i == fonts_.size()) fonts_.push_back(load(files_[i]));
    if (fonts_[i] && stbtt_FindGlyphIndex(&fonts_[i]->info, static_cast<int>(point)) != 0) return fonts_[i].get();
  }
  return nullptr;
}

void Lettering::write(Image& image, Pixel corner, double height, Rgba color, std::string_view text) {
  for (const char32_t point : label_text(text)) {
    if (corner.x >= image.size.width) return;
    const Font* font = font_with(point);
    corner.x += font != nullptr ? font->write(image, corner, height, color, static_cast<int>(point))
                                : write_plain_letter(image, corner, height, color, point);
  }
}

}  // namespace furnish
