#include "placement/plan/notes.hpp"

namespace furnish::placement {
namespace {

/// Only ASCII words have ends that can be told, so a word of another script matches anywhere.
bool is_word_letter(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'); }

std::size_t find_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    const bool runs_on = (at > 0 && is_word_letter(text[at - 1]) && is_word_letter(word.front())) ||
                         (end < text.size() && is_word_letter(text[end]) && is_word_letter(word.back()));
    if (!runs_on) return at;
  }
  return std::string_view::npos;
}

struct NoteAnswer {
  std::size_t at = 0, size = 0;
  Entrant entrant;

  /// The earliest word, then the longest, then a draw by weight.
  bool operator<(const NoteAnswer& other) const {
    return std::tie(at, other.size, entrant) < std::tie(other.at, size, other.entrant);
  }
};

std::vector<NoteAnswer> answers_to(const Catalog& catalog, const Room& room, std::size_t note, std::uint64_t seed) {
  const std::uint64_t key = mix(key_for(keys_of(room, seed).plan, Purpose::kNote), room.notes[note]);
  const std::string text = lower_case(room.notes[note]);
  std::vector<NoteAnswer> answers;
  for (const PartIndex index : catalog.with_words) {
    const CatalogPart& part = catalog.parts[index];
    const Entrant entrant{waiting_time(key, part.key, std::max(part.part->weight, kLeastWeight)), index};
    std::optional<NoteAnswer> best;
    for (const std::string& word : part.part->words) {
      const NoteAnswer answer{find_word(text, word), word.size(), entrant};
      if (answer.at != std::string_view::npos && (!best || answer < *best)) best = answer;
    }
    if (best) answers.push_back(*best);
  }
  std::sort(answers.begin(), answers.end());
  return answers;
}

void answer_note(DemandBook& book, std::size_t room, std::size_t note, bool& resume) {
  const std::vector<NoteAnswer> answers = answers_to(book.catalog, book.layout.rooms[room], note, book.plan.seed);
  // The key comes second, so that it can lie on the chest that the note speaks of.
  for (const bool wants_key : {false, true}) {
    for (const NoteAnswer& answer : answers) {
      const CatalogPart& part = book.catalog.parts[answer.entrant.part];
      if (part.part->unlocks.empty() == wants_key) continue;
      resume = book.try_demand(room, {.part = part.index, .note = note}, resume);
      if (resume) break;
    }
  }
}

}  // namespace

std::vector<NotedType> types_noted_in(const Catalog& catalog, const Room& room, std::uint64_t seed) {
  std::vector<NotedType> noted;
  for (std::size_t note = 0; note < room.notes.size(); ++note) {
    for (const NoteAnswer& answer : answers_to(catalog, room, note, seed)) {
      const Part& part = *catalog.parts[answer.entrant.part].part;
      if (!part.unlocks.empty()) continue;
      for (const std::string& tag : part.tags) {
        if (const RoomType* type = catalog.type_named({tag})) noted.push_back({type, note});
      }
      break;
    }
  }
  return noted;
}

void answer_notes(DemandBook& book) {
  const auto has_notes = [](const Room& room) { return !room.notes.empty(); };
  if (book.catalog.with_words.empty() || std::none_of(book.layout.rooms.begin(), book.layout.rooms.end(), has_notes))
    return;
  for (const std::size_t room : seeded_order(book.layout, key_for(book.plan.seed, Purpose::kNote))) {
    bool resume = false;
    for (std::size_t note = 0; note < book.layout.rooms[room].notes.size(); ++note)
      answer_note(book, room, note, resume);
  }
}

}  // namespace furnish::placement
