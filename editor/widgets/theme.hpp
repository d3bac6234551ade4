#pragma once

// Colours, spacing and fonts.

#include <set>
#include <string>
#include <string_view>

#include "widgets/compat.hpp"

namespace furnish::editor {

namespace color {
inline constexpr ImU32 kGutter = IM_COL32(15, 16, 20, 255), kPanel = IM_COL32(30, 32, 39, 255);
inline constexpr ImU32 kRaised = IM_COL32(39, 42, 51, 255), kField = IM_COL32(49, 53, 64, 255);
inline constexpr ImU32 kHovered = IM_COL32(65, 70, 85, 255), kChosen = IM_COL32(96, 72, 40, 255);
inline constexpr ImU32 kText = IM_COL32(228, 229, 234, 255), kDim = IM_COL32(150, 155, 168, 255);
inline constexpr ImU32 kAccent = IM_COL32(245, 176, 72, 255), kBlue = IM_COL32(110, 175, 255, 255);
inline constexpr ImU32 kRed = IM_COL32(250, 112, 105, 255), kGreen = IM_COL32(120, 210, 135, 255);
inline constexpr ImU32 kVeil = IM_COL32(20, 21, 27, 225);  ///< behind what floats over a picture

constexpr ImU32 faded(ImU32 solid, unsigned alpha) { return (solid & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT; }
}  // namespace color

/// All sizes are multiples of the font's, so that they follow the display's scale.
inline float em(float count = 1) { return ImGui::GetFontSize() * count; }

void apply_theme(float scale);

/// The system's fonts, with the glyphs that are in use.
class Fonts {
 public:
  /// Text that may be shown. Characters not seen before make the atlas stale.
  void need(std::string_view utf8);
  void need(char32_t character);
  /// Between frames. `density` is pixels to a point. True when the back end must upload the atlas again.
  bool refresh(float scale, float density);
  [[nodiscard]] bool stale() const { return stale_; }

 private:
  void add_face(const std::string& file, float size);

  std::set<char32_t> characters_;
  ImVector<ImWchar> ranges_;
  float scale_ = 0, density_ = 0;
  bool stale_ = true, wide_ = false;
};

ImFont* bold_font();

}  // namespace furnish::editor
