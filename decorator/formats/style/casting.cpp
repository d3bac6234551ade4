// Casts a kit's models in a style's roles.

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/json/json_edits.hpp"
#include "formats/record_readers.hpp"
#include "formats/style/held_things.hpp"
#include "formats/style/offer.hpp"
#include "formats/style/standing_model.hpp"
#include "model/checksum.hpp"
#include "model/components.hpp"
#include "model/lists.hpp"

namespace furnish {
namespace {

constexpr double kHighestTop = 3.05;  // metres: where what hangs on a wall must end, in a room of the usual height
constexpr double kElbowRoom = 0.15;   // metres between seats in a row
constexpr double kLongestRow = 4;
constexpr std::size_t kMostVariants = 100'000;  // in all of a style's uses

/// Each field that `look` leaves at its default.
template <class... Member>
void take_unsaid(Look& look, const Look& from, Member Look::*... members) {
  const Look plain;
  ((look.*members = look.*members == plain.*members ? from.*members : look.*members), ...);
}

void take_behaviour(Look& look, const Look& from) {
  take_unsaid(look, from, &Look::rotation, &Look::jitter, &Look::margin, &Look::access, &Look::height, &Look::layer,
              &Look::overlap_check, &Look::fixed, &Look::footing, &Look::progress, &Look::room_area);
  add_tags(look.required, from.required);
  add_tags(look.excluded, from.excluded);
  look.components = laid_over(from.components, look.components);
}

void hang_below_the_ceiling(Look& look) {
  const double highest = std::max(0.0, snapped(kHighestTop - standing_size(look).y, 100));
  look.height = {std::min(look.height.min, highest), std::min(look.height.max, highest)};
}

void place_light(Look& look, Vec3 shares) {
  if (!look.components.light || !look.bounds) return;
  Json components = Json::parse(look.components.json);
  Json* light = find_field(components, "light");
  if (light == nullptr || !light->is_object() || find_field(*light, "position") != nullptr) return;
  const Vec3 way = mesh_direction(look, shares - Vec3{0.5, 0.5, 0.5}), size = look.bounds->size();
  const Vec3 at = look.bounds->centre() + Vec3{way.x * size.x, way.y * size.y, way.z * size.z};
  set_field(*light, "position", vector_json({snapped(at.x, 1e4), snapped(at.y, 1e4), snapped(at.z, 1e4)}));
  Warnings repeated;
  const JsonScope scope{components, {}, repeated};
  read_into(JsonValue(scope), look.components, {});
}

class Casting {
 public:
  Casting(Database& database, const Styling& styling) : database_(database), style_(styling.style) {
    for (Part& part : database.parts) {
      if (has_tag(styling.kit_files, part.file) && !part.look.is_group()) kit_.push_back(&part);
      own_ids_.insert(part.id);
    }
    for (const Plant& plant : database.vegetation) own_ids_.insert(plant.id);
    for (const ShellPiece& piece : database.shell) own_ids_.insert(piece.id);
  }

  void run() {
    const std::vector<const Role*> roles = transformed(kit_, [this](const Part* part) { return role_of(*part); });
    std::map<const Role*, double> players;
    for (const Role* role : roles) ++players[role];
    for (std::size_t i = 0; i < kit_.size(); ++i) give_role(*kit_[i], *roles[i], players[roles[i]]);
    StyleOffer offer = offer_that_suits_the_kit();
    for (const StandIn& stand_in : style_.stand_ins) bring_in(stand_in, offer);
    for (std::size_t i = 0; i < kit_.size(); ++i) {
      for_each_look(*kit_[i], [&](const std::string& /*name*/, Look& look) {
        look.locations = locations_for_held_things(look, *roles[i], kit_);
        const Tags feature{roles[i]->feature};
        if (find_item(look.locations, feature, &Location::tags) != nullptr)
          add_tags(kit_[i]->tags, {"holds_" + roles[i]->feature});
      });
    }
    for (const RoleUse* use : uses_) add_use(*use, offer);
    keep_what_can_be_filled(offer, database_);
    cover_every_room(offer.room_types, style_.fallback);
    keep_what_can_be_filled(offer, database_);
    std::ranges::move(offer.parts, std::back_inserter(database_.parts));
    std::ranges::move(offer.room_types, std::back_inserter(database_.room_types));
  }

 private:
  /// The first of its tags that names one.
  [[nodiscard]] const Role* role_of(const Part& part) const {
    for (const std::string& tag : part.tags) {
      if (const Role* role = find_item(style_.roles, tag, [](const Role& any) { return any.part.id; })) return role;
    }
    return &no_role_;
  }

  void give_role(Part& part, const Role& role, double players) const {
    for_each_look(part, [&](const std::string& /*name*/, Look& look) {
      take_behaviour(look, role.part.look);
      if (role.part.look.height != Look{}.height) hang_below_the_ceiling(look);
      place_light(look, role.light_at);
    });
    if (&role == &no_role_) return;
    add_tags(part.tags, role.part.tags);
    if (!part.system.positions.empty()) return;
    // A role is drawn as often however many models play it.
    part.weight *= role.part.weight / players;
    if (part.limit == Counts{}) part.limit = role.part.limit;
  }

