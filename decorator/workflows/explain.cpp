#include "workflows/explain.hpp"

#include <numeric>

#include "model/room_shape.hpp"
#include "model/utf8.hpp"
#include "workflows/wording.hpp"

namespace furnish {
namespace {

/// Rows of a name, some figures and a remark, with the columns lined up. A row of one cell is a heading.
using ReportRows = std::vector<std::vector<std::string>>;

std::string lined_up(const ReportRows& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], character_count(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(i + 1 < row.size() ? widths[i] - character_count(row[i]) : 0, ' ');
      text += row.size() == 1 ? "" : "  ";
      text += i == 0 ? row[i] + padding : padding + row[i];
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string tags_text(const Tags& tags) {
  std::string text;
  for (const std::string& tag : tags) text.append(text.empty() ? "" : ", ").append(tag);
  return "[" + text + "]";
}

std::string room_heading(const ExplainedRoom& explained) {
  const Room& room = explained.furnished.room;
  std::string text = "Room " + in_quotes(room.id) + ", seed " + std::to_string(explained.seed) + ": ";
  text += std::string(name_of(room.kind)) + ", " + number_text(std::round(floor_area(room) * 10) / 10) + " m², ";
  text +=
      counted(room.doors.size(), "door") + ", tags " + tags_text(room.tags) + ", context " + tags_text(room.context);
  if (room.progress) text += ", progress " + number_text(*room.progress);
  return text + "\n";
}

std::string contents_text(const Job& job, const FurnishedRoom& furnished) {
  std::string text = "It holds " + counted(furnished.entities.size(), "entity");
  for (const Planting& planting : furnished.vegetation) {
    text += ", " + grouped(planting.instances.size()) + " of the plant " +
            in_quotes((*job.prepared().parts())[planting.part].name);
  }
  text += ".\n";
  for (const Unmet& unmet : furnished.unmet) {
    text += "It has " + std::to_string(unmet.placed) + " of the " + std::to_string(unmet.wanted) + " " +
            in_quotes(unmet.part) + " that at_least wants" + (unmet.reason.empty() ? "" : ": " + unmet.reason) + ".\n";
  }
  return text;
}

bool is_listed(const QueryTrace& query, const std::string& id) {
  return std::ranges::binary_search(query.candidates, id, {}, &CandidateTrace::part);
}

void add_query(ReportRows& rows, const QueryTrace& query, const RoomTrace& trace, const Survey& survey) {
  const std::string asker = query.asker.empty() ? "The room" : query.asker + ",";
  const std::string wanted =
      query.tags.empty() ? " asks by kind and position alone" : " asks for " + tags_text(query.tags);
  rows.push_back({"\n" + asker + wanted + (query.candidates.empty() ? ": no part answers" : "")});
  std::vector<CandidateTrace> candidates = query.candidates;
  std::sort(candidates.begin(), candidates.end(),
            [](const auto& a, const auto& b) { return std::tie(b.placed, a.part) < std::tie(a.placed, b.part); });
  for (const CandidateTrace& candidate : candidates) {
    RejectionCounts rejections{};
    std::copy(candidate.rejections.begin(), candidate.rejections.end(), rejections.begin());
    const auto seen = survey.parts.find(candidate.part);
    const std::string lost = rejections_text(rejections);
    // What a room leaves to its zones is listed under them alone.
    const auto lists_it = [&](const QueryTrace& other) { return &other != &query && is_listed(other, candidate.part); };
    if (query.asker.empty() && trace.asked.size() > 1 && lost.empty() && candidate.placed == 0 &&
        std::any_of(trace.queries.begin(), trace.queries.end(), lists_it))
      continue;
    rows.push_back({candidate.part, std::to_string(candidate.placed),
                    percent_text(seen == survey.parts.end() ? 0 : seen->second.rooms, survey.rooms),
                    lost.empty() && candidate.placed == 0 ? "not drawn" : lost});
    for (const auto& [member, times] : candidate.failed_members)
      rows.push_back({"    its required " + member + " failed " + counted(static_cast<std::size_t>(times), "time")});
  }
}

bool is_candidate(const RoomTrace& trace, const std::string& id) {
  return std::any_of(trace.queries.begin(), trace.queries.end(),
                     [&](const QueryTrace& query) { return is_listed(query, id); });
}

/// Says so when the rates are over several room types, since they then look low.
std::string rate_legend(const Survey& survey) {
  const std::set<Tags>& types = survey.room_tags;
  const std::string text =
      "A part's rate is the share of " + counted(survey.scenes, "seed") + " with which it appears in this room";
  return text + (types.size() > 1 ? ", which draws " + counted(types.size(), "different type") : "") + ".\n";
}

/// The parts that never appear, with the reasons. With `trace`, only its candidates.
std::string absences_text(const Job& job, const Survey& survey, const RoomTrace* trace = nullptr) {
  const auto is_wanted = [&](const std::string& id) { return trace == nullptr || is_candidate(*trace, id); };
  std::string text;
  for (const auto& [id, why] : why_absent(job, survey, is_wanted)) text.append("  " + id + ": ").append(why + "\n");
  return text.empty() ? text : "\nNever placed in " + counted(survey.scenes, "seed") + ":\n" + text;
}

std::string key_sentence(const Layout& layout, const KeyTrace& key) {
  const std::string lock = "The lock " + in_quotes(key.lock) + ", at a door of " +
                           in_quotes(layout.rooms[key.door_room].id) +
                           (key.is_met ? "" : " that is secret or out of reach");
  if (key.part.empty()) return lock + ", has no key.\n";
  return lock + ", opens with the " + in_quotes(key.part) + " in " + in_quotes(layout.rooms[key.key_room].id) +
         (key.source == KeyTrace::kPinned  ? ", which is pinned.\n"
          : key.source == KeyTrace::kNoted ? ", which a note speaks of.\n"
                                           : ".\n");
}

}  // namespace

ExplainedRoom explain_room(const Job& job, std::size_t room, std::uint64_t seed) {
  Workspace workspace;
  ExplainedRoom explained{seed};
  const Generator generator = job.generator(seed);
  explained.furnished = generator.furnish(room, workspace, &explained.trace);
  for (const KeyTrace& key : generator.keys()) {
    if (key.door_room == room || (!key.part.empty() && key.key_room == room))
      explained.keys += key_sentence(job.layout(), key);
  }
  return explained;
}

std::string plan_report(const Job& job, std::uint64_t seed) {
  const Generator generator = job.generator(seed);
  Workspace workspace;
  RoomTrace trace;
  ReportRows rows{{"The rooms, with seed " + std::to_string(seed) + ":"}};
  for (std::size_t room = job.first_room(); room < job.first_room() + job.room_count(); ++room) {
    const FurnishedRoom furnished = generator.furnish(room, workspace, &trace);
    rows.push_back({in_quotes(furnished.room.id), trace.type_reason});
  }
  std::string text =
      lined_up(rows) + (generator.keys().empty() ? "\nNo door is locked.\n"
                                                 : "\nThe keys, in an order in which a player can take them:\n");
  for (std::size_t i = 0; i < generator.keys().size(); ++i)
    text += "  " + std::to_string(i + 1) + ". " + key_sentence(job.layout(), generator.keys()[i]);
  return text;
}

std::string rejections_text(const RejectionCounts& rejections) {
  std::array<std::size_t, names_of(RejectReason{}).size()> order{};
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return rejections[a] > rejections[b]; });
  std::string text;
  for (const std::size_t reason : order) {
    if (rejections[reason] == 0) break;
    text.append(text.empty() ? "" : ", ")
        .append(names_of(RejectReason{})[reason])
        .append(" " + grouped(rejections[reason]));
  }
  return text;
}

