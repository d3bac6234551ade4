#pragma once

#include <gmock/gmock.h>

#include "maps/recognise.hpp"

namespace furnish::test {

inline Layout map_from(std::string text, const std::string& file = "map", double cell = 2) {
  Warnings warnings;
  Layout layout = layout_from_any(std::move(text), file, {cell}, warnings);
  EXPECT_THAT(warnings, testing::IsEmpty());
  layout.file.clear();
  return layout;
}

inline std::string refusal_of_map(std::string text, const std::string& file = "map") {
  try {
    Warnings warnings;
    layout_from_any(std::move(text), file, {}, warnings);
  } catch (const InputError& fault) {
    return fault.what();
  }
  return "accepted";
}

inline const Room& room_called(const Layout& layout, std::string_view id) {
  for (const Room& room : layout.rooms) {
    if (room.id == id) return room;
  }
  throw std::out_of_range("no room " + std::string(id));
}

/// Each room as `id kind doors`, in the layout's order.
inline std::vector<std::string> digest_of(const Layout& layout) {
  std::vector<std::string> lines;
  lines.reserve(layout.rooms.size());
  for (const Room& room : layout.rooms)
    lines.push_back(room.id + " " + std::string(name_of(room.kind)) + " " + std::to_string(room.doors.size()));
  return lines;
}

}  // namespace furnish::test
