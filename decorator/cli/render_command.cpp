#include "cli/commands.hpp"

#ifdef FURNISH_RENDERER

#include <filesystem>
#include <set>

#include "assets/load/load_mesh.hpp"
#include "cli/common_options.hpp"
#include "cli/scene_choice.hpp"
#include "formats/files.hpp"
#include "formats/paths.hpp"
#include "model/lists.hpp"
#include "render/best_side.hpp"
#include "render/contact_sheet.hpp"
#include "render/gl/headless_context.hpp"
#include "render/gl/renderer.hpp"
#include "render/stand_ins.hpp"
#include "workflows/check.hpp"

namespace furnish {
namespace {

enum class PictureView : std::uint8_t { kAngled, kTop };
constexpr Names<2> names_of(PictureView /*unused*/) { return {"angled", "top"}; }

struct PictureRequest {
  std::vector<std::string> scenes;
  std::string output;
  SceneChoice choice;
  bool each_room = false;
  std::optional<PixelSize> size;
  PictureView view = PictureView::kAngled;
  std::optional<double> yaw, pitch;
  DrawOptions options;

  [[nodiscard]] Camera camera() const {
    Camera camera;
    camera.orthographic = view == PictureView::kTop;
    camera.yaw = yaw.value_or(camera.orthographic ? 0 : camera.yaw);
    camera.pitch = pitch.value_or(camera.orthographic ? 90 : camera.pitch);
    return camera;
  }
};

std::vector<std::string> split_value(const std::string& text, char separator, std::size_t count, const char* example) {
  std::vector<std::string> pieces(1);
  for (const char c : text) {
    if (c == separator) pieces.emplace_back();
    if (c != separator) pieces.back() += c;
  }
  if (pieces.size() != count) throw InputError(in_quotes(text) + " is not written like " + example);
  return pieces;
}

PixelSize pixel_size_from(const std::string& text) {
  const std::vector<std::string> sides = split_value(normal_tag(text), 'x', 2, "1280x800");
  return {static_cast<int>(count_from(sides[0], {16, 8192})), static_cast<int>(count_from(sides[1], {16, 8192}))};
}

Vec3 world_point_from(const std::string& text) {
  const std::vector<std::string> axes = split_value(text, ',', 3, "4,1.7,-2");
  constexpr Range<double> kAnywhere{-1e7, 1e7};
  return {number_from(axes[0], kAnywhere), number_from(axes[1], kAnywhere), number_from(axes[2], kAnywhere)};
}

PictureRequest read_picture_request(CommandLine& line) {
  PictureRequest request;
  line.describe("Several scenes, a folder of them, or --each-room make a contact sheet of labelled tiles.");
  line.arguments("SCENE", request.scenes, "Scene files, or folders of them");
  line.text("-o,--output", "FILE", request.output, "The .png file to write").required();
  request.choice.declare(line);
  line.flag("--each-room", request.each_room, "A tile for each room");
  line.custom(
      "--size", "WxH", [&](const std::string& text) { request.size = pixel_size_from(text); },
      "Pixels of the whole picture (1280x800; a sheet grows with its tiles)");
  line.choice("--view", "VIEW", request.view, "angled (the default), or top: straight down, with no perspective");
  line.number("--yaw", "DEGREES", request.yaw, {-360, 360},
              "Where the camera stands: 0 is +Z, 90 is +X (35, or a lone room's best side; 0 for top)");
  line.number("--pitch", "DEGREES", request.pitch, {0, 90}, "The camera's angle above the horizon (42; 90 for top)");
  line.choice("--walls", "WALLS", request.options.walls,
              "cut (the default: lowered where they hide a floor), full or low");
  line.choice("--quality", "QUALITY", request.options.quality, "best (the default), good or fast");
  line.custom(
      "--cull-from", "X,Y,Z", [&](const std::string& text) { request.options.cull_from = world_point_from(text); },
      "Fade and drop plants by their cull_distance, as for a player at this point");
  line.example("scene.json -o dungeon.png", "the whole dungeon");
  line.example("scene.json --room r4 --yaw 215 -o r4.png", "one room, from behind");
  line.example("seeds/ --room r4 -o sheet.png", "one room over many seeds");
  line.parse();
  if (extension_of(request.output) != ".png") {
    throw InputError("--output: " + in_quotes(request.output) +
                     " must end in .png; `furnish export` writes .svg and .glb");
  }
  require_safe_output(request.output, request.scenes);
  return request;
}

/// A folder stands for its .json files.
std::vector<std::string> picture_files(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    const std::vector<std::string> found = is_folder(path) ? json_files_in(path) : std::vector{path};
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

struct Tile {
  std::shared_ptr<const Scene> scene;
  RoomChoice choice;
  std::string label;
};

std::string room_label(const Room& room) {
  std::string label = room_title(room);
  if (room.tags.empty()) label.append(" · ").append(name_of(room.kind));
  return room.context.empty() ? label : label + " (" + joined(room.context) + ")";
}

std::vector<Tile> tiles_for(const PictureRequest& request) {
  constexpr std::size_t kMostTiles = 1024;
  const std::vector<std::string> files = picture_files(request.scenes);
  std::vector<Tile> tiles;
  for (const std::string& file : files) {
    const auto scene = std::make_shared<const Scene>(request.choice.load(file));
    const std::string stem = path_text(native_path(file).stem());
    const std::string name = files.size() == 1 ? "" : (stem == std::to_string(scene->seed) ? "seed " : "") + stem;
    const std::vector<const FurnishedRoom*> rooms = chosen_rooms(*scene, request.choice.rooms);
    if (request.each_room || rooms.size() == 1) {
      for (const FurnishedRoom* one : rooms)
        tiles.push_back({scene, {{one->room.id}}, name + (name.empty() ? "" : ": ") + room_label(one->room)});
    } else {
      tiles.push_back({scene, request.choice.one_storey(*scene), name});
    }
    if (tiles.size() > kMostTiles)
      throw InputError("a contact sheet holds at most " + std::to_string(kMostTiles) + " tiles");
  }
  if (tiles.empty()) throw InputError("--each-room: there is no room to draw");
  return tiles;
}

std::vector<std::string> texture_files(const std::vector<Tile>& tiles, MeshCache& meshes) {
  std::set<std::string> models;
  for (const Tile& tile : tiles) {
    for (const ScenePart& part : *tile.scene->parts) models.insert(mesh_file(tile.scene->mesh_root, part.mesh));
  }
  std::vector<std::string> files;
  Warnings repeated_by_the_renderer;
  for (const std::string& model : models) {
    const std::shared_ptr<const Mesh> mesh = mesh_or_warning(meshes, model, repeated_by_the_renderer);
    if (!mesh) continue;
    for (const MeshSection& section : mesh->sections) {
      for (const Texture* texture : section.material.textures()) files.push_back(texture->file);
    }
  }
  return files;
}

}  // namespace

int render_command(CommandLine& line) {
  const PictureRequest request = read_picture_request(line);
  const std::vector<Tile> tiles = tiles_for(request);
  std::optional<ContactSheet> sheet;
  if (tiles.size() > 1) {
    sheet.emplace(tiles.size(), request.size.value_or(ContactSheet::size_for(tiles.size())),
                  request.options.background);
  }
  MeshCache meshes;
  if (is_file(request.output)) require_safe_output(request.output, texture_files(tiles, meshes));
  OutputFile output(request.output);

  const HeadlessContext context;
  Renderer renderer(meshes);
  Canvas canvas;
  canvas.resize(sheet ? sheet->picture_size() : request.size.value_or(PixelSize{1280, 800}));
  for (const Tile& tile : tiles) {
    if (sheet && messages_go_to_terminal())
      show_status("drawing tile " + std::to_string(&tile - tiles.data() + 1) + " of " + std::to_string(tiles.size()));
    renderer.set_scene(*tile.scene, tile.choice);
    print_warnings(renderer.take_warnings());
    Camera camera = request.camera();
    // The seeds of one room are seen from one side, to be compared.
    if (!request.yaw && !camera.orthographic && tiles.front().scene == tiles.back().scene) {
      const std::vector<const FurnishedRoom*> rooms = chosen_rooms(*tile.scene, tile.choice);
      if (rooms.size() == 1) camera.yaw = best_yaw_for(*rooms.front(), *tile.scene->parts, camera.yaw);
    }
    renderer.frame(camera, canvas.size().aspect(), request.options.walls);
    renderer.draw(canvas, camera, request.options);
    if (sheet) sheet->add(canvas.read(), tile.label);
  }
  if (messages_go_to_terminal()) show_status({});
  output.write(encode_png(sheet ? sheet->image() : canvas.read()));
  output.commit();
  return kExitDone;
}

}  // namespace furnish

#else

int furnish::render_command(CommandLine& /*line*/) {
  throw InputError("this build has no renderer (FURNISH_RENDERER is off); `furnish export` writes a plan or a model");
}

#endif
