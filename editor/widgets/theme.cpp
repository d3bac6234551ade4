#include "widgets/theme.hpp"

#include <algorithm>
#include <cmath>

#include "model/utf8.hpp"
#include "render/fonts.hpp"

namespace furnish::editor {
namespace {

constexpr float kFontSize = 16;
/// Latin-1 is always loaded; these are the other characters of the editor's own texts.
constexpr std::string_view kSymbols = "…←→↑↓–—•“”’−";
/// Scripts from here on are looked for in a Chinese and Japanese font.
constexpr char32_t kFirstWide = 0x2E80;

void set_colors(ImGuiStyle& style) {
  const auto set = [&](ImU32 value, std::initializer_list<ImGuiCol> slots) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(value);
  };
  set(color::kText, {ImGuiCol_Text});
  set(color::kDim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered});
  set(color::kGutter, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  set(color::kRaised, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
  set(color::kField, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_Separator,
                      ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  set(color::kHovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
                        ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
  set(color::kChosen, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive});
  set(color::kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram,
                       ImGuiCol_ScrollbarGrabActive, ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive});
  set(color::faded(color::kAccent, 90), {ImGuiCol_TextSelectedBg});
  set(IM_COL32(0, 0, 0, 140), {ImGuiCol_ModalWindowDimBg});
  set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
}

}  // namespace

void apply_theme(float scale) {
  ImGuiStyle style;
  ImGui::StyleColorsDark(&style);
  set_colors(style);
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {6, 5};
  style.ItemInnerSpacing = {4, 4};
  style.CellPadding = {6, 3};
  style.IndentSpacing = 10;
  style.ScrollbarSize = 11;
  style.FrameRounding = style.GrabRounding = 4;
  style.WindowRounding = style.PopupRounding = style.ChildRounding = style.ScrollbarRounding = 5;
  style.ScaleAllSizes(scale);
#if FURNISH_IMGUI_LOADS_GLYPHS
  style.FontSizeBase = std::round(kFontSize * scale);
#endif
  ImGui::GetStyle() = style;
}

void Fonts::need(char32_t character) {
  if (character < 0x100 || character > 0xFFFF || !characters_.insert(character).second) return;
  const bool first_wide = character >= kFirstWide && !wide_;
  wide_ = wide_ || first_wide;
  stale_ = stale_ || first_wide || !FURNISH_IMGUI_LOADS_GLYPHS;
}

void Fonts::need(std::string_view utf8) {
  while (!utf8.empty()) need(take_character(utf8).code);
}

void Fonts::add_face(const std::string& file, float size) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = size;
  if (file.empty()) {
    atlas.AddFontDefault(&config);
  } else {
    atlas.AddFontFromFileTTF(file.c_str(), size, &config, ranges_.Data);
  }
  config.MergeMode = true;
  const std::string wide = wide_ ? installed_wide_font() : "";
  for (const std::string& extra : {first_installed_font({"DejaVuSans.ttf"}), wide}) {
    if (!extra.empty() && extra != file) atlas.AddFontFromFileTTF(extra.c_str(), size, &config, ranges_.Data);
  }
}

bool Fonts::refresh(float scale, float density) {
  if (!stale_ && scale == scale_ && density == density_) return false;
  need(kSymbols);
  scale_ = scale;
  density_ = density;
  stale_ = false;
  apply_theme(scale);
  ImGui::GetIO().Fonts->Clear();
  float size = std::round(kFontSize * scale);
#if !FURNISH_IMGUI_LOADS_GLYPHS
  size *= density;
  ImGui::GetIO().FontGlobalScale = 1 / density;
  ImFontGlyphRangesBuilder builder;
  builder.AddRanges(ImGui::GetIO().Fonts->GetGlyphRangesDefault());
  for (const char32_t character : characters_) builder.AddChar(static_cast<ImWchar>(character));
  ranges_.clear();
  builder.BuildRanges(&ranges_);
#endif
  const std::string regular =
      first_installed_font({"Inter-Regular.otf", "Inter-Regular.ttf", "NotoSans-Regular.ttf", "DejaVuSans.ttf",
                            "LiberationSans-Regular.ttf", "segoeui.ttf", "Arial.ttf"});
  const std::string bold = first_installed_font({"Inter-SemiBold.otf", "Inter-SemiBold.ttf", "NotoSans-Bold.ttf",
                                                 "DejaVuSans-Bold.ttf", "LiberationSans-Bold.ttf", "segoeuib.ttf"});
  add_face(regular, size);
  add_face(bold.empty() ? regular : bold, size);
  return !FURNISH_IMGUI_LOADS_GLYPHS;
}

ImFont* bold_font() { return ImGui::GetIO().Fonts->Fonts.back(); }

}  // namespace furnish::editor
