#include "coverage.hpp"

#include "formats/database/database_reader.hpp"
#include "formats/layout/layout_file.hpp"

namespace furnish::proof {
namespace {

template <class Enum>
void note_unused(Flags<Enum> used, std::vector<std::string>& gaps) {
  for (const std::string_view name : names_of(Enum{})) {
    if (!used.has(*named<Enum>(name))) gaps.push_back("the corpus never uses " + in_quotes(name));
  }
}

template <class Enum>
void add_all(Flags<Enum> some, Flags<Enum>& used) {
  for (const std::string_view name : names_of(Enum{})) {
    if (some.has(*named<Enum>(name))) used.set(*named<Enum>(name));
  }
}

void note_unused_by_parts(const std::vector<Part>& parts, std::vector<std::string>& gaps) {
  Flags<Position> positions;
  Flags<RuleKind> rules;
  Flags<Rotation> rotations;
  // These two come from positions, not from locations.
  Flags<Mount> mounts{Mount::kWall, Mount::kCeiling};
  for (const Part& part : parts) {
    add_all(part.system.positions, positions);
    for (const Rule& rule : part.rules) rules.set(rule.kind);
    for (const Location& location : part.look.locations) mounts.set(location.mount);
    rotations.set(part.look.rotation);
  }
  note_unused(positions, gaps);
  note_unused(rules, gaps);
  note_unused(rotations, gaps);
  note_unused(mounts, gaps);
}

}  // namespace

std::vector<std::string> gaps_in_corpus(const std::string& database_json, const std::string& layout_json) {
  Warnings warnings;
  std::vector<std::string> gaps;
  const Database database = parse_database(database_json, "", warnings);
  note_unused_by_parts(database.parts, gaps);
  Flags<Surface> surfaces;
  for (const Plant& plant : database.vegetation) add_all(plant.surfaces, surfaces);
  note_unused(surfaces, gaps);
  Flags<PieceKind> pieces;
  for (const ShellPiece& piece : database.shell) pieces.set(piece.piece);
  note_unused(pieces, gaps);
  Flags<RoomKind> kinds;
  Flags<HoleKind> holes;
  for (const Room& room : parse_layout(layout_json, "", warnings).rooms) {
    kinds.set(room.kind);
    for (const Hole& hole : room.holes) holes.set(hole.kind);
  }
  note_unused(kinds, gaps);
  note_unused(holes, gaps);
  for (const Diagnostic& warning : warnings) gaps.push_back(warning.text());
  return gaps;
}

}  // namespace furnish::proof
