#include "widgets/compat.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include <cstdint>
#include <map>

namespace furnish::editor {
namespace {

#if FURNISH_IMGUI_QUEUES_INPUT
ImGuiKey imgui_key(int key) {
  static const std::map<int, ImGuiKey> others{
      {GLFW_KEY_ESCAPE, ImGuiKey_Escape},  {GLFW_KEY_ENTER, ImGuiKey_Enter},
      {GLFW_KEY_DELETE, ImGuiKey_Delete},  {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
      {GLFW_KEY_UP, ImGuiKey_UpArrow},     {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
      {GLFW_KEY_LEFT, ImGuiKey_LeftArrow}, {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
      {GLFW_KEY_PAGE_UP, ImGuiKey_PageUp}, {GLFW_KEY_PAGE_DOWN, ImGuiKey_PageDown},
      {GLFW_KEY_HOME, ImGuiKey_Home},      {GLFW_KEY_SPACE, ImGuiKey_Space},
      {GLFW_KEY_EQUAL, ImGuiKey_Equal},    {GLFW_KEY_MINUS, ImGuiKey_Minus},
      {GLFW_KEY_COMMA, ImGuiKey_Comma},    {GLFW_KEY_PERIOD, ImGuiKey_Period},
  };
  if (key >= 'A' && key <= 'Z') return static_cast<ImGuiKey>(ImGuiKey_A + key - 'A');
  if (key >= '0' && key <= '9') return static_cast<ImGuiKey>(ImGuiKey_0 + key - '0');
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return static_cast<ImGuiKey>(ImGuiKey_F1 + key - GLFW_KEY_F1);
  return others.at(key);
}
#else
int imgui_key(int key) { return key; }
#endif

}  // namespace

bool key_pressed(int key, bool repeat) { return ImGui::IsKeyPressed(imgui_key(key), repeat); }

bool key_down(int key) { return ImGui::IsKeyDown(imgui_key(key)); }

ImTextureID texture_id(unsigned gl_texture) {
  // A pointer in one version and an integer in the other.
  return (ImTextureID) static_cast<std::uintptr_t>(gl_texture);  // NOLINT(performance-no-int-to-ptr)
}

void push_font(ImFont* font) {
#if FURNISH_IMGUI_LOADS_GLYPHS
  ImGui::PushFont(font, 0);
#else
  ImGui::PushFont(font);
#endif
}

void begin_pane(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19000
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
  ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

ImGuiID active_item() { return ImGui::GetActiveID(); }

void clear_active_item() { ImGui::ClearActiveID(); }

float hover_time() { return ImGui::GetCurrentContext()->HoveredIdNotActiveTimer; }

bool any_popup_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

}  // namespace furnish::editor
