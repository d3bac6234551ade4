#pragma once

#include <memory>

#include "assets/measure/triangle_tree.hpp"
#include "kits/kit_files.hpp"
#include "kits/kit_vocabulary.hpp"
#include "model/database.hpp"

namespace furnish {

/// A thing that a name could mean.
struct NameMeaning {
  const Thing* thing = nullptr;
  double score = 0;  ///< from the name alone
};

/// A kit's model, and what has been worked out about it.
struct KitModel {
  ModelFiles source;
  std::string file;  ///< the one of its files that loaded
  std::shared_ptr<const Mesh> mesh;
  std::vector<NameMeaning> readings;  ///< the likeliest first
  std::vector<const Modifier*> modifiers;
  const Thing* thing = nullptr;  ///< null only when it is skipped
  std::string skip;              ///< why it is left out; empty when it is not
  bool by_shape = false;         ///< its name said nothing that could be believed
  double scale = 1;
  bool resized = false;     ///< alone, as it was out of scale with the kit
  bool has_a_foot = false;  ///< though its thing hangs
  Up up = Up::kY;
  Front front = Front::kPlusZ;
  Tags other_colours;              ///< in which the kit has its thing too
  std::vector<ShellPiece> pieces;  ///< what it is in the shell, but for the id and the model; it is then no part

  /// From mesh space to metres, upright and facing +Z. The origin stays the pivot.
  [[nodiscard]] Transform standing() const;
  [[nodiscard]] Box standing_bounds() const { return bounds_of(mesh->bounds, standing()); }
  [[nodiscard]] std::vector<Corners> standing_triangles() const;
  /// The longer level side, in metres.
  [[nodiscard]] double length() const;
  /// In metres: of its largest level face, where that is a top, for a table may have bottles on it. Else of all of it.
  [[nodiscard]] double working_height() const;
  /// What it is in the style; empty when it is left to the fields of its thing's `part`.
  [[nodiscard]] std::string role() const;
  [[nodiscard]] bool has(std::string_view tag) const { return thing != nullptr && thing->has(tag); }
};

}  // namespace furnish
