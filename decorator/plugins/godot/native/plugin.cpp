// The NativeScript class FurnishNative, which dungeon.gd wraps. A method that fails returns null, and leaves its
// message for take_error.

#include <vector>

#include "contents.hpp"

namespace furnish::godot {
namespace {

constexpr const char* kClassName = "FurnishNative";

struct Session {
  std::optional<Database> database;
  std::optional<Layout> layout;
  std::optional<Scene> scene;
  std::string error;

  [[nodiscard]] const Scene& furnished() const {
    if (!scene) throw std::logic_error("nothing is furnished yet");
    return *scene;
  }
};

using Arguments = std::span<const Variant>;

/// From a path, and a FuncRef that gives the bytes at a path.
Source source_of(Arguments given) {
  return {
      .path = given[0].text(),
      .read = [given](const std::string& path) { return given[1]({path.c_str()}).content(); },
      .warn =
          [](std::string_view message) { core->godot_print_warning(std::string(message).c_str(), "Furnish", "", 0); }};
}

/// From a position, a radius and a height.
furnish_collider collider_of(Arguments given) {
  return {sizeof(furnish_collider), given[0].vector(), given[1].real(), given[2].real(), 0};
}

furnish_vec2 plan_of(const Variant& delta) { return {delta.vector().x, delta.vector().z}; }

Variant load_database(Session& session, Arguments given) {
  session.database = Database(source_of(given));
  return true;
}

Variant load_layout(Session& session, Arguments given) {
  session.layout = Layout(source_of(given));
  return true;
}

/// From a seed, whether to stop after the gameplay stage, and a FuncRef for vetoes or null.
Variant furnish_all(Session& session, Arguments given) {
  if (!session.database || !session.layout) throw std::logic_error("load a database and a layout first");
  Options options{.seed = static_cast<std::uint64_t>(given[0].integer()),
                  .axes = FURNISH_AXES_GODOT,
                  .last_stage = given[1].truth() ? FURNISH_STAGE_GAMEPLAY : FURNISH_STAGE_DECOR};
  if (!given[2].is_nil()) {
    options.veto = [given](const furnish_pose& pose) {
      return given[2]({pose.part->name, pose.transform, pose.part->bounds}).truth();
    };
  }
  session.scene = generate(*session.database, *session.layout, std::move(options));
  return contents_of(*session.scene);
}

Variant find(Session& session, Arguments given) {
  const auto found = session.furnished().find(static_cast<furnish_key>(given[0].integer()), given[1].text());
  return Variant::array(found.data(), found.size());
}

Variant room_at(Session& session, Arguments given) {
  return session.furnished().room_at(given[0].vector()).value_or(FURNISH_NONE);
}

Variant collide(Session& session, Arguments given) {
  return contact_of(session.furnished().collide(collider_of(given), plan_of(given[3])));
}

Variant move(Session& session, Arguments given) {
  return session.furnished().move(collider_of(given), plan_of(given[3]));
}

Variant sight(Session& session, Arguments given) {
  return contact_of(session.furnished().sight(given[0].vector(), given[1].vector()));
}

Variant random_point(Session& session, Arguments given) {
  const auto point =
      session.furnished().random_point(collider_of(given), static_cast<std::uint64_t>(given[3].integer()),
                                       static_cast<std::uint32_t>(given[4].integer()));
  return point ? Variant(*point) : Variant();
}

Variant grid(Session& session, Arguments given) {
  const Grid made = session.furnished().grid(given[0].real(), static_cast<std::int32_t>(given[1].integer()));
  return Variant::dictionary(
      {{"origin", made.origin}, {"columns", made.columns}, {"rows", made.rows}, {"cells", Variant::bytes(made.cells)}});
}

Variant take_error(Session& session, Arguments /*given*/) { return std::exchange(session.error, {}).c_str(); }

struct Method {
  const char* name;
  int argument_count;
  Variant (*run)(Session&, Arguments);
};

constexpr Method kMethods[] = {{"load_database", 2, load_database},
                               {"load_layout", 2, load_layout},
                               {"furnish", 3, furnish_all},
                               {"find", 2, find},
                               {"room_at", 1, room_at},
                               {"collide", 4, collide},
                               {"move", 4, move},
                               {"sight", 2, sight},
                               {"random_point", 5, random_point},
                               {"grid", 2, grid},
                               {"take_error", 0, take_error}};

godot_variant dispatch(godot_object* /*owner*/, void* called, void* instance, int count, godot_variant** arguments) {
  const Method& method = *static_cast<const Method*>(called);
  Session& session = *static_cast<Session*>(instance);
  try {
    if (count != method.argument_count)
      throw std::invalid_argument(std::string(method.name) + ": wrong argument count");
    return method.run(session, std::vector<Variant>(arguments, arguments + count)).released();
  } catch (const std::exception& failure) {
    session.error = failure.what();
    return Variant().released();
  }
}

void register_class(const godot_gdnative_ext_nativescript_api_struct& script, void* library) {
  const auto create = [](godot_object* /*owner*/, void* /*data*/) -> void* { return new Session; };
  const auto destroy = [](godot_object* /*owner*/, void* /*data*/, void* own) { delete static_cast<Session*>(own); };
  script.godot_nativescript_register_tool_class(library, kClassName, "Reference", {create, nullptr, nullptr},
                                                {destroy, nullptr, nullptr});
  for (const Method& method : kMethods) {
    script.godot_nativescript_register_method(library, kClassName, method.name, {GODOT_METHOD_RPC_MODE_DISABLED},
                                              {dispatch, const_cast<Method*>(&method), nullptr});
  }
}

}  // namespace
}  // namespace furnish::godot

using furnish::godot::core;

extern "C" {

GDN_EXPORT void furnish_gdnative_init(godot_gdnative_init_options* options) { core = options->api_struct; }

GDN_EXPORT void furnish_gdnative_terminate(godot_gdnative_terminate_options* /*options*/) {}

GDN_EXPORT void furnish_nativescript_init(void* library) {
  for (const godot_gdnative_api_struct* extension : std::span(core->extensions, core->num_extensions)) {
    if (extension->type != GDNATIVE_EXT_NATIVESCRIPT) continue;
    furnish::godot::register_class(*reinterpret_cast<const godot_gdnative_ext_nativescript_api_struct*>(extension),
                                   library);
  }
}
}
