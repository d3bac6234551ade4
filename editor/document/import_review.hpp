#pragma once

// What an import was unsure of, by model file; and the corrections that one click makes.

#include "document/compiler.hpp"
#include "workflows/import.hpp"

namespace furnish::editor {

struct ImportReview {
  double scale = 1;
  std::string summary;
  /// The reasons, by each of a model's files; and by the best file of a model that was left out.
  std::map<std::string, std::string> doubts, skipped;
};

ImportReview review_of(const ImportReport& report, const std::string& folder);

/// One model, as the review lists it.
struct ReviewedModel {
  std::string name;  ///< of its look; of its file, if it is no part
  std::string file, remark;
  bool skipped = false;
  Section section = Section::kParts;
};

/// The doubtful, then the skipped, then all the other models of the database's own files.
std::vector<ReviewedModel> models_to_review(const Snapshot& snapshot, const Compiled& compiled,
                                            const ImportReview& review);

/// The entry, or the variant, that holds the fields of a look. Throws InputError when no open file has it.
Address holder_of_look(const Snapshot& snapshot, const std::string& name);
/// In place of the role that it had.
void set_role(Snapshot& snapshot, const Compiled& compiled, const std::string& part, const std::string& role);
/// Scales it to stand so many metres high.
void set_height(Snapshot& snapshot, const Compiled& compiled, const std::string& look, double metres);
/// Makes a measured part of a model that the import left out. Returns its id.
std::string take_skipped(Snapshot& snapshot, const std::string& file, const std::string& role, double scale,
                         MeshCache& meshes);

}  // namespace furnish::editor
