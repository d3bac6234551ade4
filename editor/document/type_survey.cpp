#include "document/type_survey.hpp"

#include "document/samples.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

using SourceKind = TypeSource::Kind;

class TypeSurveyor {
 public:
  TypeSurveyor(const Compiled& compiled, const RoomType& type) : compiled_(compiled), type_(type) {
    const std::string tag = normal_tag(type.id);
    if (!type.focus.empty()) sources_.push_back({SourceKind::kFocus, tag});
    for (std::size_t i = 0; i < type.zones.size(); ++i)
      sources_.push_back({SourceKind::kZone, type.zones[i].tags.front(), i});
    sources_.push_back({SourceKind::kRoom, tag});
    sources_.push_back({SourceKind::kCommon, tag});
  }

  void add(const Room& room, const RoomTrace& trace) {
    for (TypeSource& source : sources_) {
      source.samples +=
          source.kind != SourceKind::kZone
              ? 1
              : static_cast<int>(std::ranges::count(room.zones, type_.zones[source.zone].tags, &Zone::tags));
    }
    // By source, by zone where the source is one, and by part.
    std::map<std::tuple<std::size_t, std::ptrdiff_t, std::string>, int> placed;
    for (const QueryTrace& query : trace.queries) {
      if (query.source == QueryTrace::kLocation) continue;
      for (const CandidateTrace& candidate : query.candidates) {
        if (candidate.placed == 0 && candidate.rejections[static_cast<std::size_t>(RejectReason::kContext)] > 0)
          continue;
        const std::size_t source = source_of(query, *compiled_.part(candidate.part));
        placed[{source, sources_[source].kind == SourceKind::kZone ? &query - trace.queries.data() : 0,
                candidate.part}] += candidate.placed;
        PartRate& rate = rate_of(source, candidate.part);
        for (std::size_t i = 0; i < rate.rejections.size(); ++i)
          rate.rejections[i] += static_cast<std::uint64_t>(candidate.rejections[i]);
        for (const auto& [member, failures] : candidate.failed_members) rate.failed_members[member] += failures;
      }
    }
    for (const auto& [key, count] : placed) {
      PartRate& rate = rate_of(std::get<0>(key), std::get<2>(key));
      rate.present += count > 0 ? 1 : 0;
      rate.placed += count;
    }
  }

  std::vector<TypeSource> result() {
    for (TypeSource& source : sources_) std::ranges::stable_sort(source.parts, std::greater(), &PartRate::present);
    return std::move(sources_);
  }

 private:
  PartRate& rate_of(std::size_t source, const std::string& part) {
    std::vector<PartRate>& rates = sources_[source].parts;
    PartRate* rate = find_item(rates, part, &PartRate::part);
    return rate != nullptr ? *rate : rates.emplace_back(PartRate{part});
  }

  [[nodiscard]] std::size_t source_of(const QueryTrace& query, const Part& part) const {
    const auto brings_it = [&](const TypeSource& source) {
      if (source.kind == SourceKind::kFocus)
        return query.source == QueryTrace::kRoom && has_all(part.tags, type_.focus);
      if (source.kind == SourceKind::kCommon) return true;
      if (part.system.common) return false;
      return source.kind == SourceKind::kRoom ||
             (query.source == QueryTrace::kZone && has_all(query.tags, type_.zones[source.zone].tags) &&
              (has_all(part.tags, type_.zones[source.zone].tags) || !has_tag(part.tags, normal_tag(type_.id))));
    };
    return static_cast<std::size_t>(std::ranges::find_if(sources_, brings_it) - sources_.begin());
  }

  const Compiled& compiled_;
  const RoomType& type_;
  std::vector<TypeSource> sources_;
};

}  // namespace

std::vector<TypeSource> survey_type(const Compiled& compiled, const std::string& id,
                                    const std::atomic<bool>& cancelled) {
  const RoomType* type = compiled.room_type(id);
  if (type == nullptr) return {};
  const Layout layout = sample_rooms(*type, kSurveyedRooms);
  const Generator generator(compiled.database, layout, {.no_shell = true});
  TypeSurveyor surveyor(compiled, *type);
  Workspace workspace;
  for (std::size_t i = 0; i < layout.rooms.size(); ++i) {
    if (cancelled) return {};
    RoomTrace trace;
    surveyor.add(generator.furnish(i, workspace, &trace).room, trace);
  }
  return surveyor.result();
}

}  // namespace furnish::editor
