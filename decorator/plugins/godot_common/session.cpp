#include "session.hpp"

#include <deque>

#include "contents.hpp"

namespace furnish::godot {
namespace {

void relay_warning(std::string_view message) { warn(std::string(message)); }

/// From a path, and a function that gives the bytes at a path.
Source source_of(Arguments given) {
  return {.path = given[0].text(),
          .read = [given](const std::string& path) { return given[1]({path.c_str()}).content(); },
          .warn = relay_warning};
}

/// From a position, a radius and a height.
furnish_collider collider_of(Arguments given) {
  return {sizeof(furnish_collider), given[0].vector(), given[1].real(), given[2].real(), 0};
}

furnish_vec2 plan_of(const Variant& delta) { return {delta.vector().x, delta.vector().z}; }

std::uint32_t index_of(const Variant& index) { return static_cast<std::uint32_t>(index.integer()); }

/// From a position, a quaternion's three and one, and a scale.
furnish_transform transform_of(const Variant& parts) {
  const std::vector<Variant> given = parts.items();
  const furnish_vec3 axis = given.at(1).vector();
  return {given.at(0).vector(), {axis.x, axis.y, axis.z, given.at(2).real()}, given.at(3).real()};
}

Variant load_database(Session& session, Arguments given) {
  session.database = Database(source_of(given));
  return true;
}

Variant load_layout(Session& session, Arguments given) {
  session.layout = Layout(source_of(given));
  return true;
}

/// From bytes, the columns, a cell's width, labels as [column, row, field, value], settings as [name, value], the first
/// column and row, and the rooms' height.
Variant load_tiles(Session& session, Arguments given) {
  const std::string bytes = given[0].content().value_or("");
  const std::uint32_t columns = index_of(given[1]);
  if (columns == 0 || bytes.size() % columns != 0) throw std::invalid_argument("the tiles do not fill whole rows");
  std::deque<std::string> texts;
  const auto kept = [&](const Variant& text) { return texts.emplace_back(text.text()).c_str(); };
  std::vector<furnish_label> labels;
  for (const Variant& label : given[3].items()) {
    const std::vector<Variant> own = label.items();
    if (own.size() != 4) throw std::invalid_argument("a label is [column, row, field, value]");
    labels.push_back({index_of(own[0]), index_of(own[1]), kept(own[2]), kept(own[3])});
  }
  std::vector<furnish_setting> settings;
  for (const Variant& setting : given[4].items())
    settings.push_back({kept(setting.items().at(0)), setting.items().at(1).real()});
  session.layout =
      Layout({sizeof(furnish_tiles), reinterpret_cast<const std::uint8_t*>(bytes.data()), columns,
              static_cast<std::uint32_t>(bytes.size() / columns), given[2].real(), labels.data(), labels.size(),
              settings.data(), settings.size(), static_cast<std::int32_t>(given[5].integer()),
              static_cast<std::int32_t>(given[6].integer()), given[7].real()},
             FURNISH_AXES_GODOT);
  return true;
}

/// From a seed, whether to stop after the gameplay stage, and a function for vetoes or null.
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
  session.world.reset();
  return contents_of(*session.scene);
}

Variant forget_scene(Session& session, Arguments /*given*/) {
  session.world.reset();
  session.scene.reset();
  return true;
}

/// From a room, and the indices of the pieces that are shown.
Variant generated_shell_of(Session& session, Arguments given) {
  const std::span pieces = session.furnished().pieces();
  std::vector<furnish_piece> shown;
  for (const Variant& index : given[1].items()) {
    if (index_of(index) >= pieces.size()) throw std::out_of_range("there is no piece " + index.text());
    shown.push_back(pieces[index_of(index)]);
  }
  return surfaces_of(generated_shell(session.furnished(), index_of(given[0]), shown));
}

Variant find(Session& session, Arguments given) {
  const auto found = session.furnished().find(static_cast<furnish_key>(given[0].integer()), given[1].text());
  return Variant::array(found.data(), found.size());
}

Variant room_at(Session& session, Arguments given) {
  return session.furnished().room_at(given[0].vector()).value_or(FURNISH_NONE);
}

Variant collide(Session& session, Arguments given) {
  return contact_of(session.playing().collide(collider_of(given), plan_of(given[3])));
}

Variant move(Session& session, Arguments given) {
  return session.playing().move(collider_of(given), plan_of(given[3]));
}

Variant sight(Session& session, Arguments given) {
  return contact_of(session.playing().sight(given[0].vector(), given[1].vector()));
}

/// From a collider, a seed, a room, a count and their least distance.
Variant random_points(Session& session, Arguments given) {
  const auto count = static_cast<std::size_t>(std::max<std::int64_t>(given[5].integer(), 0));
  const auto points = session.playing().random_points(
      collider_of(given), static_cast<std::uint64_t>(given[3].integer()), count, given[6].real(), index_of(given[4]));
  return Variant::array(points.data(), points.size());
}

Variant grid(Session& session, Arguments given) {
  const Grid made =
      session.playing().grid(given[0].real(), static_cast<std::int32_t>(given[1].integer()), given[2].real());
  return Variant::dictionary(
      {{"origin", made.origin}, {"columns", made.columns}, {"rows", made.rows}, {"cells", Variant::bytes(made.cells)}});
}

Variant path(Session& session, Arguments given) {
  const auto points = session.playing().path(collider_of(given), given[3].vector(), given[4].real());
  return Variant::array(points.data(), points.size());
}

/// With a null transform, it removes the entity.
Variant place(Session& session, Arguments given) {
  if (given[1].is_nil()) {
    session.playing().remove(index_of(given[0]));
  } else {
    session.playing().place(index_of(given[0]), transform_of(given[1]));
  }
  return true;
}

Variant transform(Session& session, Arguments given) {
  const auto now = session.playing().transform(index_of(given[0]));
  return now ? Variant(*now) : Variant();
}

/// From an id, two corners and a transform. With a null transform, it removes the blocker.
Variant block(Session& session, Arguments given) {
  if (given[3].is_nil()) {
    session.playing().unblock(given[0].text());
  } else {
    session.playing().block(given[0].text(), {given[1].vector(), given[2].vector()}, transform_of(given[3]));
  }
  return true;
}

Variant set_door(Session& session, Arguments given) {
  session.playing().set_door(index_of(given[0]), given[1].truth());
  return true;
}

Variant is_open(Session& session, Arguments given) { return session.playing().is_open(index_of(given[0])); }

Variant save_changes(Session& session, Arguments /*given*/) { return session.playing().json().c_str(); }

Variant load_changes(Session& session, Arguments given) {
  const std::string text = given[0].text();
  session.playing().load({.bytes = text, .warn = relay_warning});
  return true;
}

Variant take_error(Session& session, Arguments /*given*/) { return std::exchange(session.error, {}).c_str(); }

constexpr Method kMethods[] = {{"load_database", 2, load_database},
                               {"load_layout", 2, load_layout},
                               {"furnish", 3, furnish_all},
                               {"forget_scene", 0, forget_scene},
                               {"find", 2, find},
                               {"room_at", 1, room_at},
                               {"collide", 4, collide},
                               {"move", 4, move},
                               {"sight", 2, sight},
                               {"random_points", 7, random_points},
                               {"load_tiles", 8, load_tiles},
                               {"path", 5, path},
                               {"place", 2, place},
                               {"transform", 1, transform},
                               {"block", 4, block},
                               {"set_door", 2, set_door},
                               {"is_open", 1, is_open},
                               {"save_changes", 0, save_changes},
                               {"load_changes", 1, load_changes},
                               {"grid", 3, grid},
                               {"generated_shell", 2, generated_shell_of},
                               {"take_error", 0, take_error}};

}  // namespace

std::span<const Method> methods() { return kMethods; }

Variant Method::call(Session& session, std::span<const void* const> arguments) const {
  try {
    if (arguments.size() != argument_count) throw std::invalid_argument(std::string(name) + ": wrong argument count");
    std::vector<Variant> given;
    given.reserve(arguments.size());
    for (const void* argument : arguments) given.emplace_back(Variant::Foreign{argument});
    return run(session, given);
  } catch (const std::exception& failure) {
    session.error = failure.what();
    return {};
  }
}

}  // namespace furnish::godot
