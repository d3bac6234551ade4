#include "capi/tiles.hpp"

#include "capi/rooms.hpp"
#include "capi/settings.hpp"
#include "cells/cell_grid.hpp"
#include "model/fields/field_axes.hpp"
#include "model/room_shape.hpp"

namespace furnish::capi {
namespace {

static_assert(FURNISH_TILE_DOOR == static_cast<int>(CellKind::kDoor) &&
              FURNISH_TILE_STAIRS_DOWN == static_cast<int>(CellKind::kStairsDown));

class TileReader {
 public:
  TileReader(const furnish_tiles& given, Axes axes)
      : given_(given),
        back_(AxesChange::from(axes)),
        cell_(length_or(given.cell, back_, kUsualCell)),
        sense_(back_.plan_direction({1, 1})),
        grid_(least_of(given.first_column, given.columns, sense_.x), least_of(given.first_row, given.rows, sense_.z),
              given.columns, given.rows, "tiles") {}

  Layout read() {
    if (!(cell_ >= 0.1 && cell_ <= 100)) throw InputError("tiles.cell: is 0.1 to 100 m, not " + number_text(cell_));
    paint();
    if (given_.height != 0) grid_.common.set("height", number_text(back_.length(given_.height)));
    const std::span labels = array_of(given_.labels, given_.label_count, "tiles.labels");
    for (const furnish_label& label : labels) mark(label);
    Warnings unheard;
    Layout layout = layout_of_grid(grid_, {cell_}, "tiles", unheard);
    layout.file.clear();
    SettingOverrides common = settings_from_host(given_.settings, given_.setting_count, "tiles.settings");
    fields::change_axes(back_, common);
    for (Room& room : layout.rooms) room.settings = overridden(common, room.settings);
    for (const furnish_label& label : labels) {
      if (is_pin(label)) pin(label, layout);
    }
    return layout;
  }

 private:
  static constexpr double kUsualCell = 1.5;

  static std::int64_t least_of(std::int64_t first, std::int64_t count, double sense) {
    return sense < 0 ? -first - count : first;
  }
  static std::string name_of(const furnish_label& label) {
    return "the label at column " + std::to_string(label.column) + ", row " + std::to_string(label.row);
  }
  static bool is_pin(const furnish_label& label) { return std::string_view(label.field) == "pin"; }
  [[nodiscard]] int cell_at(std::int64_t column, std::int64_t row) const {
    column += given_.first_column;
    row += given_.first_row;
    return grid_.cell_at(sense_.x < 0 ? -1 - column : column, sense_.z < 0 ? -1 - row : row);
  }
  [[nodiscard]] Vec2 middle_of(const furnish_label& label) const {
    return (grid_.corner_of(cell_at(label.column, label.row)) + Vec2{0.5, 0.5}) * cell_;
  }

  void paint() {
    const std::span tiles = array_of(given_.tiles, std::size_t{given_.columns} * given_.rows, "tiles.tiles");
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      if (tiles[i] > FURNISH_TILE_STAIRS_DOWN)
        refuse_argument("tiles.tiles[" + std::to_string(i) + "]", "is no FURNISH_TILE_ constant");
      const auto index = static_cast<std::int64_t>(i);
      grid_.kinds[cell_at(index % given_.columns, index / given_.columns)] = static_cast<CellKind>(tiles[i]);
    }
  }

  void mark(const furnish_label& label) {
    const std::string name = name_of(label);
    required(label.field, name + ": field");
    required(label.value, name + ": value");
    if (label.column >= given_.columns || label.row >= given_.rows) refuse_argument(name, "is off the grid");
    const int cell = cell_at(label.column, label.row);
    if (grid_.kinds[cell] == CellKind::kWall) throw InputError(name + " is on a wall");
    if (is_pin(label)) return;
    RoomLabel made{name};
    const std::string_view field = label.field;
    const bool is_door = grid_.kinds[cell] == CellKind::kDoor;
    if (is_door && field == "kind") {
      made.door.kind = word_from_host<DoorKind>(label.value, name, "door");
    } else if (is_door && field == "lock") {
      made.door = {.is_locked = true, .locks = {label.value}};
    } else if (!made.set(field, label.value)) {
      throw InputError(name + ": " + in_short_quotes(field) + " is no field of this tile" +
                       did_you_mean(field, label_fields()));
    }
    grid_.mark(cell, std::move(made));
  }

  void pin(const furnish_label& label, Layout& layout) const {
    const Vec2 p = middle_of(label);
    const auto room = std::ranges::find_if(layout.rooms, [&](const Room& each) { return on_floor(each, p); });
    if (room == layout.rooms.end()) throw InputError(name_of(label) + " pins a part where there is no floor");
    room->pinned.push_back({.part = label.value, .transform = {at_height(p, room->floor_at(p))}});
  }

  const furnish_tiles& given_;
  AxesChange back_;
  double cell_;
  Vec2 sense_;  ///< of the host's columns and rows, along X and Z
  CellGrid grid_;
};

}  // namespace

Layout layout_from_tiles(const furnish_tiles& given, Axes axes) { return TileReader(given, axes).read(); }

}  // namespace furnish::capi
