#pragma once

// A kit of boxes in the castle style, in four guardrooms and a hall, and a document to edit it in without threads.

#include <gmock/gmock.h>

#include "document/dressing.hpp"
#include "editor/editor_files.hpp"

namespace furnish::editor {

struct KitFixture : testing::Test {
  KitFixture();

  /// One step of history, after which the preview is made anew.
  void edit(const std::function<void(Snapshot&)>& change);
  /// Edits a room by hand.
  void dress(std::size_t room, const std::function<void(Dressing&)>& change);
  /// Puts a part into a room, as a drop on its floor or from straight above does. Returns the entity's id.
  std::string put(std::size_t room, const std::string& part, Vec2 at);

  [[nodiscard]] const Scene& scene() const { return preview->scene; }
  [[nodiscard]] const Compiled& compiled() const { return *preview->compiled; }
  [[nodiscard]] std::size_t place_of(std::size_t room, const std::string& id) const;
  [[nodiscard]] const Entity& entity(std::size_t room, const std::string& id) const {
    return scene().rooms[room].entities.at(place_of(room, id));
  }
  [[nodiscard]] std::size_t count(std::size_t room, std::string_view part) const;
  /// A line for each entity of the scene, by its id: its part, pose and parent.
  [[nodiscard]] std::map<std::string, std::string> inventory() const;
  /// The ids of the entities that are new, gone or changed since that inventory.
  [[nodiscard]] Keys changed_since(const std::map<std::string, std::string>& before) const;
  [[nodiscard]] Keys broken_promises() const;

  EditorFiles files;
  std::optional<Document> document;
  MeshCache meshes;
  Compiler compiler{meshes};
  Workspace workspace;
  std::shared_ptr<const Preview> preview;
};

}  // namespace furnish::editor
