#pragma once

// furnish.h for C++20: handles that free themselves, spans, and exceptions. furnish.h documents the meanings.
// Objects are cheap to copy, never change, and serve any number of threads; a World aside.
// Without exceptions, use furnish.h.

#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "furnish/furnish.h"

namespace furnish {
// Keeps these names apart from the library's own when it is linked statically.
inline namespace v1 {

class Error : public std::runtime_error {
 public:
  explicit Error(const furnish_error& error) : std::runtime_error(error.message), status_(error.status) {}
  [[nodiscard]] furnish_status status() const { return status_; }

 private:
  furnish_status status_;
};

/// A struct of furnish.h, zeroed and with its size set: `auto room = furnish::sized<furnish_room>();`.
template <class Struct>
Struct sized() {
  Struct value{};
  value.size = sizeof value;
  return value;
}

/// The wrapper's own machinery, which any release may change.
namespace wrapping {

/// Carries a callback's exception round the C library, to the caller.
class Relay {
 public:
  template <class Result, class Body>
  Result shielded(Result on_exception, Body body) noexcept {
    try {
      return body();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!caught_) caught_ = std::current_exception();
      return on_exception;
    }
  }

  void rethrow() {
    const std::lock_guard lock(mutex_);
    if (caught_) std::rethrow_exception(std::exchange(caught_, nullptr));
  }

 private:
  std::mutex mutex_;
  std::exception_ptr caught_;
};

template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
  furnish_error error;
  if (function(arguments..., &error) != FURNISH_OK) throw Error(error);
}

/// Nothing for FURNISH_NOT_FOUND.
template <class Value, class Function, class... Arguments>
std::optional<Value> if_found(Function function, Arguments... arguments) {
  Value value{};
  furnish_error error;
  if (function(arguments..., &value, &error) == FURNISH_OK) return value;
  if (error.status == FURNISH_NOT_FOUND) return std::nullopt;
  throw Error(error);
}

template <class Function, class... Arguments>
std::optional<furnish_contact> contact(Function function, Arguments... arguments) {
  auto found = sized<furnish_contact>();
  call(function, arguments..., &found);
  return found.blocker == FURNISH_BLOCKER_NONE ? std::nullopt : std::optional(found);
}

template <class Function, class... Arguments>
std::string written(Function function, Arguments... arguments) {
  std::string text;
  // Only a lack of memory can stop it, which `call` then reports as a cancelled write.
  const furnish_write_fn append = [](void* user, const char* bytes, std::size_t count) {
    return Relay().shielded(1, [&] {
      static_cast<std::string*>(user)->append(bytes, count);
      return 0;
    });
  };
  call(function, arguments..., append, &text);
  return text;
}

/// Calls a function that makes a handle. What a callback threw outranks the failure that it caused.
template <class Handle, class Function, class... Arguments>
std::shared_ptr<Handle> make(Relay* relay, void (*release)(Handle*), Function function, Arguments... arguments) {
  furnish_error error;
  Handle* handle = nullptr;
  if (function(arguments..., &handle, &error) == FURNISH_OK) return {handle, release};
  if (relay != nullptr) relay->rethrow();
  throw Error(error);
}

}  // namespace wrapping

/// Where JSON comes from: `{.path = "stock.json"}`, `{.bytes = text}`, or both.
struct Source {
  std::string path{};
  std::optional<std::string_view> bytes{};
  /// Serves `path` and a database's includes in place of the disk; returns nothing when there is no such file.
  std::function<std::optional<std::string>(const std::string& path)> read{};
  std::function<void(std::string_view message)> warn{};
};

struct Options {
  std::uint64_t seed = 0;
  furnish_axes axes = FURNISH_AXES_GLTF;
  furnish_stage last_stage = FURNISH_STAGE_DECOR;
  double walk_width = 0;  ///< 0 keeps the database's setting
  std::size_t threads = 1;
  std::function<bool(const furnish_pose&)> veto{};                                      ///< true rejects the pose
  std::function<bool(std::uint32_t rooms_started, std::uint32_t room_count)> cancel{};  ///< true cancels
  bool no_shell = false;  ///< leaves out the shell's pieces
};

namespace wrapping {

struct Loading : Relay {
  explicit Loading(const Source& from) : source(from) {}

  static const void* read(void* user, const char* path, std::size_t* byte_count) {
    auto& self = *static_cast<Loading*>(user);
    return self.shielded<const void*>(nullptr, [&]() -> const void* {
      self.file = self.source.read(path);
      *byte_count = self.file ? self.file->size() : 0;
      return self.file ? self.file->data() : nullptr;
    });
  }

  static void warn(void* user, const char* message) {
    auto& self = *static_cast<Loading*>(user);
    self.shielded(false, [&] {
      self.source.warn(message);
      return true;
    });
  }

