#pragma once

#include <set>

#include "panels/ui_state.hpp"

namespace furnish::editor {

/// Small pictures of models, made a few a frame once another thread has loaded their meshes.
class Thumbnails {
 public:
  Thumbnails(EditSession& session, Renderer& renderer) : session_(session), renderer_(renderer) {}

  /// Each gives a texture, or 0 while there is none yet. Of a part, a group or a plant of the preview's database:
  unsigned get(const std::string& name);
  /// From its front, beside a person.
  unsigned with_figure(const std::string& file, const Model& model);
  /// Before the frame's first `get`.
  void begin_frame();
  void end_frame();
  [[nodiscard]] bool busy() const { return loader_.busy(); }

 private:
  struct Picture {
    Canvas canvas;
    std::uint64_t used = 0;
  };
  /// A group's members, as one database has them.
  struct Family {
    std::vector<PlacedModel> models;
    std::weak_ptr<const SceneParts> database;
  };

  unsigned picture_of(const std::vector<PlacedModel>& models, const Camera& angles, float ems);
  bool is_loaded(const std::string& file);

  EditSession& session_;
  Renderer& renderer_;
  std::map<std::string, Picture> pictures_;
  std::map<std::string, Family> families_;
  std::set<std::string> loaded_, wanted_, wanted_groups_;
  std::uint64_t frame_ = 0, mesh_revision_ = 0;
  int allowance_ = 0;
  Worker loader_{session_.mailbox, session_.failure_notice()};
};

}  // namespace furnish::editor
