#pragma once

// What makes a database and a layout valid, wherever they came from. Placement trusts whatever has passed here.
//
// Each function throws InputError at the first fault, naming the file, the part or room, the field and the cause.
// It also normalises: tags take their normal form and lose duplicates, outlines lose repeated points, doors and
// windows move onto the outline, and pins follow their parents. A second pass changes no bit.

#include "model/error.hpp"
#include "model/scene.hpp"

namespace furnish {

void validate(Database& database, Warnings& warnings);
void validate(Layout& layout, Warnings& warnings);

/// Where in its file's list an entry stands, for messages.
using ListIndex = std::optional<std::size_t>;

void validate(Part& part, Warnings& warnings, ListIndex index = {});
void validate(Plant& plant, Warnings& warnings, ListIndex index = {});
void validate(ShellPiece& piece, Warnings& warnings, ListIndex index = {});
void validate(RoomType& type, Warnings& warnings, ListIndex index = {});
void validate(Room& room, Warnings& warnings, std::string_view file = {}, ListIndex index = {});
void validate(Settings& settings, Warnings& warnings, std::string_view file = {});

/// All that is left to check when each entry is valid by itself.
void require_unique_ids(const Database& database);
void require_unique_ids(const Layout& layout);

/// That a scene's numbers, ids and indices are fit to be audited and drawn. Whether it keeps the promises is not asked.
void validate(ScenePart& part, Warnings& warnings, std::string_view file = {});
void validate(FurnishedRoom& furnished, const SceneParts& parts, Warnings& warnings, std::string_view file = {},
              ListIndex index = {});

}  // namespace furnish
