#pragma once

// A style makes parts of its own from a kit's models, and others once a role or a name changes. A frozen room that has
// pinned one of those must not lose what stands in it.

#include "document/compiler.hpp"

namespace furnish::editor {

/// For pins of what the style offered `before` and offers no more: a use of a model becomes the model, and a group
/// leaves its members standing. False when there were none.
bool mend_pins(Snapshot& snapshot, const Compiled& before, const Compiled& after);

}  // namespace furnish::editor
