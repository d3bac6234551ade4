#pragma once

#include "render/gl/frame.hpp"

namespace furnish::gl {

/// What is blended over the lit picture: the glow round flames, highlights and the overlay.
class Marks {
 public:
  /// Into the target that is bound, whose depth it tests but leaves alone.
  void draw(const Frame& frame, RoomDrawer& drawer);

 private:
  struct Vertex {
    Floats3 position{};
    std::array<float, 2> corner{};
    Rgba color;
  };

  void draw_glows(const Frame& frame);
  void draw_highlights(const Frame& frame, RoomDrawer& drawer);
  void draw_overlay(const Frame& frame, bool on_top);
  void flush(const Frame& frame);

  Program overlay_ = overlay_program(), tint_ = tint_program();
  VertexArray array_;
  Buffer buffer_;
  std::vector<Vertex> vertices_;
};

}  // namespace furnish::gl
