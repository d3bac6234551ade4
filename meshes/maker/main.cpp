// furnish-meshes FOLDER: writes the stock models and their palette.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "maker/kit.hpp"

int main(int argc, char** argv) try {
  if (argc != 2 || !std::filesystem::is_directory(argv[1])) {
    std::cerr << "usage: furnish-meshes FOLDER\nWrites the stock models into a folder that exists.\n";
    return 2;
  }
  for (const auto& [name, text] : furnish::meshes::files_of(furnish::meshes::whole_kit())) {
    const std::filesystem::path path = std::filesystem::path(argv[1]) / name;
    std::ofstream file(path, std::ios::binary);
    if (!(file << text << std::flush)) throw std::runtime_error("cannot write " + path.string());
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "furnish-meshes: " << error.what() << '\n';
  return 3;
}
