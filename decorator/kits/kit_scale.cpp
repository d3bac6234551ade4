#include "kits/kit_scale.hpp"

#include <map>

#include "assets/load/load_mesh.hpp"

namespace furnish {
namespace {

/// Stylised props are two or three times life size; a wrong unit is ten times.
constexpr double kWrongUnit = 6.5;
/// Times its typical size. Artists enlarge small things the most, and there it costs the most: nothing fits on a shelf.
constexpr double kOversized = 1.75, kOversizedSmall = 1.45, kResizedTo = 1.25;
constexpr double kSmallThing = 0.9, kResizedHeight = 2.6, kLowestHem = 0.55;  // metres

struct Vote {
  double value = 1, weight = 1;
};

double median_of(std::vector<Vote> votes) {
  std::sort(votes.begin(), votes.end(), [](Vote a, Vote b) { return a.value < b.value; });
  double left = 0;
  for (const Vote vote : votes) left += vote.weight / 2;
  for (const Vote vote : votes) {
    left -= vote.weight;
    if (left <= 1e-9) return vote.value;
  }
  return 1;
}

double times_apart(double a, double b) { return std::max(a / b, b / a); }
double nearest_power_of_ten(double value) { return std::pow(10, std::round(std::log10(value))); }

double to_two_digits(double value) {
  const double steps = std::pow(10, 1 - std::floor(std::log10(value)));
  return std::round(value * steps) / steps;
}

/// A kit that is true to size in some unit gets that unit, not an estimate of it.
double tidied_scale(double estimate) {
  if (times_apart(estimate, nearest_power_of_ten(estimate)) < 1.15) return nearest_power_of_ten(estimate);
  constexpr double kInch = 0.0254;
  return times_apart(estimate, kInch) < 1.15 ? kInch : to_two_digits(estimate);
}

/// The scale at which a model would have a thing's typical size, as a multiple of its present one.
double size_ratio(const KitModel& model, const Thing& thing) {
  // Tables and benches come in any length but one height; beds and rugs in any height.
  if (!thing.holds.empty() || thing.height * 2 > thing.length) {
    const double height = thing.holds.empty() ? model.standing_bounds().size().y : model.working_height();
    if (height > model.length() / 100) return thing.height / height;
  }
  return thing.length / model.length();
}

using Members = std::vector<KitModel*>;

/// Each thing has one vote, however many variants of it there are.
KitScale estimate_scale(const Members& members) {
  std::map<std::string, std::vector<Vote>> by_thing;
  std::vector<Vote> sizes;
  KitScale estimate;
  for (const KitModel* model : members) {
    sizes.push_back({1 / longest_side(model->standing_bounds())});
    if (model->readings.empty()) continue;
    const Thing& thing = *model->readings.front().thing;
    if (thing.gauge <= 0) continue;
    by_thing[thing.id].push_back({size_ratio(*model, thing), thing.gauge});
    estimate.gauge_models.push_back(joined_words(model->source.words));
  }
  if (by_thing.empty()) {  // then only the unit can be told: most props are about a metre
    const double typical = median_of(sizes);
    return {times_apart(typical, 1) > kWrongUnit ? nearest_power_of_ten(typical) : 1, {}};
  }
  std::vector<Vote> votes;
  double surest = 0;
  for (const auto& [id, own] : by_thing) {
    votes.push_back({median_of(own), own.front().weight});
    surest = std::max(surest, own.front().weight);
  }
  for (const auto& [id, own] : by_thing) {
    if (own.front().weight * 2 >= surest) estimate.gauges.push_back(id);
  }
  estimate.scale = median_of(votes);
  return estimate;
}

void rescale(KitModel& model, double factor) {
  const double scale = model.scale * factor, steps = std::pow(10, 5 - std::floor(std::log10(scale)));
  model.scale = std::round(scale * steps) / steps;
}

void mend_formats(const Members& members) {
  std::map<std::string, Members> by_format;
  for (KitModel* model : members) by_format[model_format(model->file)].push_back(model);
  if (by_format.size() < 2) return;
  for (const auto& [format, group] : by_format) {
    const KitScale own = estimate_scale(group);
    if (own.gauges.empty() || times_apart(own.scale, 1) < kWrongUnit) continue;
    for (KitModel* model : group) rescale(*model, nearest_power_of_ten(own.scale));
  }
}

void mend_outlier(KitModel& model) {
  double ratio = 0;
  for (const NameMeaning& reading : model.readings) {
    const Thing& thing = *reading.thing;
    const double own = std::max(thing.length, thing.height) / longest_side(model.standing_bounds());
    if (times_apart(own, 1) < kWrongUnit || !thing.skip.empty()) return;
    if (ratio == 0) ratio = own;
  }
  if (ratio > 0) rescale(model, nearest_power_of_ten(ratio));
}

}  // namespace

KitScale scale_kit(std::vector<KitModel>& kit, std::optional<double> given) {
  Members members;
  for (KitModel& model : kit) members.push_back(&model);
  KitScale result = given ? KitScale{*given, {}} : estimate_scale(members);
  if (!given) result.scale = tidied_scale(result.scale);
  for (KitModel& model : kit) model.scale = result.scale;
  mend_formats(members);
  // A scale that the user gave may be far from life size on purpose, so outliers are judged against the kit itself.
  const double drift = given ? estimate_scale(members).scale : 1;
  result.is_near_life_size = times_apart(drift, 1) < 2;
  if (result.is_near_life_size) {
    for (KitModel& model : kit) mend_outlier(model);
  }
  return result;
}

void resize_misfits(std::vector<KitModel>& kit) {
  const auto resize = [](KitModel& model, double factor) {
    model.scale = to_two_digits(model.scale * factor);
    model.resized = true;
  };
  std::map<std::string, Members> by_thing;
  for (KitModel& model : kit) {
    if (model.skip.empty() && !model.by_shape && model.thing->skip.empty() && !model.thing->role.empty())
      by_thing[model.thing->id].push_back(&model);
  }
  for (const auto& [id, members] : by_thing) {
    const Thing& thing = *members.front()->thing;
    const double typical = std::max(thing.length, thing.height);
    std::vector<Vote> sizes;
    for (const KitModel* model : members) sizes.push_back({longest_side(model->standing_bounds()) / typical});
    const double excess = median_of(sizes);
    for (KitModel* model : members) {
      if (excess > (typical < kSmallThing ? kOversizedSmall : kOversized)) resize(*model, kResizedTo / excess);
      const double height = model->standing_bounds().size().y;
      if (height > kTallestPart - (thing.hangs ? kLowestHem : 0))
        resize(*model, std::min(kResizedHeight, kResizedTo * typical) / height);
    }
  }
}

}  // namespace furnish
