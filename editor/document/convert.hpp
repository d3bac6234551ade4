#pragma once

// Between values and the model's vectors, tags and words.

#include "document/value.hpp"
#include "geometry/polygon.hpp"
#include "model/tags.hpp"

namespace furnish::editor {

/// What a handle or a slider gives is rounded, so that files hold short numbers.
double rounded(double number, int decimals = 3);

Value value_of(Vec2 point);
Value value_of(Vec3 point, int decimals = 3);
Value value_of(Quat turn);
Value value_of(const Box& box);
Value value_of(const Polygon& ring);
Value value_of(const Tags& tags);

Vec2 vec2_of(const Value& value);
Vec3 vec3_of(const Value& value);
Polygon polygon_of(const Value& value);
/// In their normal form.
Tags tags_of(const Value& value);

/// `tags` with `tag` added or taken out; the others keep their spelling. An empty list is absent.
Value with_tag(const Value& tags, std::string_view tag, bool wanted);
bool holds_word(const Value& words, std::string_view word);

}  // namespace furnish::editor
