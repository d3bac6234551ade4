#pragma once

// Why a room looks as it does, and why a part never appears.

#include "workflows/survey.hpp"

namespace furnish {

struct ExplainedRoom {
  std::uint64_t seed = 0;
  FurnishedRoom furnished;
  RoomTrace trace;
  std::string keys;  ///< a line for each lock or key that is in the room
};

/// `room` indexes the job's layout.
ExplainedRoom explain_room(const Job& job, std::size_t room, std::uint64_t seed);

/// Why each part or plant of which `survey` saw none never appears, by its id: clauses to follow "because". With
/// `is_wanted`, only those that it accepts.
std::map<std::string, std::string> why_absent(const Job& job, const Survey& survey,
                                              const std::function<bool(const std::string& id)>& is_wanted = {});

/// Throws InputError, with the nearest name, unless `name` is a part's, a plant's or a `part:variant`.
void require_part(const Database& database, const std::string& name);

/// A sentence on one such name: how often it appears, or why it never does.
std::string part_sentence(const Job& job, const Survey& survey, const std::string& name);

/// "roll 12, overlap 3", the commonest first.
std::string rejections_text(const RejectionCounts& rejections);

// Reports for a terminal.

/// Each query of the room and what became of its candidates. `survey` is of that room.
std::string room_report(const Job& job, const ExplainedRoom& room, const Survey& survey);
/// Why each room has its type, and the locks with their keys in the order in which a player can take them.
std::string plan_report(const Job& job, std::uint64_t seed);
std::string part_report(const Job& job, const Survey& survey, const std::string& name);
/// Every part's rate, and the reason for each that never appears.
std::string rates_report(const Job& job, const Survey& survey);

}  // namespace furnish
