#pragma once

// What was learnt of a kit, as entries of a database.

#include <set>

#include "kits/kit_study.hpp"

namespace furnish {

/// The models of one entry. A model with a role is alone, so that its role can be corrected alone; those that a
/// `part` places are together where they can follow the same rules.
struct LookAlikes {
  const Thing* thing = nullptr;
  bool stacks = false;
  std::vector<const KitModel*> members;
};

/// Those with a role come first.
std::vector<LookAlikes> group_look_alikes(const KitStudy& study);

/// Of a model: its file's, as an id.
std::string name_of(const KitModel& model);

/// `wanted`, or that with a number, which then counts as taken.
std::string unused_id(const std::string& wanted, std::set<std::string>& taken);

class EntryDrafter {
 public:
  /// Where the entries will lie.
  struct Destination {
    std::string folder, database;
    Look defaults;  ///< the file's; an entry says only what differs
  };

  EntryDrafter(const KitStudy& study, Destination destination);

  /// Those that the database has, which decide where a thing with `rooms` goes.
  void set_room_types(Tags types) { room_types_ = std::move(types); }

  /// Not yet measured. Its id is not among `ids`, to which it is added.
  Json part(const LookAlikes& group, std::set<std::string>& ids);
  Json variant(const KitModel& model, std::set<std::string>& ids);
  /// `siblings` counts the kit's plants of its kind, which share one density.
  [[nodiscard]] Json plant(const KitModel& model, std::size_t siblings, std::set<std::string>& ids) const;
  /// `draft` is one of the model's `pieces`.
  [[nodiscard]] Json piece(const KitModel& model, const ShellPiece& draft, std::set<std::string>& ids) const;

  [[nodiscard]] std::size_t locations_drafted() const { return locations_; }

 private:
  void add_model(const KitModel& model, const Model& inherited, Json& entry) const;
  void add_look(const KitModel& model, Json& entry);
  void add_rooms(const Thing& thing, Json& entry) const;
  void drop_idle_rules(const LookAlikes& group, Json& entry) const;

  const KitStudy& study_;
  Destination destination_;
  Tags room_types_;
  std::size_t locations_ = 0;
};

}  // namespace furnish
