#include "render/gl/marks.hpp"

#include "render/color.hpp"
#include "render/gl/stage.hpp"

namespace furnish {

void Overlay::add_box(const Box& box, const Transform& transform, Rgba color, float width, bool on_top) {
  for (int corner = 0; corner < 8; ++corner) {
    for (const int axis : {1, 2, 4}) {
      if ((corner & axis) != 0) continue;
      lines.push_back(
          {transform.apply(box.corner(corner)), transform.apply(box.corner(corner | axis)), color, width, on_top});
    }
  }
}

namespace gl {
namespace {

/// The direction in which a point can move without leaving its pixel.
Vec3 sight_line(const Camera& camera, Vec3 forward, Vec3 point) {
  return camera.orthographic ? forward : normalized(point - camera.target + forward * camera.distance);
}

}  // namespace

void Marks::draw(const Frame& frame, RoomDrawer& drawer) {
  glDepthMask(GL_FALSE);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  if (frame.options.quality != Quality::kFast) draw_glows(frame);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw_highlights(frame, drawer);
  // Depth was fitted to the rooms, but a grid or a handle may reach beyond them.
  glEnable(GL_DEPTH_CLAMP);
  draw_overlay(frame, false);
  glDisable(GL_DEPTH_TEST);
  draw_overlay(frame, true);
  glDisable(GL_DEPTH_CLAMP);
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
}

void Marks::draw_glows(const Frame& frame) {
  const Camera& camera = frame.lens.camera();
  const Vec3 forward = camera.forward(), right = camera.right(), up = camera.up();
  for (const StagedRoom* room : frame.rooms) {
    for (const Lamp& lamp : room->lamps) {
      if (!room->shows(room->props[lamp.prop])) continue;
      const double brightest = largest_of(lamp.color), radius = std::clamp(0.3 * std::sqrt(brightest), 0.2, 0.8);
      const Vec3 middle = lamp.position - sight_line(camera, forward, lamp.position) * radius - frame.lens.origin();
      const Rgba color = rgba_of(lamp.color * (1 / brightest), 0.55);
      for (const std::array<float, 2> corner : {std::array{-1.F, -1.F}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
        vertices_.push_back({floats_of(middle + (right * corner[0] + up * corner[1]) * radius), corner, color});
      }
    }
  }
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  flush(frame);
}

void Marks::draw_highlights(const Frame& frame, RoomDrawer& drawer) {
  for (const Highlight& highlight : frame.options.highlights) {
    for (const StagedRoom* room : frame.rooms) {
      const Prop* prop = find_prop(*room, highlight.room, highlight.entity);
      if (prop == nullptr || prop->model == nullptr) continue;
      tint_.use();
      tint_.set("u_matrix", frame.lens.matrix());
      tint_.set("u_room_origin", room->origin - frame.lens.origin());
      tint_.set("u_tint", channels_of(highlight.color), highlight.color.a / 255.0);
      drawer.draw_prop(*room, *prop);
    }
  }
}

void Marks::draw_overlay(const Frame& frame, bool on_top) {
  const Camera& camera = frame.lens.camera();
  const Vec3 forward = camera.forward(), eye = camera.eye();
  const double pixel_at_eye = 2 * camera.half_height_at(0) * frame.samples / frame.size.height;
  const double pixel_growth = 2 * camera.half_height_at(1) * frame.samples / frame.size.height - pixel_at_eye;
  const auto pixel_at = [&](Vec3 p) { return pixel_at_eye + pixel_growth * dot(p - eye, forward); };
  // Each mark comes a little toward the eye, so one that lies on a surface shows.
  const auto add = [&](Vec3 p, Rgba color) {
    const Vec3 lifted = p - sight_line(camera, forward, p) * (3 * std::abs(pixel_at(p)));
    vertices_.push_back({floats_of(lifted - frame.lens.origin()), {}, color});
  };
  for (const Overlay::Face& face : frame.options.overlay.faces) {
    if (face.on_top != on_top) continue;
    for (const Vec3 corner : {face.a, face.b, face.c}) add(corner, face.color);
  }
  for (const Overlay::Line& line : frame.options.overlay.lines) {
    if (line.on_top != on_top) continue;
    const Vec3 side = normalized(cross(line.b - line.a, sight_line(camera, forward, line.a))) * (line.width / 2);
    const Vec3 at_a = side * pixel_at(line.a), at_b = side * pixel_at(line.b);
    for (const Vec3 corner :
         {line.a - at_a, line.a + at_a, line.b + at_b, line.a - at_a, line.b + at_b, line.b - at_b}) {
      add(corner, line.color);
    }
  }
  flush(frame);
}

void Marks::flush(const Frame& frame) {
  if (vertices_.empty()) return;
  overlay_.use();
  overlay_.set("u_matrix", frame.lens.matrix());
  glBindVertexArray(array_.name());
  upload(buffer_, vertices_);
  set_attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
  set_attribute(1, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, corner));
  set_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color));
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
  vertices_.clear();
}

}  // namespace gl
}  // namespace furnish
