#include "placement/shell/modules.hpp"

#include "model/piece_box.hpp"
#include "model/room_shape.hpp"
#include "model/scene_part.hpp"

namespace furnish::placement {

Module module_of(const ShellPiece& source, std::uint32_t scene_part) {
  const Box bounds = upright_box(source.bounds.value_or(Box{}), source.front, source.up);
  const double scale = source.scale.max;
  Module module{&source, scene_part, hash_text(source.id), bounds.size() * scale};
  if (const std::optional<Box> opening = opening_of(source)) {
    const Box upright = upright_box(*opening, source.front, source.up);
    module.opening = {(upright.min - bounds.min) * scale, (upright.max - bounds.min) * scale};
  }
  return module;
}

Modules modules_for(std::span<const Module> all, PieceKind kind, const RoomQuery& query) {
  Modules tagged, untagged;
  for (const Module& module : all) {
    const ShellPiece& source = *module.source;
    if (source.piece != kind || source.weight <= 0 || !has_all(source.tags, source.tags.empty() ? Tags{} : query.tags))
      continue;
    if (!query.mismatch(source)) (source.tags.empty() ? untagged : tagged).push_back(&module);
  }
  return tagged.empty() || (query.tags.empty() && !untagged.empty()) ? untagged : tagged;
}

Modules one_set_of(Modules modules, std::uint64_t key) {
  std::string_view drawn;
  double soonest = HUGE_VAL;
  for (const Module* module : modules) {
    const double wait = waiting_time(key, hash_text(module->source->set), module->source->weight);
    if (wait < soonest) drawn = module->source->set;
    soonest = std::min(soonest, wait);
  }
  return preferring_set(std::move(modules), drawn);
}

Modules preferring_set(Modules modules, std::string_view set) {
  const auto is_of_another = [&](const Module* module) { return module->source->set != set; };
  if (!std::ranges::all_of(modules, is_of_another)) std::erase_if(modules, is_of_another);
  return modules;
}

const Module& leader_of(const Modules& modules) {
  return **std::ranges::max_element(modules, {},
                                    [](const Module* any) { return std::pair(any->source->weight, any->size.x); });
}

int pieces_along(double length, double usual) {
  const double exact = length / usual, fewer = std::floor(exact);
  return std::max(1, static_cast<int>(fewer) + (exact * exact > fewer * (fewer + 1) ? 1 : 0));
}

LaidPiece fitted(const Module& module, Vec3 centre, Quat turn, Vec3 size) {
  const ShellPiece& source = *module.source;
  LaidPiece laid{module.scene_part, source.piece};
  stretch_to({centre, turn, size}, source.bounds.value_or(Box{}), source.front, source.up, laid, source.scale.max);
  return laid;
}

}  // namespace furnish::placement
