#include <gmock/gmock.h>

#include "render/contact_sheet.hpp"

namespace furnish {
namespace {

TEST(Image, SurvivesPngWithAndWithoutAlpha) {
  Image image({3, 2}, {10, 20, 30});
  image.at(2, 0) = {200, 100, 0};
  EXPECT_EQ(decode_image(encode_png(image)).pixels, image.pixels);
  image.at(0, 1).a = 77;
  EXPECT_EQ(decode_image(encode_png(image)).pixels, image.pixels);
  EXPECT_THROW(decode_image(encode_png(image).substr(0, 40)), InputError);
}

TEST(Lettering, WritesWithOrWithoutAFontAndStopsAtTheEdge) {
  for (const auto& fonts : {Lettering::system_fonts(), std::vector<std::string>{"no such font"}}) {
    Lettering lettering(fonts);
    const auto inked = [&](std::string_view text) {
      Image image({60, 20});
      lettering.write(image, {2, 2}, 14, {255, 255, 255}, text);
      return std::count_if(image.pixels.begin(), image.pixels.end(), [](Rgba pixel) { return pixel.r > 100; });
    };
    EXPECT_EQ(inked("  "), 0);
    EXPECT_GT(inked("H"), 8);
    EXPECT_GT(inked("HH"), inked("H"));
    EXPECT_GT(inked("酒\xff"), 0);
    EXPECT_EQ(inked(std::string(500, 'H')), inked(std::string(50, 'H')));
  }
}

TEST(ContactSheet, LaysTilesRowByRow) {
  ContactSheet sheet(4, {400, 300}, {});
  for (const std::uint8_t red : {50, 100, 150, 200}) sheet.add(Image(sheet.picture_size(), {red, 0, 0}), "label");
  const Image& image = sheet.image();
  EXPECT_EQ((std::array{image.at(100, 70).r, image.at(300, 70).r, image.at(100, 220).r, image.at(300, 220).r}),
            (std::array<std::uint8_t, 4>{50, 100, 150, 200}));
  EXPECT_TRUE(std::any_of(image.pixels.begin(), image.pixels.end(), [](Rgba pixel) { return pixel.g > 100; }))
      << "labels";
  EXPECT_THROW(ContactSheet(100, {200, 200}, {}), InputError);
  for (const std::size_t tiles : {2, 7, 60, 1024}) {
    const PixelSize size = ContactSheet::size_for(tiles);
    EXPECT_LE(std::max(size.width, size.height), 8192);
    EXPECT_GE(static_cast<std::size_t>(size.width) * size.height / tiles, 200U * 150);
  }
}

}  // namespace
}  // namespace furnish
