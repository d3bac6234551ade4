// How soon an edit shows in the room, and what a frame of the scrolling list costs. Neither needs a window.

#include <benchmark/benchmark.h>

#include <filesystem>
#include <semaphore>

#include "document/convert.hpp"
#include "formats/paths.hpp"
#include "model/room_shape.hpp"
#include "panels/actions.hpp"
#include "panels/library.hpp"

namespace furnish::editor {
namespace {

/// The stock database and its sample dungeon, with the threads that the window would have.
class StockSession {
 public:
  StockSession() {
    wait_while([&] { return session.busy(); });
  }
  ~StockSession() { session.discard_autosave(); }
  StockSession(const StockSession&) = delete;
  StockSession& operator=(const StockSession&) = delete;

  /// Sleeps until a worker wakes it, as the window does.
  void wait_while(const std::function<bool()>& waiting) {
    for (session.update(); waiting(); session.update()) woken_.acquire();
  }

 private:
  std::counting_semaphore<> woken_{0};

 public:
  EditSession session{{stock_database_path(), joined_path(folder_of(stock_database_path()), "layouts/demo.json")},
                      path_text(std::filesystem::temp_directory_path() / "furnish-editor-bench"),
                      [this] { woken_.release(); }};
};

/// From a change of one field until the window's thread holds the regenerated rooms. The one room is the largest.
void edit_to_preview(benchmark::State& state, PreviewScope scope) {
  StockSession stock;
  EditSession& session = stock.session;
  const auto& rooms = session.preview()->compiled->layout.rooms;
  session.go_to_room(std::ranges::max_element(rooms, {}, floor_area)->id);
  session.request.scope = scope;
  const Address part = session.entries(Section::kParts).all().front().address;
  int frequency = 0;
  for ([[maybe_unused]] const auto step : state) {
    session.edit("Set frequency", [&](Snapshot& next) { set_field(next, part, {"frequency"}, 50 + ++frequency % 2); });
    stock.wait_while([&] { return !session.preview_is_current(); });
    state.PauseTiming();
    stock.wait_while([&] { return session.busy(); });
    state.ResumeTiming();
  }
  state.counters["rooms"] = static_cast<double>(session.preview()->scene.rooms.size());
  state.counters["parts"] = static_cast<double>(session.entries(Section::kParts).all().size());
}

/// From a nudge of one entity of the largest room, which is frozen, until the window's thread holds that room anew.
void nudge_to_preview(benchmark::State& state) {
  StockSession stock;
  EditSession& session = stock.session;
  const auto& rooms = session.preview()->compiled->layout.rooms;
  session.go_to_room(std::ranges::max_element(rooms, {}, floor_area)->id);
  session.request.scope = PreviewScope::kRoom;
  stock.wait_while([&] { return session.busy(); });
  session.selection.entities = {{session.request.room, session.preview()->scene.rooms[0].entities[0].id}};
  UiState ui(session);
  double way = 1;
  for ([[maybe_unused]] const auto step : state) {
    nudge_entities(ui, {0, 0.01 * (way = -way), 0});
    stock.wait_while([&] { return !session.preview_is_current(); });
    state.PauseTiming();
    stock.wait_while([&] { return session.busy(); });
    state.ResumeTiming();
  }
  state.counters["pins"] = static_cast<double>(session.preview()->scene.rooms[0].room.pinned.size());
}

/// One frame of the list, which the wheel moves up and down, from the session's update to ImGui's triangles.
void scroll_list(benchmark::State& state) {
  StockSession stock;
  EditSession& session = stock.session;
  session.edit("Replace the parts", [&](Snapshot& next) {
    Value::List parts;
    for (int i = 0; i < state.range(0); ++i) {
      parts.push_back(Value::object({{"id", "part_" + std::to_string(10000 + i)},
                                     {"tags", value_of(Tags{"tag_" + std::to_string(10 + i % 40), "sample"})},
                                     {"bounds", value_of(kStandInBounds)}}));
    }
    next.files[next.database] = empty_database().with("parts", Value::list(parts));
  });
  stock.wait_while([&] { return session.busy(); });

  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {300, 1000};
  frame_notes().fonts = {};
  frame_notes().fonts.refresh(1, 1);
#if FURNISH_IMGUI_LOADS_GLYPHS
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
  io.Fonts->Build();
#endif
  UiState ui(session);
  std::int64_t rows = 0, frame = 0;
  ui.picture_of = [&](const std::string& /*name*/) { return ++rows > 0 ? 1U : 0U; };
  LibraryPanel library(ui);
  for ([[maybe_unused]] const auto step : state) {
    session.update();
    io.MousePos = {150, 500};
    io.MouseWheel = ++frame / state.range(0) % 2 == 0 ? -0.5F : 0.5F;
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("list", nullptr, ImGuiWindowFlags_NoDecoration);
    library.draw();
    ImGui::End();
    ImGui::Render();
  }
  state.counters["rows"] = benchmark::Counter(static_cast<double>(rows), benchmark::Counter::kAvgIterations);
  ImGui::DestroyContext();
}

BENCHMARK_CAPTURE(edit_to_preview, room, PreviewScope::kRoom)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edit_to_preview, dungeon, PreviewScope::kDungeon)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(nudge_to_preview)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(scroll_list)->Arg(50)->Arg(5000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace furnish::editor
