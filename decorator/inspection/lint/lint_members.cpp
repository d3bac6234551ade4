// Groups, and other parts with required children, that can never stand.

#include <limits>

#include "inspection/lint/lint_context.hpp"
#include "model/error.hpp"
#include "model/room_shape.hpp"

namespace furnish::inspection {
namespace {

constexpr int kNeverWhole = std::numeric_limits<int>::max();

bool is_always_required(const Location& location) {
  return location.is_required && location.count.min > 0 && location.required.empty() && location.excluded.empty();
}

class MemberLint {
 public:
  explicit MemberLint(LintContext& context)
      : context_(context), parts_(context.database.parts), depths_(parts_.size(), kNeverWhole) {
    for (int round = 0; round <= context.deepest_allowed(); ++round) {
      bool changed = false;
      for (std::size_t part = 0; part < parts_.size(); ++part) {
        const auto is_whole = [&](const NamedLook& named) { return is_whole_within(parts_[part], *named.look, round); };
        if (depths_[part] != kNeverWhole ||
            std::none_of(context.looks[part].begin(), context.looks[part].end(), is_whole))
          continue;
        depths_[part] = round;
        changed = true;
      }
      if (!changed) break;
    }
  }

  void run() {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      for (const auto& [variant, look] : context_.looks[part]) {
        const Flags<Position> at = parts_[part].system.positions;
        const bool stands = at.has(Position::kCenter) || at.has(Position::kWall) || at.has(Position::kCorner) ||
                            at.has(Position::kFloor);
        if (look->is_group() && !at.empty() && !stands)
          report(parts_[part], {"system_tags", variant}, "a group stands on the floor, and it names no position there");
        for (std::size_t i = 0; i < look->locations.size(); ++i) {
          if (!is_always_required(look->locations[i])) continue;
          if (std::string cause = why_unfilled(parts_[part], *look, i); !cause.empty())
            report(parts_[part], {"required", variant, i}, cause);
        }
      }
    }
  }

 private:
  void report(const Part& part, Spot spot, const std::string& cause) {
    context_.add(ProblemKind::kNeverWhole, Severity::kError, part, std::move(spot), "it can never stand: " + cause);
  }

  [[nodiscard]] const PartList& answers_at(const Location& location) const {
    return context_.requests[context_.request_of(location)].answers;
  }

  [[nodiscard]] bool may_join(const Part& parent, std::size_t child) const {
    return parts_[child].weight > 0 && parts_[child].effective_stage() == parent.effective_stage();
  }

  [[nodiscard]] bool is_whole_within(const Part& part, const Look& look, int levels) const {
    return std::all_of(look.locations.begin(), look.locations.end(), [&](const Location& location) {
      const PartList& answers = answers_at(location);
      return !is_always_required(location) || std::any_of(answers.begin(), answers.end(), [&](std::size_t child) {
        return may_join(part, child) && depths_[child] < levels;
      });
    });
  }

  [[nodiscard]] std::string why_unfilled(const Part& part, const Look& look, std::size_t index) const {
    const Location& location = look.locations[index];
    if (look.is_group() && location.mount != Mount::kFloor && location.mount != Mount::kWall) {
      return R"(a group has no surface, so its members need the mount "floor" or "wall")";
    }
    PartList answers = answers_at(location);
    if (answers.empty()) return "no part answers this location";
    const std::string example = in_quotes(parts_[answers.front()].id);
    const auto keep = [&](auto test) {
      std::erase_if(answers, [&](std::size_t child) { return !test(child); });
      return !answers.empty();
    };
    if (!keep([&](std::size_t child) { return may_join(part, child); })) {
      return "a required child needs a weight above 0 and its parent's stage, " +
             in_quotes(name_of(part.effective_stage())) + ", and " + example + " lacks one of them";
    }
    if (!keep([&](std::size_t child) { return depths_[child] < context_.deepest_allowed(); })) {
      return "what it asks for, such as " + example + ", cannot be made whole within max_depth";
    }
    std::int64_t allowed = 0;
    for (const std::size_t child : answers) {
      const Counts& limit = parts_[child].limit;
      allowed += std::min({limit.zone.value_or(kNeverWhole), limit.room.value_or(kNeverWhole),
                           limit.level.value_or(kNeverWhole), limit.dungeon.value_or(kNeverWhole)});
    }
    if (allowed < location.count.min) return "the limits of what it asks for allow only " + std::to_string(allowed);
    for (std::size_t other = 0; other < index; ++other) {
      if (must_collide(look, look.locations[other], location))
        return "its child would overlap that of the location at x " + number_text(look.locations[other].position.x) +
               ", z " + number_text(look.locations[other].position.z);
    }
    return {};
  }

  /// The radius of the disc that every child of a location covers, when all are plain boxes of one layer.
  [[nodiscard]] std::optional<std::pair<double, std::string_view>> core_of(const Location& location) const {
    if (!is_always_required(location) || location.mount != Mount::kFloor || location.side || location.size ||
        location.rotation)
      return std::nullopt;
    std::optional<std::pair<double, std::string_view>> core;
    for (const std::size_t child : answers_at(location)) {
      for (const auto& [variant, look] : context_.looks[child]) {
        if (!look->bounds || !look->boxes.empty() || !look->overlap_check || look->jitter > 0 ||
            (core && core->second != look->layer))
          return std::nullopt;
        const Vec3 size = upright_box(*look->bounds, look->front, look->up).size() * look->scale.min;
        core = {std::min({size.x / 2, size.z / 2, core ? core->first : size.x}), look->layer};
      }
    }
    return core;
  }

  [[nodiscard]] bool must_collide(const Look& look, const Location& a, const Location& b) const {
    const auto first = core_of(a), second = first ? core_of(b) : std::nullopt;
    const double apart = length(plan_of(upright_point(a.position - b.position, look.front, look.up))) * look.scale.max;
    return second && first->second == second->second && apart < first->first + second->first - 1e-3;
  }

  LintContext& context_;
  const std::vector<Part>& parts_;
  std::vector<int> depths_;  ///< the fewest levels of children that make each part whole
};

}  // namespace

void lint_members(LintContext& context) { MemberLint(context).run(); }

}  // namespace furnish::inspection