  furnish_source plain() {
    auto made = sized<furnish_source>();
    made.path = source.path.empty() ? nullptr : source.path.c_str();
    if (source.bytes) made.bytes = source.bytes->empty() ? "" : source.bytes->data();
    if (source.bytes) made.byte_count = source.bytes->size();
    if (source.read) made.read = read;
    if (source.warn) made.warn = warn;
    made.user = this;
    return made;
  }

  const Source& source;
  std::optional<std::string> file;
};

template <class Handle, class Function>
std::shared_ptr<Handle> load(const Source& source, void (*release)(Handle*), Function function) {
  Loading loading(source);
  const furnish_source plain = loading.plain();
  std::shared_ptr<Handle> handle = make(&loading, release, function, &plain);
  loading.rethrow();
  return handle;
}

struct Generating : Relay {
  explicit Generating(Options from) : options(std::move(from)) {
    plain.seed = options.seed;
    plain.axes = options.axes;
    plain.last_stage = options.last_stage;
    plain.walk_width = options.walk_width;
    plain.no_shell = options.no_shell ? 1 : 0;
    plain.threads = options.threads;
    if (options.veto) plain.veto = veto;
    if (options.cancel) plain.cancel = cancel;
    plain.user = this;
  }

  static int veto(void* user, const furnish_pose* pose) {
    auto& self = *static_cast<Generating*>(user);
    return self.shielded(-1, [&] { return self.options.veto(*pose) ? 1 : 0; });
  }

  static int cancel(void* user, std::uint32_t rooms_started, std::uint32_t room_count) {
    auto& self = *static_cast<Generating*>(user);
    return self.shielded(1, [&] { return self.options.cancel(rooms_started, room_count) ? 1 : 0; });
  }

  Options options;
  furnish_options plain = sized<furnish_options>();
};

}  // namespace wrapping

class Database {
 public:
  explicit Database(const Source& source)
      : handle_(wrapping::load(source, furnish_database_free, furnish_database_load)) {}
  [[nodiscard]] const furnish_database* get() const { return handle_.get(); }

 private:
  std::shared_ptr<furnish_database> handle_;
};

class Layout {
 public:
  explicit Layout(const Source& source) : handle_(wrapping::load(source, furnish_layout_free, furnish_layout_load)) {}
  Layout(std::span<const furnish_room> rooms, furnish_axes axes)
      : handle_(wrapping::make(nullptr, furnish_layout_free, furnish_layout_create, rooms.data(), rooms.size(), axes)) {
  }
  Layout(const furnish_tiles& tiles, furnish_axes axes)
      : handle_(wrapping::make(nullptr, furnish_layout_free, furnish_layout_from_tiles, &tiles, axes)) {}

  [[nodiscard]] std::uint32_t room_count() const { return furnish_layout_room_count(get()); }
  /// Empty when there is no such room.
  [[nodiscard]] std::string_view room_id(std::uint32_t room) const {
    const char* id = furnish_layout_room_id(get(), room);
    return id != nullptr ? id : "";
  }
  [[nodiscard]] const furnish_layout* get() const { return handle_.get(); }

 private:
  std::shared_ptr<furnish_layout> handle_;
};

/// The cells of Scene::grid, row by row.
struct Grid : furnish_grid {
  std::vector<std::uint8_t> cells;
  [[nodiscard]] std::uint8_t at(std::size_t column, std::size_t row) const { return cells.at(row * columns + column); }
};

namespace wrapping {

template <class Function, class Handle>
Grid grid(Function function, const Handle* handle, double cell, std::int32_t level, double radius) {
  Grid made{sized<furnish_grid>(), {}};
  made.cell = cell;
  made.level = level;
  made.radius = radius;
  call(function, handle, &made, nullptr, std::size_t{0});
  made.cells.resize(std::size_t{made.columns} * made.rows);
  call(function, handle, &made, made.cells.data(), made.cells.size());
  return made;
}

}  // namespace wrapping

/// Spans and references live as long as any copy of the scene.
class Scene {
 public:
  explicit Scene(const Source& source) : handle_(wrapping::load(source, furnish_scene_free, furnish_scene_load)) {}

