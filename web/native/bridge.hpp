#pragma once

// The module has one function, which takes a request and gives a reply, both JSON. web/src/engine.ts is the other side.

#include <map>
#include <nlohmann/json.hpp>

#include "capi/handles.hpp"
#include "formats/json/json_value.hpp"

namespace furnish::web {

/// What the bridge holds for JavaScript, which knows it by a number.
struct Held {
  virtual ~Held() = default;
};

struct HeldScene : Held {
  explicit HeldScene(Scene made) : HeldScene(std::make_shared<const capi::PartTable>(made.parts, made.axes), made) {}

  furnish_scene scene;
  furnish_world world{scene.shared};

 private:
  HeldScene(std::shared_ptr<const capi::PartTable> parts, Scene& made) : scene(std::move(made), std::move(parts)) {}
};

int hold(std::unique_ptr<Held> held);
Held& held_at(JsonValue handle);

template <class Kind>
Kind& held(JsonFields& request, std::string_view name) {
  return dynamic_cast<Kind&>(held_at(request.require(name)));
}

/// Bytes for a reply to point at. They last until the next request.
Json attached(std::string bytes);

template <class Item>
Json attached(const std::vector<Item>& items) {
  return attached(std::string(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)));
}

using Operations = std::map<std::string, Json (*)(JsonFields& request)>;

Operations generating_operations();
Operations world_operations();
Operations staging_operations();

}  // namespace furnish::web
