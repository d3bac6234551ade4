#pragma once

// What `furnish import` knows about the world. docs/importing.md gives each field's meaning.

#include <memory>
#include <optional>

#include "formats/json/json.hpp"
#include "kits/names.hpp"
#include "model/error.hpp"
#include "model/tags.hpp"
#include "model/vocabulary.hpp"

namespace furnish {

/// What in a model's shape gives its front away.
enum class FrontCue : std::uint8_t { kNone, kBackrest, kHeadboard, kFace, kLongSide, kShortSide };
constexpr Names<6> names_of(FrontCue /*unused*/) {
  return {"none", "backrest", "headboard", "face", "long_side", "short_side"};
}

/// What a model looks like, for when its name says nothing.
enum class ModelShape : std::uint8_t { kSmall, kSlab, kPanel, kPlaque, kTable, kSeat, kShelves, kOther };
constexpr Names<8> names_of(ModelShape /*unused*/) {
  return {"small", "slab", "panel", "plaque", "table", "seat", "shelves", "other"};
}

/// A kind of model, such as a chair.
struct Thing {
  std::string id;
  std::vector<Words> phrases;
  std::optional<ModelShape> shape;
  double length = 1, height = 1;  ///< metres, in a typical one
  double gauge = 0;               ///< its say in the kit's scale
  bool weak = false;              ///< its words also say where other things go: a wall torch
  bool lies = false;              ///< on its flat side, however it was modelled
  bool extends = false;           ///< comes from the user's file
  bool hangs = false;             ///< on a wall
  bool flat = false;              ///< it is not much higher than it is long
  bool boxy = false;              ///< its sides are square to each other
  bool stacks = false;            ///< its models are tried for whether they can be piled
  bool livery = false;            ///< its colours go together in a room
  std::string role;               ///< in the style; empty for a thing that its `part` places, or that is no part
  std::string standing;           ///< the role of a form with a foot, beside one that is made for the wall
  std::string style;              ///< the one that it speaks for
  std::string skip;               ///< why it is left out; empty when it is not
  FrontCue front = FrontCue::kNone;
  std::optional<PieceKind> piece;  ///< what it may be in the shell; a model that is not so is skipped
  Tags rooms, holds, seats, under;
  std::shared_ptr<const Json> part, plant;  ///< fields of its entry; at most one is set

  /// Whether this is its role, or among the `tags` or `system_tags` of its `part`.
  [[nodiscard]] bool has(std::string_view tag) const;
};

/// A word that changes whatever it is said of.
struct Modifier {
  Words words;
  bool bare = false;   ///< gets no locations
  bool piece = false;  ///< marks a piece of the model that the other words name
  std::string skip;
  std::string role;                   ///< of furniture that would have held things or people
  std::shared_ptr<const Json> look;   ///< fields of its entry; may be null
  std::shared_ptr<const Json> shell;  ///< the same for the shell, by the kind of piece
  bool neutral = false;               ///< says nothing of how a piece looks
  bool colours = false;               ///< each of its words is a livery
};

struct RoomRecipe {
  std::string id;
  Tags needs;  ///< things, of which the kit must have one
  std::shared_ptr<const Json> fields;
};

struct KitVocabulary {
  std::vector<Thing> things;
  std::vector<Modifier> modifiers;
  std::vector<RoomRecipe> room_types;
};

/// The first file, with each of the others laid over it. Throws InputError.
KitVocabulary read_vocabulary(const std::vector<std::string>& files, Warnings& warnings);

}  // namespace furnish
