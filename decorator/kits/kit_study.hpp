#pragma once

// From a folder of models to what each of them is, how large, and which way it faces.

#include "assets/load/mesh_cache.hpp"
#include "kits/kit_scale.hpp"

namespace furnish {

struct KitStudy {
  std::vector<KitModel> models;      ///< every model that loaded, skipped or not, sorted by key
  std::vector<Diagnostic> failures;  ///< one for each file that did not load
  std::size_t spare_files = 0;       ///< further formats of the models
  KitScale scale;
  std::string style;  ///< that its things speak for
  Tags colours;       ///< of which each room draws one
};

/// `vocabulary` must outlive the result. Throws InputError when the folder holds no model.
KitStudy study_kit(const std::string& folder, const KitVocabulary& vocabulary, std::optional<double> scale,
                   MeshCache& meshes);

}  // namespace furnish
