#include "workflows/batch.hpp"

#include <charconv>
#include <span>

#include "formats/paths.hpp"
#include "formats/scene/scene_reader.hpp"
#include "model/checksum.hpp"
#include "placement/in_order.hpp"
#include "workflows/replay.hpp"

namespace furnish {
namespace {

using Progress = std::function<bool(double)>;

/// What a thread keeps from room to room. Its own cache lines, since it is written all the time.
struct alignas(64) BatchThread {
  Workspace workspace;
  Statistics statistics;
  std::vector<std::string> part_texts;
};

/// Rooms that are made but not yet written.
struct RoomRun {
  std::vector<FormattedRoom> texts;
  std::vector<FurnishedRoom> accounts;  ///< their checksums and unmet counts alone
};

/// Long enough that threads seldom meet, and short enough that they finish together.
std::size_t run_length(std::size_t rooms, std::size_t threads) {
  return threads == 1 ? 1 : std::clamp<std::size_t>(rooms / (16 * threads), 1, 16);
}

/// Writes the whole scene, sharing its rooms among `threads`. False when `progress` stopped it.
bool write_rooms(const Job& job, const Generator& generator, Scene& scene, SceneWriter& writer,
                 std::span<BatchThread> threads, const Progress& progress) {
  const std::size_t rooms = job.room_count(), length = run_length(rooms, threads.size());
  const InOrder order({0, rooms == 0 ? 0 : (rooms - 1) / length}, threads.size());
  std::vector<RoomRun> runs(order.slots());
  const auto furnish_run = [&](std::uint64_t task, std::size_t slot, std::size_t thread) {
    RoomRun& run = runs[slot];
    const auto first = static_cast<std::size_t>(task) * length;
    run.texts.resize(std::min(length, rooms - first));
    run.accounts.resize(run.texts.size());
    for (std::size_t i = 0; i < run.texts.size(); ++i) {
      FurnishedRoom room = generator.furnish(job.first_room() + first + i, threads[thread].workspace);
      threads[thread].statistics.count(scene, room);
      format_room(scene, room, run.texts[i]);
      run.accounts[i].room.id = std::move(room.room.id);
      run.accounts[i].unmet = std::move(room.unmet);
      run.accounts[i].checksum = room.checksum;
      run.accounts[i].gameplay_checksum = room.gameplay_checksum;
    }
  };
  std::size_t written = 0;
  const auto write_run = [&](std::uint64_t /*task*/, std::size_t slot) {
    for (const FormattedRoom& text : runs[slot].texts) writer.add(text);
    for (const FurnishedRoom& account : runs[slot].accounts) account_for(scene, account);
    written += runs[slot].texts.size();
    return !progress || rooms == 0 || progress(static_cast<double>(written) / static_cast<double>(rooms));
  };
  if (!order.run(furnish_run, write_run)) return false;
  writer.finish(&threads.front().part_texts);
  return true;
}

/// What came of one seed.
struct SeedOutcome {
  enum class End : std::uint8_t { kWritten, kSkipped, kStopped };
  End end = End::kWritten;
  std::vector<Unmet> unmet;
};

/// An empty file is what a power cut can leave of a scene that had not reached the disk.
bool has_scene(const std::string& file) {
  std::error_code error;
  return std::filesystem::file_size(native_path(file), error) > 0 && !error;
}

SeedOutcome write_seed(const Job& job, std::uint64_t seed, const std::string& file, bool skip_existing,
                       std::span<BatchThread> threads, const Progress& progress) {
  if (skip_existing && has_scene(file)) return {SeedOutcome::End::kSkipped};
  const Generator generator = job.generator(seed);
  Scene scene = job.empty_scene(generator);
  OutputFile output(file);
  SceneWriter writer(scene, output);
  if (!write_rooms(job, generator, scene, writer, threads, progress)) return {SeedOutcome::End::kStopped};
  output.commit();
  return {SeedOutcome::End::kWritten, std::move(scene.unmet)};
}

/// A resumed batch should be the same batch. One file, if it is small, is enough to catch a forgotten change.
void warn_if_made_otherwise(const Job& job, const std::string& file, Warnings& warnings) {
  constexpr std::uintmax_t kSmallScene = 16 << 20;
  std::error_code error;
  if (std::filesystem::file_size(native_path(file), error) > kSmallScene) return;
  try {
    Warnings ignored;
    const Scene scene = read_scene(file, ignored);
    std::vector<std::string> changes = changed_inputs(scene, job);
    if (scene.axes != job.axes()) changes.emplace_back("the axes have changed");
    for (const std::string& change : changes) {
      warnings.push_back({.file = file, .cause = "is kept, though since it was made " + change});
    }
  } catch (const InputError& fault) {
    warnings.push_back(fault.with_outcome("the file is kept"));
  }
}

void add_outcome(const Job& job, std::uint64_t seed, const std::string& file, const SeedOutcome& outcome,
                 Summary& summary) {
  if (outcome.end == SeedOutcome::End::kWritten) summary.add_scene(seed, outcome.unmet);
  if (outcome.end == SeedOutcome::End::kStopped) summary.stopped = true;
  if (outcome.end == SeedOutcome::End::kSkipped && summary.skipped++ == 0) {
    warn_if_made_otherwise(job, file, summary.warnings);
  }
}

Summary with_statistics(Summary summary, const Job& job, const std::vector<BatchThread>& threads) {
  for (const BatchThread& thread : threads) summary.statistics.merge(thread.statistics);
  if (summary.scenes > 0) summary.never_used = summary.statistics.never_used(job.database());
  return summary;
}

std::vector<BatchThread> threads_for(const Job& job, Range<std::uint64_t> seeds, int wanted) {
  const std::uint64_t more_tasks = std::max<std::uint64_t>(seeds.max - seeds.min, job.room_count() / 2);
  return std::vector<BatchThread>(InOrder({0, more_tasks}, thread_count(wanted)).threads());
}

std::string file_name_of_seed(std::uint64_t seed) { return std::to_string(seed) + ".json"; }

}  // namespace

std::optional<std::uint64_t> seed_of_file_name(const std::string& name) {
  std::uint64_t seed = 0;
  std::from_chars(name.data(), name.data() + name.size(), seed);
  // Some file systems ignore letter case.
  return normal_tag(name) == file_name_of_seed(seed) ? std::optional(seed) : std::nullopt;
}

void make_folders(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(native_path(folder), error);
  if (error == std::errc::not_a_directory || error == std::errc::file_exists) {
    throw InputError(folder, "cannot be a folder, since a file is in the way");
  }
  if (error) throw SystemError(folder + ": cannot make the folder: " + error.message());
}

Summary stream_scene(const Job& job, std::uint64_t seed, const SceneWriter::Sink& sink, const BatchOptions& options) {
  std::vector<BatchThread> threads = threads_for(job, {seed, seed}, options.threads);
  const Generator generator = job.generator(seed);
  Scene scene = job.empty_scene(generator);
  SceneWriter writer(scene, sink, "");
  Summary summary{.seeds = {seed, seed}};
  summary.stopped = !write_rooms(job, generator, scene, writer, threads, options.progress);
  if (!summary.stopped) summary.add_scene(seed, scene.unmet);
  return with_statistics(std::move(summary), job, threads);
}

Summary write_scene_file(const Job& job, std::uint64_t seed, const std::string& file, const BatchOptions& options) {
  make_folders(folder_of(file));
  std::vector<BatchThread> threads = threads_for(job, {seed, seed}, options.threads);
  Summary summary{.seeds = {seed, seed}};
  add_outcome(job, seed, file, write_seed(job, seed, file, options.skip_existing, threads, options.progress), summary);
  return with_statistics(std::move(summary), job, threads);
}

Summary write_scene_files(const Job& job, Range<std::uint64_t> seeds, const std::string& folder,
                          const BatchOptions& options) {
  constexpr std::size_t kLargeScene = 2000;
  make_folders(folder);
  std::vector<BatchThread> threads = threads_for(job, seeds, options.threads);
  // A thread takes whole scenes, unless there are too few to go round, or each is long enough to want its own progress.
  const bool by_rooms = seeds.max - seeds.min < threads.size() - 1 || job.room_count() >= kLargeScene;
  const InOrder order(seeds, by_rooms ? 1 : threads.size());
  const auto file_of = [&](std::uint64_t seed) { return joined_path(folder, file_name_of_seed(seed)); };
  const auto report = [&](std::uint64_t seed, double share) {
    const double done = static_cast<double>(seed - seeds.min) + share;
    return !options.progress || options.progress(done / (static_cast<double>(seeds.max - seeds.min) + 1));
  };
  std::vector<SeedOutcome> outcomes(order.slots());
  const auto write = [&](std::uint64_t seed, std::size_t slot, std::size_t thread) {
    const std::span<BatchThread> all(threads);
    const Progress progress = by_rooms ? Progress([&](double share) { return report(seed, share); }) : Progress();
    outcomes[slot] =
        write_seed(job, seed, file_of(seed), options.skip_existing, by_rooms ? all : all.subspan(thread, 1), progress);
  };
  Summary summary{.seeds = seeds};
  const auto account = [&](std::uint64_t seed, std::size_t slot) {
    add_outcome(job, seed, file_of(seed), outcomes[slot], summary);
    return !summary.stopped && report(seed, 1);
  };
  if (!order.run(write, account)) summary.stopped = true;
  return with_statistics(std::move(summary), job, threads);
}

}  // namespace furnish