  [[nodiscard]] const furnish_contents& contents() const { return *furnish_scene_contents(get()); }
  [[nodiscard]] std::span<const furnish_entity> entities() const {
    return {contents().entities, contents().entity_count};
  }
  [[nodiscard]] std::span<const furnish_entity> entities(const furnish_furnished_room& room) const {
    return entities().subspan(room.first_entity, room.entity_count);
  }
  [[nodiscard]] std::span<const furnish_piece> pieces() const { return {contents().pieces, contents().piece_count}; }
  [[nodiscard]] std::span<const furnish_planting> plantings() const {
    return {contents().plantings, contents().planting_count};
  }
  [[nodiscard]] std::span<const furnish_transform> instances(const furnish_planting& planting) const {
    return {contents().instances + planting.first_instance, planting.instance_count};
  }
  [[nodiscard]] std::span<const furnish_part* const> parts() const { return {contents().parts, contents().part_count}; }
  [[nodiscard]] std::span<const furnish_furnished_room* const> rooms() const {
    return {contents().rooms, contents().room_count};
  }
  [[nodiscard]] std::span<const furnish_unmet> unmet() const { return {contents().unmet, contents().unmet_count}; }
  [[nodiscard]] std::span<const furnish_doorway* const> doorways() const {
    return {contents().doorways, contents().doorway_count};
  }
  [[nodiscard]] static std::span<const std::uint32_t> neighbours(const furnish_furnished_room& room) {
    return {room.neighbours, room.neighbour_count};
  }

  /// Indices into `entities`.
  [[nodiscard]] std::vector<std::uint32_t> find(furnish_key key, const std::string& value) const {
    std::size_t count = 0;
    wrapping::call(furnish_scene_find, get(), key, value.c_str(), nullptr, std::size_t{0}, &count);
    std::vector<std::uint32_t> found(count);
    wrapping::call(furnish_scene_find, get(), key, value.c_str(), found.data(), found.size(), &count);
    return found;
  }
  [[nodiscard]] std::vector<std::uint32_t> children(const furnish_entity& parent) const {
    std::vector<std::uint32_t> found;
    for (auto child = parent.first_child; child != FURNISH_NONE; child = entities()[child].next_sibling) {
      found.push_back(child);
    }
    return found;
  }
  /// At a path of an entity's components, such as "loot.gold".
  [[nodiscard]] std::optional<double> number(std::uint32_t entity, const std::string& path) const {
    return wrapping::if_found<double>(furnish_scene_number, get(), entity, path.c_str());
  }
  [[nodiscard]] std::optional<std::string_view> text(std::uint32_t entity, const std::string& path) const {
    const auto found = wrapping::if_found<const char*>(furnish_scene_text, get(), entity, path.c_str());
    return found ? std::optional<std::string_view>(*found) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::uint32_t> room_at(furnish_vec3 point) const {
    std::uint32_t room = FURNISH_NONE;
    wrapping::call(furnish_scene_room_at, get(), point, &room);
    return room == FURNISH_NONE ? std::nullopt : std::optional(room);
  }
  [[nodiscard]] std::optional<furnish_contact> collide(const furnish_collider& collider, furnish_vec2 delta) const {
    return wrapping::contact(furnish_scene_collide, get(), &collider, delta);
  }
  [[nodiscard]] furnish_vec3 move(const furnish_collider& collider, furnish_vec2 delta) const {
    furnish_vec3 position{};
    wrapping::call(furnish_scene_move, get(), &collider, delta, &position);
    return position;
  }
  /// Empty when nothing is in the way.
  [[nodiscard]] std::optional<furnish_contact> sight(furnish_vec3 from, furnish_vec3 to) const {
    return wrapping::contact(furnish_scene_sight, get(), from, to);
  }
  [[nodiscard]] std::optional<furnish_vec3> random_point(const furnish_collider& collider, std::uint64_t seed,
                                                         std::uint32_t room = FURNISH_NONE) const {
    return wrapping::if_found<furnish_vec3>(furnish_scene_random_point, get(), &collider, room, seed);
  }
  [[nodiscard]] Grid grid(double cell, std::int32_t level = 0, double radius = 0) const {
    return wrapping::grid(furnish_scene_grid, get(), cell, level, radius);
  }

  /// `path` is where the text will lie, for the paths in it to start from.
  [[nodiscard]] std::string json(const std::string& path = {}) const {
    return wrapping::written(furnish_scene_write, get(), path.c_str());
  }
  [[nodiscard]] const furnish_scene* get() const { return handle_.get(); }

 private:
  friend class Generator;
  friend Scene generate(const Database& database, const Layout& layout, Options options);
  explicit Scene(std::shared_ptr<furnish_scene> handle, std::in_place_t /*unused*/) : handle_(std::move(handle)) {}

  std::shared_ptr<furnish_scene> handle_;
};

/// A scene as a game changes it. It can be moved, but not copied.
class World {
 public:
  explicit World(const Scene& scene)
      : handle_(wrapping::make(nullptr, furnish_world_free, furnish_world_create, scene.get())) {}
  World(World&&) = default;
  World& operator=(World&&) = default;

