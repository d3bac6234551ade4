// The reports panel's explain view: each part's real rate of appearance, and what it loses to.

#include "document/convert.hpp"
#include "model/lists.hpp"
#include "panels/reports.hpp"

namespace furnish::editor {
namespace {

/// Where the columns start, as shares of the width.
constexpr std::array kRateColumns{0.0F, 0.22F, 0.40F, 0.49F, 0.57F, 1.0F};

std::map<std::string, std::string> askers_in(const RoomTrace& trace) {
  std::map<std::string, std::string> askers;
  for (const QueryTrace& query : trace.queries) {
    const std::string line = (query.asker.empty() ? "the room" : query.asker) +
                             (query.tags.empty() ? "" : ", asking for " + quoted_list(query.tags, "and"));
    for (const CandidateTrace& candidate : query.candidates) {
      std::string& lines = askers[candidate.part];
      if (lines.size() < 400 && lines.find(line) == std::string::npos) lines += "\nA candidate of " + line;
    }
  }
  return askers;
}

}  // namespace

ReportsPanel::AppearanceRates ReportsPanel::measure_rates(const Compiled& compiled, const std::string& room,
                                                          std::uint64_t seed, const std::atomic<bool>& cancelled) {
  const auto& rooms = compiled.layout.rooms;
  if (rooms.empty() || (!room.empty() && !find_item(rooms, room, &Room::id))) return {};
  const Job job({.room = room}, compiled.database, compiled.layout);
  // One thread, so that the preview always has a core.
  const Survey seen = survey(job, {.threads = 1, .progress = [&](double /*share*/) { return !cancelled; }});
  if (cancelled) return {};
  std::map<std::string, std::size_t, std::less<>> here;
  std::map<std::string, std::string> askers;
  if (!room.empty()) {
    const ExplainedRoom shown = explain_room(job, job.first_room(), seed);
    const SceneParts& parts = *compiled.database.parts();
    for (const Entity& entity : shown.furnished.entities) ++here[std::string(parts[entity.part].part_id())];
    for (const Planting& planting : shown.furnished.vegetation)
      here[parts[planting.part].name] += planting.instances.size();
    askers = askers_in(shown.trace);
  }
  AppearanceRates rates{seen.scenes};
  const std::map<std::string, std::string> absences = why_absent(job, seen);
  for (const auto& [id, appearances] : seen.parts) {
    const bool plant = find_item(job.database().vegetation, id, &Plant::id) != nullptr;
    const std::string verdict = appearances.placed == 0 ? absences.at(id) : rejections_text(appearances.rejections);
    rates.rows.push_back({id, askers[id], verdict, plant ? Section::kPlants : Section::kParts, appearances, here[id]});
  }
  std::ranges::stable_sort(rates.rows, std::greater(), [](const AppearanceRate& rate) {
    return std::pair(rate.seen.rooms, rate.seen.candidacies);
  });
  return rates;
}

void ReportsPanel::survey_if_due() {
  if (!session_.preview()) return;
  const std::tuple wanted{session_.preview()->compiled, whole_dungeon_ ? "" : session_.request.room,
                          whole_dungeon_ ? 0 : session_.request.seed};
  if (wanted == surveyed_) return;
  surveyed_ = wanted;
  surveyor_.start([this, wanted](const std::atomic<bool>& cancelled) {
    AppearanceRates rates = measure_rates(*std::get<0>(wanted), std::get<1>(wanted), std::get<2>(wanted), cancelled);
    return [this, rates = std::move(rates)] { rates_ = rates; };
  });
}

void ReportsPanel::draw_rate(const AppearanceRate& rate, float height) {
  const bool selected = session_.selection.section == rate.section && has_tag(session_.selection.keys, rate.id);
  if (list_row(rate.id, selected, height)) session_.select(rate.section, {rate.id});
  const ImVec2 at = ImGui::GetItemRectMin() + ImVec2(em(0.3F), (height - em()) / 2);
  const float width = ImGui::GetItemRectSize().x - em(0.3F);
  const auto cell = [&](std::size_t column, const std::string& words, ImU32 tint) {
    const float left = width * kRateColumns[column];
    draw_text(at + ImVec2(left, 0), width * kRateColumns[column + 1] - left - em(0.3F), words, tint);
  };
  const bool never = rate.seen.placed == 0;
  const std::uint64_t hits = whole_dungeon_ ? rate.seen.scenes : rate.seen.rooms;
  const ImVec2 bar = at + ImVec2(width * kRateColumns[1] + em(2.7F), em(0.28F));
  const float bar_width = std::max(0.0F, width * (kRateColumns[2] - kRateColumns[1]) - em(3.4F));
  const float share = static_cast<float>(hits) / static_cast<float>(rates_.seeds);
  ImGui::GetWindowDrawList()->AddRectFilled(bar, bar + ImVec2(bar_width, em(0.45F)), color::kHovered, em(0.1F));
  ImGui::GetWindowDrawList()->AddRectFilled(bar, bar + ImVec2(bar_width * share, em(0.45F)), color::kAccent);
  const std::string verdict = never ? "never: " + rate.verdict : rate.verdict;
  cell(0, rate.id, never ? color::kDim : color::kText);
  cell(1, percent_text(hits, rates_.seeds), color::kText);
  cell(2, number_text(rounded(static_cast<double>(rate.seen.placed) / static_cast<double>(rates_.seeds), 1)),
       color::kText);
  cell(3, whole_dungeon_ ? "" : std::to_string(rate.here), color::kText);
  cell(4, verdict, color::kDim);
  tooltip(rate.id + rate.asked_by, never || verdict.empty() ? verdict : "Lost to: " + verdict);
}

void ReportsPanel::draw_explain() {
  int scope = whole_dungeon_ ? 1 : 0;
  segments({"This room", "All rooms"}, scope);
  whole_dungeon_ = scope == 1;
  ImGui::SameLine();
  if (chip("every part", on_if(show_absent_))) show_absent_ = !show_absent_;
  tooltip("Also lists the parts that nothing here asks for, with the reason.");
  survey_if_due();
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text(busy() ? "Counting…"
              : (whole_dungeon_ ? "" : session_.request.room + ", ") + "over " + counted(rates_.seeds, "seed"),
       color::kDim);

  const std::array headings{"Part", "Appears", "Mean", whole_dungeon_ ? "" : "Now", "Lost to"};
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize - em(0.3F);
  for (std::size_t i = 0; i < headings.size(); ++i) {
    draw_text(ImGui::GetCursorScreenPos() + ImVec2(em(0.3F) + width * kRateColumns[i], 0), width, headings[i],
              color::kDim);
  }
  ImGui::Dummy({0, em(0.9F)});
  std::vector<const AppearanceRate*> rows;
  for (const AppearanceRate& rate : rates_.rows) {
    const bool selected = session_.selection.section == rate.section && has_tag(session_.selection.keys, rate.id);
    if (show_absent_ || whole_dungeon_ || selected || rate.seen.candidacies > 0 || rate.seen.placed > 0)
      rows.push_back(&rate);
  }
  ImGui::BeginChild("rates", {}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  const float height = std::round(em(1.35F));
  long_list(rows.size(), height, [&](std::size_t row) { draw_rate(*rows[row], height); });
  ImGui::EndChild();
}

}  // namespace furnish::editor
