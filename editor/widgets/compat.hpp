#pragma once

// What differs between Dear ImGui 1.86 and 1.92, and the little that only its internal header offers.

#include <imgui.h>

namespace furnish::editor {

/// From 1.87 on, ImGui queues its input and has key codes of its own.
#define FURNISH_IMGUI_QUEUES_INPUT (IMGUI_VERSION_NUM >= 18700)
/// From 1.92 on, it loads glyphs as they are drawn.
#define FURNISH_IMGUI_LOADS_GLYPHS (IMGUI_VERSION_NUM >= 19200)

/// Keys are GLFW's codes, in which a letter or a digit is its own capital character.
bool key_pressed(int key, bool repeat = false);
bool key_down(int key);

ImTextureID texture_id(unsigned gl_texture);
void push_font(ImFont* font);
/// A child window with the style's padding and no border. Pair it with ImGui::EndChild.
void begin_pane(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0);

ImGuiID active_item();
void clear_active_item();
/// Seconds for which the cursor has rested on one item.
float hover_time();
bool any_popup_open();

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline ImVec2 operator*(ImVec2 a, float s) { return {a.x * s, a.y * s}; }

}  // namespace furnish::editor