  [[nodiscard]] std::vector<Part*> models_with(const std::string& tag) const {
    std::vector<Part*> models = kit_;
    std::erase_if(models, [&](const Part* part) { return !has_tag(part->tags, tag); });
    return models;
  }

  [[nodiscard]] bool is_carried(const std::string& tag) const {
    return std::ranges::any_of(database_.parts, [&](const Part& part) { return has_tag(part.tags, tag); });
  }

  StyleOffer offer_that_suits_the_kit() {
    Tags unsuited;
    for (const KitCondition& condition : style_.conditions) {
      const auto has_one_of = [this](const Tags& tags) {
        return std::ranges::any_of(tags, [this](const std::string& tag) { return is_carried(tag); });
      };
      if ((!condition.with.empty() && !has_one_of(condition.with)) || has_one_of(condition.without))
        add_tags(unsuited, condition.ids);
    }
    const auto suits = [&](const Part& part) {
      return !own_ids_.contains(part.id) && !has_tag(unsuited, normal_tag(part.id));
    };
    StyleOffer offer;
    for (const RoleUse& use : style_.uses) {
      if (suits(use.part) && own_ids_.insert(use.part.id).second) uses_.push_back(&use);
    }
    std::ranges::copy_if(style_.parts, std::back_inserter(offer.parts), suits);
    add_tags(unsuited, transformed(database_.room_types, [](const RoomType& type) { return normal_tag(type.id); }));
    std::ranges::copy_if(style_.room_types, std::back_inserter(offer.room_types),
                         [&](const RoomType& type) { return !has_tag(unsuited, normal_tag(type.id)); });
    return offer;
  }

  /// Of the models that carry a tag, in metres.
  [[nodiscard]] Range<double> widths_of(const std::string& tag) const {
    std::vector<double> widths;
    for (const Part* part : models_with(tag)) {
      for_each_look(*part,
                    [&](const std::string& /*name*/, const Look& look) { widths.push_back(standing_size(look).x); });
    }
    return widths.empty() ? Range<double>{} : Range<double>{std::ranges::min(widths), std::ranges::max(widths)};
  }

  void bring_in(const StandIn& stand_in, StyleOffer& offer) const {
    if (is_carried(stand_in.tag)) return;
    for (const std::string& tag : stand_in.use) {
      for (Part* part : models_with(tag)) part->tags.push_back(stand_in.tag);
      if (is_carried(stand_in.tag)) break;
    }
    if (!stand_in.row) return;
    const double each = widths_of(stand_in.tag).max + kElbowRoom;
    for (Part& group : offer.parts) {
      for (Location& location : group.look.locations) {
        if (location.tags != Tags{stand_in.tag} || location.beside.empty()) continue;
        const Location* anchor = find_item(group.look.locations, location.beside, &Location::name);
        if (anchor == nullptr || anchor->tags.empty()) continue;
        const int count = static_cast<int>(std::clamp(widths_of(anchor->tags[0]).min / each, 1.0, kLongestRow));
        location.count = {count, count};
      }
    }
  }

  void add_use(const RoleUse& use, StyleOffer& offer) {
    Part part = use.part;
    std::vector<Part*> models = models_with(use.of);
    std::ranges::sort(models, {}, &Part::id);
    for (const Part* model : models) {
      if (!model->system.positions.empty() || model->weight == 0) continue;
      for_each_look(*model, [&](std::string name, const Look& look) {
        if (++variants_ > kMostVariants) throw InputError(use.part.file, "the style's `uses` make too many variants");
        std::ranges::replace(name, ':', '_');
        while (find_item(part.variants, name, &Variant::id) != nullptr) name += '_';
        const double share = 1 / static_cast<double>(std::max<std::size_t>(1, model->variants.size()));
        part.variants.push_back({name, model->weight * share, look_in_use(look, use.part.look)});
      });
    }
    if (!part.variants.empty()) offer.parts.push_back(std::move(part));
  }

  static Look look_in_use(const Look& model, Look look) {
    const Tags required = look.required, excluded = look.excluded;
    static_cast<Model&>(look) = model;
    add_tags(look.required, required);
    add_tags(look.excluded, excluded);
    take_behaviour(look, model);
    if (look.height != Look{}.height) hang_below_the_ceiling(look);
    look.boxes = model.boxes;
    look.locations = model.locations;
    return look;
  }

  Database& database_;
  const Style& style_;
  Role no_role_;
  std::vector<Part*> kit_;
  std::set<std::string> own_ids_;
  std::vector<const RoleUse*> uses_;
  std::size_t variants_ = 0;
};

}  // namespace

void apply_style(Database& database, const Styling& styling) {
  if (!styling.kit_files.empty()) Casting(database, styling).run();
}

}  // namespace furnish