std::string room_report(const Job& job, const ExplainedRoom& room, const Survey& survey) {
  ReportRows rows{{"candidate", "placed", "rate", "lost to"}};
  for (const QueryTrace& query : room.trace.queries) add_query(rows, query, room.trace, survey);
  return room_heading(room) + room.trace.type_reason + "\n" + room.keys + contents_text(job, room.furnished) +
         rate_legend(survey) + "\n" + lined_up(rows) + absences_text(job, survey, &room.trace);
}

std::string part_report(const Job& job, const Survey& survey, const std::string& name) {
  std::string text = part_sentence(job, survey, name) + "\n";
  const auto found = survey.parts.find(name);
  if (found == survey.parts.end() || found->second.placed == 0) return text;
  const Appearances& seen = found->second;
  if (seen.candidacies > 0) {
    const std::string lost = rejections_text(seen.rejections);
    text += "It is a candidate in " + grouped(seen.candidacies) + " of " + counted(survey.rooms, "room");
    text += (lost.empty() ? ", and is never lost" : ", and is lost to: " + lost) + ".\n";
  }
  ReportRows rows;
  for (const auto& [variant, placed] : seen.variants) rows.push_back({variant, grouped(placed), ""});
  return rows.empty() ? text : text + "Its variants:\n" + lined_up(rows);
}

std::string rates_report(const Job& job, const Survey& survey) {
  ReportRows rows{{"part", "scenes", "rooms", "placed", "lost to"}};
  for (const auto& [id, seen] : survey.parts) {
    if (seen.placed == 0) continue;
    rows.push_back({id, percent_text(seen.scenes, survey.scenes), percent_text(seen.rooms, survey.rooms),
                    grouped(seen.placed), rejections_text(seen.rejections)});
  }
  return "Where each part appears, over " + counted(survey.scenes, "seed") + " of " +
         counted(job.room_count(), "room") + ":\n\n" + lined_up(rows) + absences_text(job, survey);
}

}  // namespace furnish
