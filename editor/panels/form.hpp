#pragma once

// Draws a table of fields for one thing or for many at once, and turns what the user does into edits.

#include "document/edit_session.hpp"
#include "document/fields.hpp"
#include "widgets/controls.hpp"
#include "widgets/dialogs.hpp"

namespace furnish::editor {

class Form {
 public:
  /// `fallbacks` holds what fields mean for these holders when they are left out, where the table cannot know it.
  Form(EditSession& session, Dialogs& dialogs, std::vector<Address> holders, Value fallbacks = {})
      : session_(session), dialogs_(dialogs), holders_(std::move(holders)), fallbacks_(std::move(fallbacks)) {}

  void draw(const Fields& fields);

 private:
  using Update = std::function<Value(const Value& old)>;

  /// What each holder's field comes to; absent where it has no value at all.
  [[nodiscard]] Value::List values(const Field& field) const;
  [[nodiscard]] Value value_in(const Snapshot& snapshot, const Address& holder, const Field& field) const;
  [[nodiscard]] bool is_set(const Field& field) const;
  [[nodiscard]] bool wanted_in_view(const Field& field) const;
  /// Gives each holder `update` of its own value. While `continuing`, the calls make one step of history.
  void change(const Field& field, const Update& update, bool continuing, const char* verb = "Set");

  bool heading(const Fields& fields, std::size_t index);
  void row(const Field& field);
  /// Says so where variants override the field, which then does nothing for them.
  void note_variants(const Field& field);
  void control(const Field& field, float width);

  // form_values.cpp
  void number(const Field& field, float width);
  void numbers(const Field& field, float width);
  void choice(const Field& field, float width);
  void word(const Field& field, float width);
  void mesh(const Field& field, float width);
  void colour(const Field& field, float width);
  void json(const Field& field, float width);

  // form_lists.cpp
  void toggles(const Field& field, float width);
  void tags(const Field& field, float width);
  void tag_lists(const Field& field, float width);
  void records(const Field& field);
  void record(const Field& field, std::size_t index);
  void add_record(const Field& field, const Value& copy_of);

  EditSession& session_;
  Dialogs& dialogs_;
  std::vector<Address> holders_;
  Value fallbacks_;
  Path prefix_;  ///< from a holder to the record that is being drawn
};

/// A word of the formats, with its meaning where that is not plain.
std::string choice_label(const std::string& word);
bool all_equal(const Value::List& values);
/// For a tooltip: the name in a file, the unit, the range and the default.
std::string footnote_of(const Field& field);

}  // namespace furnish::editor