  void place(std::uint32_t entity, const furnish_transform& transform) {
    wrapping::call(furnish_world_place, get(), entity, &transform);
  }
  void remove(std::uint32_t entity) { wrapping::call(furnish_world_remove, get(), entity); }
  /// Empty when it is removed.
  [[nodiscard]] std::optional<furnish_transform> transform(std::uint32_t entity) const {
    return wrapping::if_found<furnish_transform>(furnish_world_transform, get(), entity);
  }
  void block(const std::string& id, const furnish_box& box, const furnish_transform& transform = {}) {
    wrapping::call(furnish_world_block, get(), id.c_str(), &box, &transform);
  }
  void unblock(const std::string& id) { wrapping::call(furnish_world_block, get(), id.c_str(), nullptr, nullptr); }
  void set_door(std::uint32_t doorway, bool open) {
    wrapping::call(furnish_world_set_door, get(), doorway, open ? 1U : 0U);
  }
  [[nodiscard]] bool is_open(std::uint32_t doorway) const {
    std::uint32_t open = 0;
    wrapping::call(furnish_world_is_open, get(), doorway, &open);
    return open != 0;
  }

  /// Its changes, for `load`.
  [[nodiscard]] std::string json() const { return wrapping::written(furnish_world_write, get()); }
  void load(const Source& source) {
    wrapping::Loading loading(source);
    const furnish_source plain = loading.plain();
    furnish_error error;
    const furnish_status status = furnish_world_load(get(), &plain, &error);
    loading.rethrow();
    if (status != FURNISH_OK) throw Error(error);
  }

  [[nodiscard]] std::optional<furnish_contact> collide(const furnish_collider& collider, furnish_vec2 delta) const {
    return wrapping::contact(furnish_world_collide, get(), &collider, delta);
  }
  [[nodiscard]] furnish_vec3 move(const furnish_collider& collider, furnish_vec2 delta) const {
    furnish_vec3 position{};
    wrapping::call(furnish_world_move, get(), &collider, delta, &position);
    return position;
  }
  [[nodiscard]] std::optional<furnish_contact> sight(furnish_vec3 from, furnish_vec3 to) const {
    return wrapping::contact(furnish_world_sight, get(), from, to);
  }
  [[nodiscard]] Grid grid(double cell, std::int32_t level = 0, double radius = 0) const {
    return wrapping::grid(furnish_world_grid, get(), cell, level, radius);
  }
  /// Empty when there is no way.
  [[nodiscard]] std::vector<furnish_vec3> path(const furnish_collider& collider, furnish_vec3 to,
                                               double reach = 0) const {
    std::vector<furnish_vec3> points;
    std::size_t count = 256;
    while (count > points.size()) {
      points.resize(count);
      wrapping::call(furnish_world_path, get(), &collider, to, reach, points.data(), points.size(), &count);
    }
    points.resize(count);
    return points;
  }
  [[nodiscard]] std::vector<furnish_vec3> random_points(const furnish_collider& collider, std::uint64_t seed,
                                                        std::size_t count, double apart,
                                                        std::uint32_t room = FURNISH_NONE) const {
    std::vector<furnish_vec3> points(count);
    wrapping::call(furnish_world_random_points, get(), &collider, room, seed, apart, points.data(), points.size(),
                   &count);
    points.resize(count);
    return points;
  }

  [[nodiscard]] furnish_world* get() { return handle_.get(); }
  [[nodiscard]] const furnish_world* get() const { return handle_.get(); }

 private:
  std::shared_ptr<furnish_world> handle_;
};

/// Furnishes every room. What a callback throws comes out of here.
inline Scene generate(const Database& database, const Layout& layout, Options options) {
  wrapping::Generating host(std::move(options));
  return Scene(wrapping::make(&host, furnish_scene_free, furnish_generate, database.get(), layout.get(), &host.plain),
               std::in_place);
}

/// Furnishes rooms one by one, in any order and on any thread.
class Generator {
 public:
  Generator(const Database& database, const Layout& layout, Options options)
      : host_(std::make_shared<wrapping::Generating>(std::move(options))),
        handle_(wrapping::make(nullptr, furnish_generator_free, furnish_generator_create, database.get(), layout.get(),
                               &host_->plain)) {}

  [[nodiscard]] Scene room(std::uint32_t index) const {
    return Scene(wrapping::make(host_.get(), furnish_scene_free, furnish_generator_room, get(), index), std::in_place);
  }
  [[nodiscard]] Scene join(std::span<const Scene> scenes) const {
    std::vector<const furnish_scene*> handles;
    handles.reserve(scenes.size());
    for (const Scene& scene : scenes) handles.push_back(scene.get());
    return Scene(
        wrapping::make(nullptr, furnish_scene_free, furnish_generator_join, get(), handles.data(), handles.size()),
        std::in_place);
  }
  [[nodiscard]] const furnish_generator* get() const { return handle_.get(); }

 private:
  std::shared_ptr<wrapping::Generating> host_;
  std::shared_ptr<furnish_generator> handle_;
};

}  // namespace v1
}  // namespace furnish
